"""What askproof.yaml adds to the data, as one policy shows it: derived fields, segments and value synonyms."""

from collections.abc import Iterable
from typing import Protocol

from askproof.catalog.derived import Derivation, derivation
from askproof.catalog.metrics import Segment, named_segment
from askproof.catalog.names import fold, matching, nearest
from askproof.spec.definitions import Definitions, FieldDefinition
from askproof.spec.errors import NeedsClarification, Rejected
from askproof.spec.requests import Scalar

MAX_DERIVED_DEPTH = 8
_UNDEFINED = FieldDefinition.model_construct()


class StoredNames(Protocol):
    definitions: Definitions
    sources: tuple[str, ...]

    def stored_names(self, source: str) -> tuple[str, ...]: ...

    def may_derive(self, source: str, name: str) -> bool: ...


class Defined:
    """A definition is shown only if every field that it reads is."""

    def __init__(self, catalog: StoredNames) -> None:
        self._catalog = catalog

    def _fields(self, source: str) -> dict[str, FieldDefinition]:
        sources = self._catalog.definitions.sources
        found = matching(source, sources)
        return sources[found[0]].fields if found else {}

    def field(self, source: str, name: str) -> FieldDefinition:
        """What is said of a field: its label, unit, format and so on."""
        fields = self._fields(source)
        found = matching(name, fields)
        return fields[found[0]] if found else _UNDEFINED

    def derived_names(self, source: str) -> tuple[str, ...]:
        return tuple(name for name in self._fields(source) if self.derivation(source, name))

    def derivation(
        self, source: str, name: str, within: tuple[tuple[str, str], ...] = ()
    ) -> Derivation | None:
        """None for a stored field, and for a derived one that is hidden or that reads itself."""
        text = self._fields(source).get(name, _UNDEFINED).expression
        endless = (source, name) in within or len(within) > MAX_DERIVED_DEPTH
        if text is None or endless or not self._catalog.may_derive(source, name):
            return None
        found = derivation(text)
        return (
            found if all(self.locate(source, one, (*within, (source, name))) for one in found.reads) else None
        )

    def locate(
        self, source: str, name: str, within: tuple[tuple[str, str], ...] = ()
    ) -> tuple[str, str] | None:
        """The source and the field that `field` or `source.field` means in a definition, if it is shown."""
        owner, _, field = name.rpartition(".")
        for holder, wanted in (
            (source, name),
            *((one, field) for one in matching(owner, self._catalog.sources)),
        ):
            if wanted == "*":
                return holder, wanted
            if stored := matching(wanted, self._catalog.stored_names(holder)):
                return holder, stored[0]
            for derived in matching(wanted, self._fields(holder)):
                if self.derivation(holder, derived, within):
                    return holder, derived
        return None

    def value_synonyms(self, source: str, field: str) -> dict[str, tuple[Scalar, ...]]:
        """Each synonym, folded, with the values that it stands for. Some may be in no row that is shown."""
        meant: dict[str, tuple[Scalar, ...]] = {}
        for value, synonyms in self.field(source, field).values.items():
            for synonym in map(fold, synonyms):
                meant[synonym] = (*meant.get(synonym, ()), value)
        return meant

    def segments(self, source: str | None = None) -> dict[str, Segment]:
        """The segments of one source, or of all."""
        defined = self._catalog.definitions.segments.items()
        parsed = (
            named_segment(name, one)
            for name, one in defined
            if source is None or matching(one.source, [source])
        )
        return {one.name: one for one in parsed if self._shows([(one.source, "*"), *one.fields])}

    def _shows(self, fields: Iterable[tuple[str, str]]) -> bool:
        sources = self._catalog.sources
        return all(
            any(self.locate(one, name) for one in matching(source, sources)) for source, name in fields
        )

    def segment(self, name: str) -> Segment:
        """By its name or a synonym."""
        segments = self.segments()
        found = matching(name, segments) or [
            one for one in segments if matching(name, segments[one].synonyms)
        ]
        if len(found) > 1:
            raise NeedsClarification(f"Which segment is '{name}'?", found)
        if not found:
            raise Rejected(f"There is no segment named '{name}'.", nearest_matches=nearest(name, segments))
        return segments[found[0]]
