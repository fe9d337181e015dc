import base64
import json
import os

import pytest

import askproof
from askproof.compute import runtime
from askproof.proof import signatures


@pytest.fixture
def key(tmp_path):
    signatures.generate_key(path := tmp_path / "key")
    return path


def test_a_private_key_is_its_owners_and_is_never_overwritten(key):
    before = key.read_bytes()
    assert os.name == "nt" or key.stat().st_mode & 0o777 == 0o600
    with pytest.raises(askproof.ConfigError, match="exists"):
        signatures.generate_key(key)
    assert key.read_bytes() == before


def test_no_message_quotes_a_private_key(key):
    secret = key.read_text()
    for read, given in ((signatures.read_public_key, key), (signatures.read_private_key, secret)):
        with pytest.raises(askproof.ConfigError) as raised:
            read(given)
        assert secret.splitlines()[1] not in str(raised.value)


def test_the_envelope_is_dsse_and_holds_for_one_subject(key):
    envelope = signatures.sign("report", {"sha256": "é"}, signatures.read_private_key(key))
    payload, public = base64.b64decode(envelope["payload"]), signatures.read_public_key(f"{key}.pub")
    message = b"DSSEv1 36 application/vnd.askproof.report+json " + str(len(payload)).encode() + b" " + payload
    public.verify(base64.b64decode(envelope["signatures"][0]["sig"]), message)
    assert signatures.open_envelope("report", envelope, [public])[0]["sha256"] == "é"
    with pytest.raises(signatures.SignatureError):
        signatures.open_envelope("runtime", envelope, [public])


def test_computations_refuse_a_runtime_that_was_not_signed(key, tmp_path, monkeypatch):
    def code(trusted):
        monkeypatch.setenv(runtime.TRUSTED_KEY, f"{trusted}.pub")
        error = analyst.compute("stats", "mean", [[1, 3]]).error
        return error and error.code

    def write(claims, signer):
        envelope = signatures.sign("runtime", claims, signatures.read_private_key(signer))
        (tmp_path / "key.runtime.json").write_text(json.dumps(envelope))

    signatures.generate_key(other := tmp_path / "other")
    with askproof.connect() as analyst:
        assert code(key) == "untrusted_runtime"
        write(runtime.manifest(), other)
        assert code(key) == "untrusted_runtime"
        older = runtime.manifest()
        older["libraries"]["numpy"]["digest"] = "0"
        for claims in (older, runtime.manifest() | {"contract_hash": "0"}):
            write(claims, key)
            assert code(key) == "untrusted_runtime"
        runtime.sign_manifest(key)
        assert code(key) is None
