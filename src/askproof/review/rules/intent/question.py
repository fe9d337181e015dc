"""A question as the rules read it: its words, numbers and periods, and the names that it mentions."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cached_property

from askproof.catalog.catalog import Catalog, Field
from askproof.catalog.metrics import NamedMetric
from askproof.catalog.names import squash
from askproof.text.dates import PartialDate, find_dates
from askproof.text.quantities import Quantity, find_quantities
from askproof.text.tokens import has_han
from askproof.text.words import alike, is_typo, singular, stems, words

_QUOTED = re.compile(
    r"""(?<![A-Za-z\d])(?:"([^"]+)"|'([^']+)'|“([^”]+)”|‘([^’]+)’|「([^」]+)」)(?![A-Za-z\d])"""
)
_DENYING = re.compile(r"^(?:un|non|dis|in)(?=\w{4})")


class ParsedQuestion:
    """A parsed question. `context` joins it to the earlier ones, any of which may have asked for a filter."""

    def __init__(self, text: str, catalog: Catalog, earlier: Sequence[str] = ()) -> None:
        self.text = unicodedata.normalize("NFKC", text)
        self.catalog = catalog
        self.is_follow_up = bool(earlier)
        self.is_chinese = has_han(self.text)
        self.stems = stems(self.text)
        self.quoted = [found[found.lastindex or 0] for found in _QUOTED.finditer(self.text)]
        self.unquoted = _QUOTED.sub(lambda found: " " * len(found[0]), self.text)
        self.context = ParsedQuestion("\n".join([*earlier, text]), catalog) if earlier else self

    @cached_property
    def periods(self) -> list[tuple[int, int, PartialDate]]:
        return list(find_dates(self.unquoted))

    @cached_property
    def numbers(self) -> list[Quantity]:
        """Without those that are part of a date."""
        dated = {at for start, end, period in self.periods if not period.is_year for at in range(start, end)}
        return [one for one in find_quantities(self.unquoted) if one.start not in dated]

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
            if self.says(name) or any(is_typo(name, stem) for stem in self.stems)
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
