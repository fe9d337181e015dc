"""The part of the catalog that some words are about, as text for a model, within a size budget."""

import re
from collections.abc import Iterator

from askproof.analyst.listings import list_source
from askproof.analyst.llm.contents import Contents
from askproof.catalog.catalog import Catalog
from askproof.catalog.search import relevance, search, within
from askproof.spec.display import shorten
from askproof.spec.outcome import FieldListing, SourceListing

MAX_OUTLINE_BYTES = 10_000
_SOURCE_BYTES = 4_000
_NAMES_BYTES = 1_000
_MAX_LETTERS = 200
_MAX_NOTES = 5


def relevant_sources(catalog: Catalog, words: str) -> list[str]:
    """Every readable source, those that match first."""
    return list(dict.fromkeys([*search(catalog, words), *catalog.readable_sources]))


def outline(catalog: Catalog, words: str, contents: Contents, *, with_notes: bool) -> str:
    """Notes on how a file was read may quote its cells."""
    sources = relevant_sources(catalog, words)
    texts = (describe_source(catalog, one, words, contents, with_notes=with_notes) for one in sources)
    shown = within(MAX_OUTLINE_BYTES, texts, _size)
    if rest := sources[len(shown) :]:
        named = within(_NAMES_BYTES, map(_name, rest), _size)
        more = ", ..." if len(named) < len(rest) else ""
        shown.append(
            f"{len(rest):,} more tables are not shown; search by words for them: {', '.join(named)}{more}"
        )
    return "\n".join(shown)


def describe_source(
    catalog: Catalog, source: str, words: str, contents: Contents, *, with_notes: bool
) -> str:
    return "\n".join(_lines(list_source(catalog, source), words, contents, with_notes))


def _lines(source: SourceListing, words: str, contents: Contents, with_notes: bool) -> Iterator[str]:
    def described(field: FieldListing) -> str:
        values = contents.values.get((source.name, field.name))
        return _field(field) + (f" [{values}]" if values else "")

    size = f", {contents.sizes[source.name]}" if source.name in contents.sizes else ""
    yield f"table {_name(source.name)}{size}{_about(source.description, source.synonyms)}"
    keys = {
        *source.primary_key,
        source.date_field,
        *(one for link in source.relationships for one in link.fields),
    }
    ranked = sorted(source.fields, key=lambda one: (-relevance(words, one.name), one.name not in keys))
    kept = {one.name for one in within(_SOURCE_BYTES, ranked, lambda one: _size(described(one)))}
    hidden = len(source.fields) - len(kept)
    columns = ", ".join(described(one) for one in source.fields if one.name in kept)
    yield f"  columns: {columns}" + (f", and {hidden:,} more; search by words for them" if hidden else "")
    if source.primary_key:
        yield f"  key: {', '.join(map(_name, source.primary_key))}"
    if source.date_field:
        yield f"  default date: {_name(source.date_field)}"
    parents = [link.parent for link in source.relationships]
    for link in source.relationships:
        pairs = zip(link.fields, link.parent_fields, strict=True)
        equal = (
            f"{_name(source.name)}.{_name(ours)} = {_name(link.parent)}.{_name(its)}" for ours, its in pairs
        )
        kind = "perhaps many to one (state it in `joins`)" if link.origin == "suggested" else "many to one"
        yield f"  {kind}: {' and '.join(equal)}" + f" (via {link.id})" * (parents.count(link.parent) > 1)
    metrics = sorted(source.metrics, key=lambda one: -relevance(words, " ".join([one.name, *one.synonyms])))
    defined = (
        f"  metric {one.name} = {one.definition}{_about(one.description, one.synonyms)}" for one in metrics
    )
    yield from within(_SOURCE_BYTES, defined, _size)
    segments = (
        f"  segment {one.name} = {one.definition}{_about(one.description, one.synonyms)}"
        for one in source.segments
    )
    yield from within(_SOURCE_BYTES, segments, _size)
    yield from within(_SOURCE_BYTES, (f"  {one}" for one in contents.facts.get(source.name, ())), _size)
    if stored := contents.storage.get(source.name):
        yield f"  in SQL: {' '.join(within(_NAMES_BYTES, stored, _size))}"
    if with_notes:
        yield from (f"  note: {_short(note)}" for note in source.notes[:_MAX_NOTES])


def _field(field: FieldListing) -> str:
    kind = "unreadable" if field.problem else field.type
    unit = f" in {_short(field.unit)}" if field.unit else ""
    derived = f" = {_short(field.expression)} (not a column in SQL)" if field.expression else ""
    return f"{_name(field.name)} {kind}{unit}{derived}{_about(field.description, field.synonyms)}"


def _about(description: str, synonyms: tuple[str, ...]) -> str:
    parts = [_short(description), _short(f"also: {', '.join(synonyms)}") if synonyms else ""]
    return f" ({' '.join(filter(None, parts))})" if any(parts) else ""


def _name(name: str) -> str:
    return name if re.fullmatch(r"[^\W\d]\w*", name) else '"' + name.replace('"', '""') + '"'


def _short(text: str) -> str:
    return shorten(" ".join(text.split()), _MAX_LETTERS)


def _size(text: str) -> int:
    return len(text.encode(errors="replace")) + 2
