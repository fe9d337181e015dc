"""Takes the clauses off the end of a question, and writes them so that they read back the same."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from askproof.analyst.teaching.lessons import Lesson
from askproof.catalog.catalog import Catalog
from askproof.catalog.like_tables import combine, like_tables, unions
from askproof.catalog.names import matching
from askproof.spec.ambiguity import Option
from askproof.spec.clauses import TEMPLATES
from askproof.spec.errors import SourceError

_CLOSING = "?.!？。 "
_NOTHING = "(?!)"
_FREE = {"value": "'.*'", "values": "'.*'", "number": r"\d{1,6}", "name": "[^,]+?"}


@cache
def _starts() -> re.Pattern[str]:
    openings = {re.escape(one.text.split()[0]) for one in TEMPLATES.values()}
    return re.compile(rf"[,，;]\s*(?:and\s+)?(?=(?:{'|'.join(sorted(openings))})\s)", re.I)


def may_have_clause(question: str) -> bool:
    return bool(_starts().search(question))


def split_clause(catalog: Catalog, question: str) -> tuple[str, list[Lesson]]:
    """The question without its first clause, and what that teaches. Other words are left to the planner."""
    starts = list(_starts().finditer(question))
    for index, start in enumerate(starts):
        for end in (*(later.start() for later in starts[index + 1 :]), len(question)):
            if options := read_clause(catalog, question[start.end() : end]):
                return question[: start.start()] + question[end:], [lesson(catalog, one) for one in options]
    return question, []


def with_clauses(question: str, clauses: Iterable[str]) -> str:
    return ", ".join([question.rstrip(_CLOSING), *clauses])


def lesson(catalog: Catalog, option: Option) -> Lesson:
    """Its clause names the source only where another could be meant."""
    short = option.clause()
    alone = len(catalog.sources) == 1 or (
        any(map(_is_field, option.slots)) and len(read_clause(catalog, short)) == 1
    )
    return Lesson(clause=short if alone else option.clause(with_source=True), definitions=option.definitions)


def read_clause(catalog: Catalog, text: str) -> list[Option]:
    """What a clause settles, once for each source that it fits."""
    for written in dict.fromkeys((text.strip(), text.strip().rstrip(_CLOSING))):
        for kind, template in TEMPLATES.items():
            if not written.casefold().startswith(template.text.partition("{")[0].casefold()):
                continue
            suffixes = ("",) if "{source" in template.text else (" in {source}", "")
            for suffix in suffixes:
                found = re.fullmatch(_pattern(catalog, template.text + suffix, written), written, re.I | re.S)
                if found and (options := list(_options(catalog, kind, found.groupdict()))):
                    return options
    return []


def _is_field(slot: str) -> bool:
    return slot.removesuffix("s").endswith("field")


def _fields(catalog: Catalog, source: str) -> tuple[str, ...]:
    try:
        return catalog.field_names(source)
    except SourceError:
        return ()


def _any_of(names: Iterable[str], text: str) -> str:
    """Names may hold any word or sign, so a pattern lists those that the text has."""
    present = {name for name in names if name.casefold() in text.casefold()}
    return "|".join(map(re.escape, sorted(present, key=lambda name: (-len(name), name)))) or _NOTHING


def _pattern(catalog: Catalog, template: str, text: str) -> str:
    def slot(name: str) -> str:
        if name in _FREE:
            return f"(?P<{name}>{_FREE[name]})"
        fields = (field for source in catalog.sources for field in _fields(catalog, source))
        one = f"(?:{_any_of(fields if _is_field(name) else catalog.sources, text)})"
        return f"(?P<{name}>{one}(?: and {one})*)" if name.endswith("s") else f"(?P<{name}>{one})"

    parts = re.split(r"\{(\w+)\}", template)
    return "".join(slot(part) if index % 2 else re.escape(part) for index, part in enumerate(parts))


def _options(catalog: Catalog, kind: str, said: dict[str, str]) -> Iterator[Option]:
    named = said.get("source") or said.get("sources")
    sources = _names(named, catalog.sources)[:1] if named else catalog.sources
    for source in sources:
        parents = _names(said["parent"], catalog.sources) if "parent" in said else [source]
        slots: dict[str, Any] = {"source": source}
        for name, text in said.items():
            if name.startswith("value"):
                slots[name] = text[1:-1].split("' and '") if name == "values" else text[1:-1]
            elif name in _FREE:
                slots[name] = int(text) if name == "number" else text
            else:
                owner = parents[0] if name.startswith("parent_") else source
                found = _names(text, _fields(catalog, owner) if _is_field(name) else catalog.sources)
                if not found:
                    break
                slots[name] = found if name.endswith("s") else found[0]
        else:
            option = Option(kind, slots)
            if kind == "combine":
                yield from [combine(catalog, slots["sources"])] * (len(slots["sources"]) > 1)
            elif kind == "combine_all":
                yield from (combine(catalog, group) for group in like_tables(catalog) if source in group)
            elif kind == "only":
                # Of any other source, these words are a condition for the planner to read.
                yield from (option for group in like_tables(catalog) if source in group)
            elif named or not _reads_a_table(catalog, option):
                yield option


def _reads_a_table(catalog: Catalog, option: Option) -> bool:
    """Only a file has reading options."""
    settings = option.definitions.get("sources", {}).get(option.source, {})
    return (
        "read" in settings and catalog.kind(option.source) != "file" and option.source not in unions(catalog)
    )


def _names(text: str, known: Iterable[str]) -> list[str]:
    """The known names in "a and b"; none unless all of it is names."""
    known = list(known)
    if whole := matching(text, known):
        return whole[:1]
    for gap in re.finditer(" and ", text, re.I):
        if (first := matching(text[: gap.start()], known)) and (rest := _names(text[gap.end() :], known)):
            return [first[0], *rest]
    return []
