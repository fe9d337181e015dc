"""Files or sheets with the same columns. They may be the months of one table, or budget and actuals."""

from collections.abc import Sequence
from itertools import count

from askproof.catalog.catalog import Catalog
from askproof.catalog.names import matching, squash
from askproof.spec.ambiguity import Ambiguity, Option, option
from askproof.text.months import month_number
from askproof.text.words import distinct_parts, stems, words

Group = tuple[str, ...]
_MAX_SPELLED_OUT = 3
_MAX_OFFERED = 12
_TABLE_WORDS = frozenset({"table", "file", "sheet", "tab"})


def unions(catalog: Catalog) -> dict[str, Group]:
    """Each source that is defined as a union, with its members."""
    return {
        source: tuple(found for member in one.union for found in matching(member, catalog.sources))
        for name, one in catalog.definitions.sources.items()
        for source in matching(name, catalog.sources)
        if one.union
    }


def long_form_of(catalog: Catalog, source: str) -> str | None:
    form = catalog.long_form(source)
    return form.long if form else None


def like_tables(catalog: Catalog) -> list[Group]:
    """Lookup tables that others point at are left out: `id` and `name` make no two of them alike."""
    combined = unions(catalog)
    if not combined and not any(catalog.kind(one) == "file" for one in catalog.sources):
        return []
    # A sheet's second table is listed as a view.
    files = [one for one in catalog.sources if catalog.kind(one) != "table" and one not in combined]
    files = [one for one in files if long_form_of(catalog, one) != one]
    by_columns: dict[frozenset[str], list[str]] = {}
    for source in files if len(files) > 1 else ():
        if not catalog.failure(source):
            columns = frozenset(map(squash, catalog.field_names(source)))
            first = next((one for one in by_columns if _are_alike(one, columns)), columns)
            by_columns.setdefault(first, []).append(source)
    groups = []
    for alike in (one for one in by_columns.values() if len(one) > 1 and catalog.kind(one[0]) == "file"):
        pointers = {
            one: {(link.child, link.child_fields) for link in catalog.children(one) if link.child != one}
            for one in alike
        }
        shared = set.intersection(*pointers.values())
        groups.append(tuple(one for one in alike if pointers[one] <= shared))
    groups = [group for group in groups if len(group) > 1]
    # Tables that someone has combined are alike on their word.
    for members in combined.values():
        touched = [group for group in groups if set(group) & set(members)]
        joined = tuple(dict.fromkeys(one for group in (*touched, members) for one in group))
        groups = [*(group for group in groups if group not in touched), joined]
    return [group for group in groups if group]


def _are_alike(first: frozenset[str], second: frozenset[str]) -> bool:
    """One month's sheet often has a column more than another's."""
    least = 0.75 if first <= second or second <= first else 0.8
    return len(first & second) >= least * len(first | second)


def widest(catalog: Catalog, group: Group) -> str:
    return max(group, key=lambda source: len(catalog.field_names(source)))


def combine(catalog: Catalog, members: Sequence[str]) -> Option:
    """The option to ask some tables as one, under the name that they have in common."""
    known = next((name for name, own in unions(catalog).items() if set(own) == set(members)), None)
    common = "_".join(word for word in words(members[0]) if all(word in words(one) for one in members))
    names = (f"{common or 'combined'}{f'_{number}' * (number > 1)}" for number in count(1))
    into = known or next(name for name in names if not matching(name, catalog.sources))
    kind = (
        "combine_all"
        if len(members) > _MAX_SPELLED_OUT and tuple(members) in like_tables(catalog)
        else "combine"
    )
    return option(kind, source=members[0], sources=list(members), into=into)


def which_table(catalog: Catalog, group: Group) -> Ambiguity:
    listed = (
        " and ".join(group)
        if len(group) <= _MAX_SPELLED_OUT
        else f"{group[0]} and {len(group) - 1} more tables"
    )
    alone = (option("only", source=one) for one in group[:_MAX_OFFERED])
    # A column called Value holds what its table is named after, such as gdp or population.
    named_by_table = matching("value", catalog.field_names(group[0])) and not any(
        word.isdigit() or month_number(word) for part in distinct_parts(group) for word in words(part)
    )
    options = (*alone, combine(catalog, group)) if named_by_table else (combine(catalog, group), *alone)
    same = len({frozenset(map(squash, catalog.field_names(one))) for one in group}) == 1
    return Ambiguity(
        f"{listed} have {'' if same else 'nearly '}the same columns. All of them as one, or which?",
        options,
    )


def mentioned(catalog: Catalog, group: Group, question: str) -> dict[str, str]:
    """The tables that a question may name, each with the words that tell it from the others."""
    said = set(stems(question))
    metrics = catalog.metrics.values()

    def names(source: str) -> list[str]:
        own = (
            name for one in metrics if matching(one.source, [source]) for name in (one.name, *one.synonyms)
        )
        return [*catalog.about(source).synonyms, *own]

    def is_plain(source: str, part: str) -> bool:
        """In "total sales", `sales` beside `sales_2023` or beside a column of that name need be no table."""
        rivals = [*(one for one in group if one != source), *catalog.field_names(source)]
        return bool(said & _TABLE_WORDS) or not any(set(words(part)) <= set(words(one)) for one in rivals)

    return {
        source: part
        for source, part in zip(group, distinct_parts(group), strict=True)
        if any(
            set(stems(name)) <= said if stems(name) else name in question
            for name in (*[part] * is_plain(source, part), *names(source))
        )
    }
