"""Finds the relationships that nobody declared. Names make a claim, and the data proves it or not.

A link is `inferred`, and applied, where the data bears out a name, or where many texts match. It is only
`suggested` where whole numbers match without a name to support them, since small numbers match by chance.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import chain

from askproof.catalog.key_samples import KeySamples
from askproof.catalog.link_names import Claim, LinkNames, Support, is_key_name, spellings
from askproof.catalog.names import matching, squash
from askproof.spec.errors import SourceError
from askproof.spec.schema import Relationship, Schema
from askproof.text.words import singular, words

# A name that points at its parent is evidence already, so more orphans are tolerated.
_SHARE_IF_NAMED = 0.5
_SHARE_OTHERWISE = 0.9
_TEXTS_THAT_PROVE = 8
_CODES_THAT_PROVE = 3
# Among more sources than this, only names lead to a link.
MAX_COMPARED = 40
_MAX_SUGGESTED = 3
_PERIODS = frozenset(
    {"year", "yr", "month", "quarter", "week", "date", "day", "period", "season", "fy", "年份"}
)
_AMOUNTS = frozenset(
    """age amount count cost day duration hour kg level minute month num number of percent point price qty quantity
    quarter rank rating score size total unit value week weight year""".split()  # noqa: SIM905
)


def _link(child: str, column: str, parent: str, key: str) -> Relationship:
    return Relationship(child, (column,), parent, (key,), "inferred")


def _suggested(link: Relationship) -> Relationship:
    return replace(link, origin="suggested")


class RelationshipFinder:
    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._samples = KeySamples(schema)
        self._columns: dict[str, Sequence[str]] = {}
        for source in schema.source_names():
            with suppress(SourceError):
                if schema.kind(source) != "view":
                    self._columns[source] = schema.column_names(source)
        keys = {source: schema.primary_key(source) for source in self._columns}
        self._names = LinkNames(
            self._columns, {source: key[0] for source, key in keys.items() if len(key) == 1}
        )
        self._is_few = len(schema.source_names()) <= MAX_COMPARED

    @cached_property
    def _compares_values(self) -> bool:
        """Whether a link may be applied with no name to lead to it: among a few files or tables with no keys."""
        schema = self._schema
        return self._is_few and not any(
            schema.server(one) or schema.foreign_keys(one) for one in self._columns
        )

    def claimed(self, child: str) -> list[str]:
        """The parents that names claim, not checked against the data."""
        columns = self._schema.column_names(child)
        return [claim.parent for column in columns for claim in self._names.claims(child, column)]

    def claimants(self, parent: str) -> set[str]:
        """The sources for which `claimed` gives this one."""
        holders = (self._by_spelling.get(one, ()) for one in self._names.spellings_of(parent))
        return {
            child
            for child, column in set(chain(*holders))
            if any(claim.parent == parent for claim in self._names.claims(child, column))
        }

    @cached_property
    def _by_spelling(self) -> dict[str, list[tuple[str, str]]]:
        found: dict[str, list[tuple[str, str]]] = {}
        for source in self._schema.source_names():
            with suppress(SourceError):
                for column in self._columns.get(source) or self._schema.column_names(source):
                    for spelling in spellings(column):
                        found.setdefault(spelling, []).append((source, column))
        return found

    def find(self, child: str, columns: Sequence[str]) -> list[Relationship]:
        """The links that a question may need at once. Some are only suggested."""
        claims = {column: self._names.claims(child, column) for column in columns}
        own = {column: key for column in columns if (key := self._names.own_key(child, column))}
        self._samples.read(child, [one for one in columns if claims[one] or one in own])
        found = [link for column in columns for link in self._by_name(child, column, claims[column])]
        linked = {link.child_fields[0] for link in found if link.origin == "inferred"}
        for column, key in own.items():
            if column not in linked and self._holds(
                link := _link(child, column, child, key), _SHARE_OTHERWISE
            ):
                found.append(link)
                linked.add(column)
        if self._compares_values and len(self._columns) > 1:
            texts = [one for one in columns if one not in linked and self._type(child, one) == "text"]
            self._samples.read(child, texts)
            found += [link for column in texts for link in self._by_texts(child, column)]
            parents = {link.parent for link in found if link.origin == "inferred"}
            found += [link for link in self._panels(child) if link.parent not in parents]
        return found

    def suggest(self, child: str, columns: Sequence[str]) -> list[Relationship]:
        """Further links, by the values alone. This compares every column with every key, so it runs on demand."""
        columns = [
            one for one in columns if self._type(child, one) in ("integer", "text", "date", "timestamp")
        ]
        if not self._is_few:
            columns = list(filter(is_key_name, columns))
        self._samples.read(child, columns)
        found = [link for column in columns for link in self._by_values(child, column)]
        panels = self._panels(child) if self._is_few and not self._compares_values else ()
        return [_suggested(link) for link in (*found, *panels)]

    def _type(self, source: str, column: str) -> str:
        return self._schema.column(source, column).type

    def _holds(self, link: Relationship, least: float) -> bool:
        return (
            self._samples.is_unique(link.parent, *link.parent_fields)
            and (self._samples.share(link) or 0) >= least
        )

    def _by_name(self, child: str, column: str, claims: Sequence[Claim]) -> list[Relationship]:
        doubtful: list[Relationship] = []
        for support in (Support.NAMED, Support.SHARED):
            held: list[Relationship] = []
            for claim in (one for one in claims if one.support == support):
                link = self._checked(child, column, claim)
                if link is not None:
                    (held if link.origin == "inferred" else doubtful).append(link)
            if held:
                return self._best(held)
        return doubtful

    def _checked(self, child: str, column: str, claim: Claim) -> Relationship | None:
        named, doubtful = claim.support == Support.NAMED, None
        for key in claim.keys:
            link = _link(child, column, claim.parent, key)
            fits_child_better = self._names.fit(column, child) > self._names.fit(key, claim.parent)
            if not named and fits_child_better and self._owns(child, column):
                continue
            if not self._samples.is_unique(claim.parent, key):
                continue
            owned = named or self._names.is_about(key, claim.parent)
            if owned and self._samples.differ_by_zeros(link):
                return replace(link, origin="suggested", padded=True)
            share = self._samples.share(link)
            if share is not None and share >= (_SHARE_IF_NAMED if owned else _SHARE_OTHERWISE):
                return self._weighed(link, named=named)
            if (share is None and owned) or (
                share and is_key_name(column) and (owned or share >= _SHARE_IF_NAMED)
            ):
                doubtful = doubtful or _suggested(link)
        return doubtful

    def _owns(self, source: str, column: str) -> bool:
        return (
            column in self._names.keys(source)
            and self._names.is_about(column, source)
            and not self._samples.of(source, column).repeats
        )

    def _weighed(self, link: Relationship, *, named: bool) -> Relationship | None:
        """What a link that fits the data is worth."""
        names, (column,), (key,) = self._names, link.child_fields, link.parent_fields
        child, parent = self._samples.of(link.child, column), self._samples.of(link.parent, key)
        if named:
            # `rooms` beside a table of rooms may be a count.
            counts = (
                not is_key_name(column) and parent.is_counter and singular(squash(column)) != squash(column)
            )
            return _suggested(link) if counts else link
        if key not in names.keys(link.parent):
            return link if child.repeats and not parent.is_counter else _suggested(link)
        if not is_key_name(column) and (parent.is_numeric or self._type(link.parent, key) != "text"):
            if not child.repeats:
                return None
            return link if self._is_shared_code(link) else _suggested(link)
        if child.repeats or (names.is_about(key, link.parent) and not self._owns(link.child, column)):
            return link
        if squash(column) != squash(key) or column not in names.keys(link.child):
            return (
                link
                if squash(column) == squash(key) or names.is_about(key, link.parent)
                else _suggested(link)
            )
        # Two sources that are both unique on a key may be two years of one list.
        ours, theirs = ({*map(squash, self._columns.get(one, ()))} for one in (link.child, link.parent))
        return replace(link, peers=True) if len(ours & theirs) * 2 <= min(len(ours), len(theirs)) else None

    def _is_shared_code(self, link: Relationship) -> bool:
        """Such as `PLU`: one name on both sides, and numbers too large or sparse to be all there by chance."""
        (column,), (key,) = link.child_fields, link.parent_fields
        return (
            squash(column) == squash(key)
            and (_AMOUNTS | _PERIODS).isdisjoint(map(singular, words(column)))
            and self._type(link.parent, key) in ("integer", "text")
            and not self._samples.of(link.parent, key).is_counter
            and len(self._samples.of(link.child, column).values) >= _CODES_THAT_PROVE
            and self._samples.share(link) == 1
        )

    def _best(self, held: list[Relationship]) -> list[Relationship]:
        """Of the parents that fit one column, the one that the key is named after, or else the largest."""
        if len(held) == 1 or all(link.peers for link in held):
            return held
        held = [link for link in held if not link.peers]

        def rank(link: Relationship) -> tuple[bool, int, int]:
            (key,), noun = link.parent_fields, self._names.noun(link.parent)
            size = len(self._samples.of(link.parent, key).values)
            return self._names.is_about(key, link.parent), len(key) + ("".join(noun) in squash(key)), size

        best = max(map(rank, held))
        leaders = [link for link in held if rank(link) == best]
        return (
            leaders
            if len(leaders) == 1 or not self._samples.of(held[0].parent, *held[0].parent_fields).is_counter
            else [*map(_suggested, leaders)]
        )

    def _matches(self, child: str, column: str, parents: Sequence[str]) -> Iterator[Relationship]:
        """The keys that hold nearly all of a column's values."""
        for parent in parents:
            keys = self._names.keys(parent)
            if self._type(child, column) == "text":
                keys = (*keys, *(one for one in matching(column, self._columns[parent]) if one not in keys))
            self._samples.read(parent, keys)
            for key in keys:
                link = _link(child, column, parent, key)
                if (
                    (parent, key) != (child, column)
                    and self._samples.overlap(link)
                    and self._holds(link, _SHARE_OTHERWISE)
                ):
                    yield link
                    break

    def _by_texts(self, child: str, column: str) -> list[Relationship]:
        sample = self._samples.of(child, column)
        is_few = len(sample.values) < _TEXTS_THAT_PROVE
        if sample.is_numeric or not sample.repeats or (is_few and not self._holds_codes(child, column)):
            return []
        found = [
            link
            for link in self._matches(child, column, list(self._columns))
            if link.parent_fields[0] in self._names.keys(link.parent) or matching(column, link.parent_fields)
        ]
        if len(found) != 1:
            return []
        # A few codes prove a link only with a name that leans to it, as `OwnerId` does to users.
        is_kindred = found[0].parent != child and self._names.is_kindred(column, found[0].parent)
        return found if not is_few or (is_kindred and self._samples.share(found[0]) == 1) else []

    def _holds_codes(self, source: str, column: str) -> bool:
        """Keys with letters and digits, such as U3, whose letters say which table numbered them."""
        values = self._samples.of(source, column).values
        are_codes = all(one[:1].isalpha() and one[-1:].isdigit() for one in values)
        return is_key_name(column) and are_codes and len(values) >= _CODES_THAT_PROVE

    def _by_values(self, child: str, column: str) -> list[Relationship]:
        names, sample = self._names, self._samples.of(child, column)
        kindred = [one for one in self._columns if names.is_kindred(column, one)][:MAX_COMPARED]
        is_own = column in names.keys(child)[:1] and not sample.repeats
        counts = not is_key_name(column) and bool(_AMOUNTS & set(map(singular, words(column))))
        if not sample.values or (counts and self._type(child, column) == "integer"):
            return []

        def is_plausible(link: Relationship) -> bool:
            keys = self._samples.of(link.parent, *link.parent_fields)
            if link.parent == child and (is_own or not (sample.repeats or is_key_name(column))):
                return False
            if keys.is_numeric and names.is_foreign(column, link.parent):
                return False
            if not keys.is_counter:
                return len(sample.values) > 1 or is_key_name(column) or link.parent in kindred
            if is_own or (link.parent == child and not is_key_name(column)):
                return False
            covers = len(sample.values) * 3 >= len(keys.values) and self._samples.share(link) == 1
            return (
                is_key_name(column)
                or link.parent in kindred
                or (covers and is_key_name(link.parent_fields[0]))
            )

        found = list(
            filter(
                is_plausible,
                self._matches(child, column, list(self._columns) if self._is_few else kindred),
            )
        )
        found = [link for link in found if link.parent in kindred and link.parent != child] or found
        # The fewer keys a parent has to spare, the less likely that it holds them all by chance.
        found.sort(
            key=lambda link: (
                link.parent == child,
                len(self._samples.of(link.parent, *link.parent_fields).values),
            )
        )
        return found[:_MAX_SUGGESTED]

    def _panels(self, child: str) -> Iterator[Relationship]:
        """Sources that both have a row for each thing and period, such as country and year."""
        ours = self._schema.column_names(child)
        periods = [one for one in ours if _PERIODS & set(words(one)[-1:])]
        for parent, theirs in self._columns.items() if periods else ():
            shared = {one: found[0] for one in ours if (found := matching(one, theirs))}
            when = [one for one in periods if one in shared]
            if parent == child or not when:
                continue
            things = [
                one
                for one in shared
                if one not in when and (is_key_name(one) or self._type(child, one) == "text")
            ]
            things.sort(key=lambda one: not is_key_name(one))
            for key in dict.fromkeys((*some, *when) for some in (*zip(things[:2]), things[:4]) if some):
                link = Relationship(child, key, parent, tuple(shared[one] for one in key), "inferred")
                if self._samples.overlap(link) and self._holds(link, _SHARE_IF_NAMED):
                    yield (
                        replace(link, peers=True)
                        if self._samples.is_unique(child, *key)
                        else _suggested(link)
                    )
                    break
