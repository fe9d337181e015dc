"""Which encoding a text file is in."""

import codecs
from pathlib import Path

from askproof.ingest.loaded import setting
from askproof.spec.errors import SourceError
from askproof.spec.schema import Remark

UTF8 = "utf-8-sig"

# What Windows and spreadsheets save in. Of those that fit a file equally well, the earliest is taken.
_CANDIDATES = (
    *("utf_16", "utf_32", "utf_16_le", "utf_16_be", "utf_8"),
    *(
        "cp1252",
        "cp1250",
        "cp1251",
        "gb18030",
        "cp932",
        "cp949",
        "big5",
        "cp1253",
        "cp1254",
        "cp1255",
        "cp1256",
    ),
)


def find_encoding(path: Path, given: str | None) -> tuple[str, list[Remark]]:
    if given is not None:
        try:
            "".encode(given)
        except LookupError:
            raise SourceError(
                f"`encoding: {given}` for {path.name} is unknown. Try utf-8 or cp1252."
            ) from None
        return UTF8 if codecs.lookup(given).name == "utf-8" else given, []
    if _is_utf8(path):
        return UTF8, []
    from charset_normalizer import from_path

    matches = from_path(path, cp_isolation=list(_CANDIDATES))
    if not matches:
        raise SourceError(
            f"{path.name} is not text in an encoding that is known. If it is text, {setting('encoding')}."
        )
    best = min(matches, key=lambda match: (match.chaos, _CANDIDATES.index(match.encoding)))
    if best.encoding.startswith("utf"):
        return best.encoding, []
    text = (
        f"{path.name} is not UTF-8, and was read as {best.encoding}. "
        f"If letters look wrong, {setting('encoding')}."
    )
    return best.encoding, [Remark(text)]


def _is_utf8(path: Path) -> bool:
    """Streams, so that a large file which DuckDB can read in place is never held in memory."""
    decoder = codecs.getincrementaldecoder("utf-8")()
    with path.open("rb") as file:
        if b"\0" in file.peek()[:4]:
            return False
        try:
            while chunk := file.read(1 << 18):
                if not chunk.isascii() or decoder.getstate()[0]:
                    decoder.decode(chunk)
            decoder.decode(b"", final=True)
        except UnicodeDecodeError:
            return False
    return True
