"""The state shared while one request is resolved, and the notes collected for its answer."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from typing import Any, Literal, NamedTuple
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from askproof.catalog.catalog import Catalog
from askproof.catalog.names import matching
from askproof.spec.errors import Rejected
from askproof.spec.notes import CAVEATS, Note, NoteKind, as_notes
from askproof.spec.outcome import Closeness, NameKind, NameMatch
from askproof.spec.plans import QueryPlan
from askproof.spec.probe import TypedProbe
from askproof.spec.requests import QueryRequest
from askproof.spec.schema import Relationship

# `ask`: merge spellings, and ask back about a value that is not stored.
# `merge`: merge spellings, and let an absent value match nothing. `exact`: never look at the data.
Matching = Literal["ask", "merge", "exact"]


@dataclass
class Notes:
    """Collects a plan's notes, each once and in order, and the names and definitions that it used."""

    by_text: dict[str, Note] = field(default_factory=dict)
    names: dict[NameMatch, None] = field(default_factory=dict)
    # What a receipt must carry from askproof.yaml, by name.
    metrics: dict[str, None] = field(default_factory=dict)
    relationships: dict[Relationship, None] = field(default_factory=dict)
    date_fields: dict[str, str] = field(default_factory=dict)
    segments: dict[str, None] = field(default_factory=dict)
    # By source and field: the keys of its definition.
    fields: dict[str, dict[str, dict[str, Any]]] = field(default_factory=dict)

    def __iter__(self) -> Iterator[Note]:
        return iter(self.by_text.values())

    def add(self, kind: NoteKind, *texts: str) -> None:
        if texts:
            self.extend(as_notes(kind, texts))

    def extend(self, notes: Iterable[Note]) -> None:
        for note in notes:
            if note.text not in self.by_text or note.kind in CAVEATS:
                self.by_text[note.text] = note

    def pin_field(self, source: str, name: str, **keys: Any) -> None:
        self.fields.setdefault(source, {}).setdefault(name, {}).update(keys)

    def matched(self, kind: NameKind, given: str, resolved: str, *spellings: str) -> None:
        """Records what a name was taken for. `spellings` are the other right ways to write `resolved`."""
        self.names[_name_match(kind, given, resolved, spellings)] = None


@lru_cache(maxsize=1_024)
def _name_match(kind: NameKind, given: str, resolved: str, spellings: tuple[str, ...]) -> NameMatch:
    close = matching(given, (resolved, *spellings))
    match: Closeness = "exact" if given in close else "spelling" if close else "synonym"
    return NameMatch(given=given, resolved=resolved, kind=kind, match=match)


class Context(NamedTuple):
    catalog: Catalog
    probe: TypedProbe
    today: date
    zone: str
    fiscal_start: int
    matching: Matching
    notes: Notes
    via: tuple[str, ...]
    subplan: Callable[[QueryRequest], QueryPlan]
    # Whether only declared facts apply.
    as_stored: bool = False

    def for_definitions(self) -> "Context":
        """A definition's value may be absent from the rows that this caller sees, which is not their mistake."""
        return self._replace(matching="exact" if self.matching == "exact" else "merge")


def time_zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise Rejected(f"'{name}' is not a time zone. Use a name such as Europe/Berlin or UTC.") from None
