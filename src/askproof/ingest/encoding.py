"""Which encoding a text file is in."""

import codecs
import math
from collections.abc import Iterator
from pathlib import Path

from askproof.ingest.formats import open_bytes
from askproof.ingest.loaded import setting
from askproof.spec.errors import SourceError
from askproof.spec.schema import Remark

UTF8 = "utf-8-sig"
_PIECE = 1 << 18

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


def find_encoding(path: Path, given: str | None, first_bytes: float = math.inf) -> tuple[str, list[Remark]]:
    """With `first_bytes`, the rest of the file is not checked."""
    if given is not None:
        try:
            "".encode(given)
        except LookupError:
            raise SourceError(
                f"`encoding: {given}` for {path.name} is unknown. Try utf-8 or cp1252."
            ) from None
        return UTF8 if codecs.lookup(given).name == "utf-8" else given, []
    start = next(_pieces(path, 1), b"")
    if b"\0" not in start[:4] and _decodes(path, "utf-8", first_bytes):
        return UTF8, []
    from charset_normalizer import from_bytes

    matches = sorted(
        from_bytes(_telling_bytes(path, start), cp_isolation=list(_CANDIDATES)),
        key=lambda match: (match.chaos, _CANDIDATES.index(match.encoding)),
    )
    best = next((match.encoding for match in matches if _decodes(path, match.encoding, first_bytes)), None)
    if best is None:
        raise SourceError(
            f"{path.name} is not text in an encoding that is known. If it is text, {setting('encoding')}."
        )
    if best.startswith("utf"):
        return best, []
    text = f"{path.name} is not UTF-8, and was read as {best}. If letters look wrong, {setting('encoding')}."
    return best, [Remark(text)]


def starts_as_utf8(path: Path) -> bool:
    """Whether a large file's start is UTF-8. The rest then seldom is not, and reading its rows will tell."""
    start = next(_pieces(path, 1), b"")
    return len(start) == _PIECE and b"\0" not in start[:4] and _decodes(path, "utf-8", 1)


def _pieces(path: Path, limit: float = math.inf) -> Iterator[bytes]:
    with open_bytes(path) as file:
        while file.tell() < limit and (piece := file.read(_PIECE)):
            yield piece


def _telling_bytes(path: Path, start: bytes) -> bytes:
    """A small file whole; of a large one, the first lines that are not ASCII."""
    if len(start) < _PIECE or b"\0" in start[:100]:
        return start
    piece = next((piece for piece in _pieces(path) if not piece.isascii()), start)
    return b"\n".join([line for line in piece.split(b"\n")[1:-1] if not line.isascii()][:500]) or piece


def _decodes(path: Path, encoding: str, limit: float) -> bool:
    """Streams, so that a large file is never held in memory."""
    decoder = codecs.getincrementaldecoder(encoding)()
    try:
        for piece in _pieces(path, limit):
            if not piece.isascii() or decoder.getstate()[0] or encoding.startswith(("utf_16", "utf_32")):
                decoder.decode(piece)
        decoder.decode(b"", final=limit == math.inf)
    except UnicodeError:
        return False
    return True
