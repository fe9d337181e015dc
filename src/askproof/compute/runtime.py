"""Which numeric libraries are installed, and whether their files are the ones that were installed."""

import base64
import csv
import hashlib
import json
import os
import platform
import sys
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any

from askproof.compute.contract import read_contract
from askproof.compute.pin import CONTRACT_HASH
from askproof.proof.hashes import digest
from askproof.spec.errors import AskproofError, ConfigError
from askproof.spec.version import __version__

LIBRARIES = ("numpy", "scipy", "pyarrow", "pyxirr", "rapidfuzz")
TRUSTED_KEY = "ASKPROOF_RUNTIME_KEY"


@dataclass(frozen=True, slots=True)
class Finding:
    check: str
    ok: bool
    detail: str


@cache
def runtime() -> dict[str, Any]:
    """The library versions for a receipt. The digest covers their recorded file hashes, not their location."""
    libraries = manifest()["libraries"]
    versions, records = ({name: one[key] for name, one in libraries.items()} for key in ("version", "digest"))
    return {
        "versions": {"askproof": __version__, "python": platform.python_version(), **versions},
        "digest": digest("runtime", {"versions": versions, "records": records}),
        "platform": f"{sys.platform}-{platform.machine()}",
        "precision": "float64",
        "threads": 1,
    }


def manifest() -> dict[str, Any]:
    """What an owner signs: the contract's hash, and each library's version and the digest of its file hashes."""
    libraries = {}
    for name in LIBRARIES:
        library = metadata.distribution(name)
        recorded = "".join(sorted(map("".join, _records(library))))
        libraries[name] = {
            "version": library.version,
            "digest": hashlib.sha256(recorded.encode()).hexdigest(),
        }
    return {"contract_hash": CONTRACT_HASH, "libraries": libraries}


def sign_manifest(key: Path) -> Path:
    """Checks the installation, and writes its signed manifest beside the key."""
    from askproof.proof.signatures import read_private_key, sign

    private, path = read_private_key(key), Path(f"{key}.runtime.json")
    if broken := next((one for one in verify_installation() if not one.ok), None):
        raise ConfigError(f"The runtime was not signed. {broken.check}: {broken.detail}")
    try:
        path.write_text(json.dumps(sign("runtime", manifest(), private), indent=2) + "\n")
    except OSError as error:
        raise ConfigError(f"Cannot write {path}: {error.strerror}.") from None
    return path


def require_trusted() -> bool:
    """Whether a trusted key is set. If so, raises unless the manifest that it signed is that of this runtime."""
    if key := os.environ.get(TRUSTED_KEY):
        _check_manifest(key)
    return bool(key)


@cache
def _check_manifest(key: str) -> None:
    """It hashes every file of the libraries, so a pass holds for the life of the process."""
    from askproof.proof.signatures import SignatureError, open_envelope, read_public_key

    trusted, path = read_public_key(key), Path(f"{key.removesuffix('.pub')}.runtime.json")
    try:
        signed, _ = open_envelope("runtime", json.loads(path.read_bytes()), [trusted])
    except (OSError, ValueError):
        raise _untrusted(f"{path} cannot be read. `askproof attest KEY` writes it.") from None
    except SignatureError as error:
        raise _untrusted(error.message) from None
    found = manifest()
    changed = [name for name in LIBRARIES if signed["libraries"].get(name) != found["libraries"][name]]
    if changed := changed + ["the contract"] * (signed["contract_hash"] != CONTRACT_HASH):
        raise _untrusted(f"These differ from the signed manifest: {', '.join(changed)}.")
    if broken := next((one for one in verify_installation() if not one.ok), None):
        raise _untrusted(f"{broken.check}: {broken.detail}")


def _untrusted(reason: str) -> AskproofError:
    message = f"The computation did not run, since {TRUSTED_KEY} does not vouch for this runtime. {reason}"
    return AskproofError(message, code="untrusted_runtime")


def _records(library: metadata.Distribution) -> list[tuple[str, str]]:
    """Each file and its `algorithm=hash`, less what the installer wrote: scripts and its own notes."""
    rows = csv.reader((library.read_text("RECORD") or "").splitlines())
    return [
        (row[0], row[1])
        for row in rows
        if row and row[1] and not row[0].startswith("..") and ".dist-info/" not in row[0]
        if not row[0].endswith(".pyc")
    ]


def verify_installation() -> list[Finding]:
    """Checks the contract against its pin, and every file of each library against its record."""
    return [_verify_contract(), *map(verify_library, LIBRARIES)]


def _verify_contract() -> Finding:
    try:
        count = len(read_contract()["operations"])
    except (AskproofError, OSError, UnicodeError) as error:
        return Finding("contract", False, str(error))
    return Finding("contract", True, f"{count:,} operations, hash {CONTRACT_HASH}")


def verify_library(name: str) -> Finding:
    try:
        library = metadata.distribution(name)
    except metadata.PackageNotFoundError:
        return Finding(name, False, f"not installed: pip install {name}")
    records = _records(library)
    if not records:
        return Finding(name, False, f"{library.version} was installed with no file hashes to check")
    changed = [path for path, recorded in records if not _matches(str(library.locate_file(path)), recorded)]
    if changed:
        detail = f"{len(changed):,} of {len(records):,} files changed or missing, such as {changed[0]}"
        return Finding(name, False, f"{library.version}: {detail}. Reinstall it.")
    return Finding(name, True, f"{library.version}: {len(records):,} files match their record")


def _matches(path: str, recorded: str) -> bool:
    algorithm, _, expected = recorded.partition("=")
    try:
        with Path(path).open("rb") as file:
            found = hashlib.file_digest(file, algorithm).digest()
    except OSError:
        return False
    return base64.urlsafe_b64encode(found).decode().rstrip("=") == expected
