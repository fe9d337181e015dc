"""Infers undeclared relationships from column names, and keeps those that the data confirms."""

from collections.abc import Iterable, Iterator

from askproof.catalog.names import looks_like_key, squash
from askproof.spec.errors import SourceError
from askproof.spec.schema import Relationship, Schema
from askproof.text.words import singular, words

# A name that points at its parent is evidence already, so more orphans are tolerated.
_SHARE_IF_NAMED = 0.5
_SHARE_OTHERWISE = 0.9
# A key that this many sources share, such as `tenant_id`, says nothing of which is the parent.
_MAX_RIVALS = 12


class RelationshipFinder:
    def __init__(self, schema: Schema, sources: Iterable[str]) -> None:
        self._schema = schema
        self._targets: dict[str, list[tuple[str, str]]] = {}
        self._unreadable: list[str] = []
        for source in sources:
            for spelling, column in self._pointers_to(source):
                self._targets.setdefault(spelling, []).append((source, column))

    def _pointers_to(self, source: str) -> Iterator[tuple[str, str]]:
        """The squashed names by which another source's column may point at a column of this one."""
        try:
            columns = self._schema.column_names(source) if self._schema.kind(source) != "view" else ()
        except SourceError:
            self._unreadable.append(source)
            return
        noun = _noun(source)
        for position, column in enumerate(columns):
            name = squash(column)
            if len(words(column)) == 1 and name.isascii() and (looks_like_key(column) or name == "name"):
                yield from {(noun + name, column), (squash(source) + name, column), (noun, column)}
                if name in ("sku", "uuid"):
                    yield name, column
            elif looks_like_key(column) or name == noun or (position == 0 and name.startswith(noun)):
                yield name, column
                if name.startswith(noun) and name != noun:
                    yield noun, column

    def suggested(self, child: str) -> list[Relationship]:
        """The relationships that column names suggest, not yet checked against the data."""
        found: dict[Relationship, None] = {}
        for column in self._schema.column_names(child):
            parts = words(column)
            # `billing_customer_id` points where `customer_id` does.
            endings = ["".join(parts[start:]) for start in range(1, len(parts) - 1)]
            for spelling in (squash(column), *endings):
                targets = self._targets.get(spelling, ())
                for parent, key in targets:
                    if parent != child and (len(targets) <= _MAX_RIVALS or _noun(parent) in spelling):
                        found[Relationship(child, (column,), parent, (key,), "inferred")] = None
        return list(found)

    def require_readable_parents(self, child: str) -> None:
        """Raises the error of an unreadable source, if a column of `child` could refer to it."""
        for source in self._unreadable:
            for column in self._schema.column_names(child):
                if _noun(source) in squash(column) or (looks_like_key(column) and len(words(column)) > 1):
                    self._schema.column_names(source)

    def confirmed(self, link: Relationship) -> bool:
        schema = self._schema
        named = names_parent(link)
        if not schema.is_unique(link.parent, link.parent_fields):
            return False
        # Two sources that are both unique on a key may be two years of one list.
        if not named and schema.is_unique(link.child, link.child_fields):
            return False
        return schema.share_with_parent(link) >= (_SHARE_IF_NAMED if named else _SHARE_OTHERWISE)


def names_parent(link: Relationship) -> bool:
    return _noun(link.parent) in squash(link.child_fields[0])


def _noun(source: str) -> str:
    return singular(squash(source))
