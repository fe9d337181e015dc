"""A question as the rules read it: its words, numbers and periods, and the names that it mentions."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from askproof.catalog.catalog import Catalog, Field
from askproof.catalog.metrics import NamedMetric
from askproof.catalog.names import singular, squash, words
from askproof.review.rules.cue import has_han, is_han
from askproof.review.rules.numbers import Number, find_numbers
from askproof.review.rules.periods import Period, find_periods

_QUOTED = re.compile(
    r"""(?<![A-Za-z\d])(?:"([^"]+)"|'([^']+)'|“([^”]+)”|‘([^’]+)’|「([^」]+)」)(?![A-Za-z\d])"""
)
_DENYING = re.compile(r"^(?:un|non|dis|in)(?=\w{4})")


class Question:
    """`context` is this question with the earlier ones, any of which may have asked for a filter."""

    def __init__(self, text: str, catalog: Catalog, earlier: Sequence[str] = ()) -> None:
        self.text = unicodedata.normalize("NFKC", text)
        self.catalog = catalog
        self.is_follow_up = bool(earlier)
        self.is_chinese = has_han(self.text)
        self.stems = stems(self.text)
        self.quoted = [found[found.lastindex or 0] for found in _QUOTED.finditer(self.text)]
        self.unquoted = _QUOTED.sub(lambda found: " " * len(found[0]), self.text)
        self.context = Question("\n".join([*earlier, text]), catalog) if earlier else self

    @cached_property
    def periods(self) -> list[tuple[int, int, Period]]:
        return list(find_periods(self.unquoted))

    @cached_property
    def numbers(self) -> list[Number]:
        """Without those that are part of a date."""
        dated = {at for start, end, period in self.periods if not period.is_year for at in range(start, end)}
        return [one for one in find_numbers(self.unquoted) if one.start not in dated]

    def says(self, name: str) -> bool:
        """Whether a name's words stand in the question, together and in their order."""
        if has_han(name):
            return squash(name) in squash(self.text)
        return bool(stems(name)) and f" {' '.join(stems(name))} " in self._joined

    @cached_property
    def _joined(self) -> str:
        return f" {' '.join(self.stems)} "

    def names_of(self, source: str, field: str | None = None) -> tuple[str, ...]:
        return field or source, *self.catalog.about(source, field).synonyms

    def touches(self, field: Field) -> bool:
        """Whether any word of a field's name or synonyms is in the question, in some form."""
        names = self.names_of(field.source, field.name)
        parts = {part for name in names for part in stems(name) if len(part) > 2} - set(stems(field.source))
        parts |= {squash(name) for name in names if len(stems(name)) > 1 and squash(name) in self.stems}
        said = {*self.stems, *(_DENYING.sub("", stem) for stem in self.stems)}
        return any(map(self.says, names)) or any(alike(part, stem) for part in parts for stem in said)

    @cached_property
    def metrics(self) -> list[NamedMetric]:
        """The named metrics that it mentions, without those that are only part of a longer name."""
        said = {
            name: metric
            for metric in self.catalog.metrics.values()
            for name in (metric.name, *metric.synonyms)
            if self.says(name) or any(_is_slip(name, stem) for stem in self.stems)
        }
        longest = (
            name for name in said if not any(squash(name) in squash(other) for other in said.keys() - {name})
        )
        return list({said[name].name: said[name] for name in longest}.values())

    def without(self, names: Iterable[str]) -> str:
        """The question with these names and values blanked, so that "Top Gear" or `max_speed` ask for nothing."""
        text = self.unquoted
        for name in sorted(set(names), key=len, reverse=True):
            if has_han(name):
                text = text.replace(name, "·" * len(name))
            elif self.says(name):
                body = r"[\W_]*".join(f"{re.escape(singular(part))}(?:e?s)?" for part in words(name))
                text = re.sub(
                    rf"(?<![a-z\d]){body}(?![a-z\d])", lambda found: "·" * len(found[0]), text, flags=re.I
                )
        return text


@lru_cache(maxsize=65_536)
def stems(text: str) -> tuple[str, ...]:
    if not text.isascii():
        letters = (one for one in unicodedata.normalize("NFD", text) if not unicodedata.combining(one))
        text = "".join(" " if is_han(one) else one for one in letters)
    return tuple(singular(word) or word for word in words(text))


def alike(first: str, second: str) -> bool:
    """The same word, or forms of it such as Asia and Asian, or a slip of the pen."""
    if first == second:
        return True
    short, long = sorted((first, second), key=len)
    if len(short) < 3 or short.isdigit():
        return False
    if long.startswith(short if len(short) < 5 else short[: max(4, len(short) - 2)]):
        return True
    return _is_slip(short, long)


def _is_slip(first: str, second: str) -> bool:
    if len(first) < 6 or abs(len(first) - len(second)) > 1 or len(set(first) ^ set(second)) > 2:
        return False
    from rapidfuzz.distance import DamerauLevenshtein

    return DamerauLevenshtein.distance(first, second) <= (1 if len(first) < 8 else 2)
