"""How names are compared and suggested."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from askproof.text.words import words

_KEY_ENDINGS = frozenset({"id", "key", "code", "no", "number", "num", "nr", "sku", "uuid", "ref"})
_TYPED_FORMS = str.maketrans("‘’“”\u00a0\u202f", "''\"\"  ")
_CHINESE_KEY_ENDINGS = ("编号", "编码", "代码", "号", "id")


@lru_cache(maxsize=65_536)
def squash(name: str) -> str:
    """A name without its case, spaces, underscores and hyphens. Signs such as % and # still count."""
    return re.sub(r"[\s_-]+", "", unicodedata.normalize("NFKC", name).casefold())


def fold(text: str) -> str:
    """A stored value without its case, its outer spaces and what a word processor does to quotes and spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).translate(_TYPED_FORMS)
    return text.strip().casefold()


def looks_like_key(name: str) -> bool:
    parts = words(name)
    if not parts:
        return False
    return parts[-1] in _KEY_ENDINGS or (not parts[-1].isascii() and parts[-1].endswith(_CHINESE_KEY_ENDINGS))


def matching(name: str, known: Iterable[str]) -> list[str]:
    """The exact name if it is known, else all that differ from it only in case and spacing."""
    if not known:
        return []
    if isinstance(known, tuple | dict) and name in known:
        return [name]
    wanted = squash(name)
    close = [one for one in known if squash(one) == wanted]
    return [name] if name in close else close


def in_schema(aliases: Iterable[str]) -> str | None:
    """A database table's longest qualified name, if it has one."""
    return max((one for one in aliases if "." in one), key=len, default=None)


def is_table(table: str, other: str) -> bool:
    """Whether two qualified names agree, as far as the shorter one goes."""
    known = other.casefold().split(".")
    pairs = zip(reversed(table.casefold().split(".")), reversed(known), strict=False)
    return all(ours == theirs for ours, theirs in pairs)


def nearest(name: str, known: Iterable[str], limit: int = 5) -> list[str]:
    from rapidfuzz import fuzz, process

    found = process.extract(
        name[:200], list(known), scorer=fuzz.WRatio, processor=squash, limit=limit, score_cutoff=55
    )
    return [one for one, _, _ in found]
