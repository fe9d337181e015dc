"""Ed25519 keys, and signatures in DSSE envelopes (github.com/secure-systems-lab/dsse)."""

import base64
import hashlib
import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from askproof.proof.hashes import canonical_json, digest_strings, tagged
from askproof.spec.errors import AskproofError, ConfigError
from askproof.spec.values import to_json

Subject = Literal["report", "outcome", "runtime"]
Envelope = dict[str, Any]
KeyPath = str | os.PathLike[str]
_MAX_KEY_BYTES = 10_000


class SignatureError(AskproofError):
    """A signature is missing, broken, or by a key that is not trusted."""

    code = "bad_signature"


def generate_key(path: KeyPath) -> str:
    """Writes a private key, for its owner only, and `PATH.pub`. Gives the key's id, and overwrites nothing."""
    key, pem = Ed25519PrivateKey.generate(), serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    public = key.public_key().public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo)
    written: list[Path] = []
    for target, content, mode in ((Path(path), private, 0o600), (Path(f"{path}.pub"), public, 0o644)):
        try:
            with os.fdopen(os.open(target, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
                written.append(target)
                file.write(content)
        except OSError as error:
            for one in written:
                one.unlink()
            raise ConfigError(f"Cannot write {target}: {error.strerror}.") from None
    return key_id(key.public_key())


def read_private_key(path: KeyPath) -> Ed25519PrivateKey:
    try:
        key = serialization.load_pem_private_key(_read(path), None)
    except (ValueError, TypeError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, Ed25519PrivateKey):
        raise ConfigError(f"{path} is not an unencrypted Ed25519 private key. `askproof keygen` makes one.")
    return key


def read_public_key(path: KeyPath) -> Ed25519PublicKey:
    try:
        key = serialization.load_pem_public_key(_read(path))
    except (ValueError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, Ed25519PublicKey):
        raise ConfigError(f"{path} is not an Ed25519 public key. Name the file that ends in .pub.")
    return key


def _read(path: KeyPath) -> bytes:
    if "PRIVATE KEY" in str(path):
        raise ConfigError("Give the name of the key's file, not the key itself.")
    try:
        with Path(path).open("rb") as file:
            return file.read(_MAX_KEY_BYTES)
    except OSError as error:
        raise ConfigError(f"Cannot read the key {path}: {error.strerror}.") from None


def key_id(key: Ed25519PublicKey) -> str:
    return hashlib.sha256(key.public_bytes_raw()).hexdigest()


def sign(subject: Subject, claims: Mapping[str, Any], key: Ed25519PrivateKey) -> Envelope:
    """The payload holds the public key too, so that damage shows even to a reader who has no key."""
    public = key.public_key()
    payload = canonical_json({**claims, "version": "1", "public_key": _base64(public.public_bytes_raw())})
    return _envelope(subject, payload, public, key.sign(_signed_bytes(subject, payload)))


def open_envelope(
    subject: Subject, envelope: Any, trusted: Sequence[Ed25519PublicKey]
) -> tuple[dict[str, Any], str]:
    """An envelope's claims and its signer's id. With no `trusted` key, any signer will do."""
    try:
        payload = base64.b64decode(envelope["payload"])
        signature = base64.b64decode(envelope["signatures"][0]["sig"])
        claims = json.loads(payload)
        key = Ed25519PublicKey.from_public_bytes(base64.b64decode(claims["public_key"]))
        key.verify(signature, _signed_bytes(subject, payload))
    except (InvalidSignature, ValueError, TypeError, LookupError, RecursionError):
        raise SignatureError("The signature is not valid.") from None
    if envelope != _envelope(subject, payload, key, signature):
        raise SignatureError("The signature is not valid.")
    if claims.get("version") != "1":
        raise SignatureError("The signature was made by a newer askproof.")
    if trusted and key not in trusted:
        raise SignatureError(f"It was signed by the key {key_id(key)[:16]}, which is not a trusted one.")
    return claims, key_id(key)


def sign_outcome(outcome: Mapping[str, Any], key: Ed25519PrivateKey) -> dict[str, Any]:
    """An outcome's JSON with an `envelope` that covers all its other keys."""
    return {**outcome, "envelope": sign("outcome", {"sha256": outcome_hash(outcome)}, key)}


def outcome_hash(outcome: Mapping[str, Any]) -> str:
    covered = {name: one for name, one in outcome.items() if name != "envelope"}
    # `to_json` spells an integer that float64 cannot hold as text, as JavaScript must.
    return digest_strings("outcome", tagged(to_json(covered)))


def _envelope(subject: Subject, payload: bytes, key: Ed25519PublicKey, signature: bytes) -> Envelope:
    return {
        "payloadType": _payload_type(subject),
        "payload": _base64(payload),
        "signatures": [{"keyid": key_id(key), "sig": _base64(signature)}],
    }


def _payload_type(subject: Subject) -> str:
    return f"application/vnd.askproof.{subject}+json"


def _signed_bytes(subject: Subject, payload: bytes) -> bytes:
    """DSSE's pre-authentication encoding."""
    kind = _payload_type(subject).encode()
    return b"DSSEv1 %d %b %d %b" % (len(kind), kind, len(payload), payload)


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
