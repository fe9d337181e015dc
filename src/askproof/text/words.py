"""Splits names into words, reduces words to stems, and compares them."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from askproof.text.tokens import is_han

_WORD_BREAK = re.compile(r"[\W_]+|(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_DERIVED = re.compile(r"(?<=\w{3})(ation|ated|ate|ment|ing|ion|ed|er|or|al|e)$")
_ENDING_IN_IE = frozenset("movie cookie calorie rookie brownie smoothie hoodie selfie veggie".split())  # noqa: SIM905
# Words of a question that name nothing in the data, each as `singular` gives it.
STOP_WORDS = frozenset(
    """a about above across after all along also amount an and any are as ascending at average be been before below
    best between biggest both bottom breakdown but by calculate can change compare compute count current daily data
    date day descending detail did different display distinct do doe done during each earliest either ever every
    fewer fewest find first for from get give greater greatest group growth ha had have he her high higher highest
    his how i in include including info information is it its largest last latest least less list low lower lowest
    made make many max maximum me mean median min minimum month monthly more most much my never no non none not
    number of on one only or order ordered other our out over overall past per percent percentage please previous
    quarter rank ranked rate ratio record result return row same share she show smallest so some sort sorted sum
    tell than that the their them there these they this those time to today together top total trend under unique
    up us value versus vs wa we week weekly well were what when where which who whose with without year yearly yes
    yesterday you""".split()  # noqa: SIM905
)


def split_name(name: str) -> list[str]:
    return [part for part in _WORD_BREAK.split(unicodedata.normalize("NFKC", name)) if part]


@lru_cache(maxsize=65_536)
def words(name: str) -> tuple[str, ...]:
    """`UnitPrice`, `unit_price` and `Unit Price` all give ("unit", "price")."""
    return tuple(part.casefold() for part in split_name(name))


def singular(word: str) -> str:
    if word.endswith("ies") and len(word) > 4 and word[:-1] not in _ENDING_IN_IE:
        return word[:-3] + "y"
    if word.endswith(("sses", "shes", "ches", "xes", "tuses")):
        return word[:-2]
    return word[:-1] if word.endswith("s") and not word.endswith(("ss", "us", "is")) else word


def root(word: str) -> str:
    """Strips a derivational suffix: "shipped", "shipping" and "shipper" all give "ship"."""
    bare = _DERIVED.sub("", word)
    return bare[:-1] if len(bare) > 3 and bare[-1] == bare[-2] else bare


@lru_cache(maxsize=65_536)
def stems(text: str) -> tuple[str, ...]:
    """The words of a text in the singular, without accents. Chinese characters are left out."""
    if not text.isascii():
        letters = (one for one in unicodedata.normalize("NFD", text) if not unicodedata.combining(one))
        text = "".join(" " if is_han(one) else one for one in letters)
    return tuple(singular(word) or word for word in words(text))


def alike(first: str, second: str) -> bool:
    """The same word, or forms of it such as Asia and Asian, or a typo."""
    if first == second:
        return True
    short, long = sorted((first, second), key=len)
    if len(short) < 3 or short.isdigit():
        return False
    if long.startswith(short if len(short) < 5 else short[: max(4, len(short) - 2)]):
        return True
    return is_typo(short, long)


def is_typo(first: str, second: str) -> bool:
    """Whether two long words differ by one edit, or by two from eight letters up."""
    if len(first) < 6 or abs(len(first) - len(second)) > 1 or len(set(first) ^ set(second)) > 2:
        return False
    from rapidfuzz.distance import DamerauLevenshtein

    return DamerauLevenshtein.distance(first, second) <= (1 if len(first) < 8 else 2)


def distinct_parts(names: Sequence[str]) -> list[str]:
    """What tells each name from the others: "jan" and "feb" for `sales_jan` and `sales_feb`."""
    common = set.intersection(*(set(words(name)) for name in names))
    parts = [" ".join(word for word in words(name) if word not in common) for name in names]
    return parts if common and all(parts) and len(set(parts)) == len(parts) else list(names)
