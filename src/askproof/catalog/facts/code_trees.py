"""The trees that codes may form by their spelling: 1100 under 1000, 011 under 01, 1.2 under 1, and all under 00."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from askproof.catalog.facts.model import Totals
from askproof.catalog.facts.table import Table
from askproof.spec.probe import MAX_STORED_VALUES
from askproof.spec.values import Row

# Each code that has others directly under it, with those others. Lower codes come first.
Tree = dict[str, list[str]]

_SEPARATOR = re.compile(r"[-./_]")
_DIGIT = re.compile(r"[0-9]")
_WHOLE = re.compile(r"[0.-]+|9+|[^0-9]+")


def _padded(code: str, filler: str) -> str:
    """Only codes of one length are padded alike."""
    return chr(len(code)) + code.rstrip(f"{filler}-./_")


def _in_pairs(code: str) -> str:
    """With two digits to a level, 10000 is above 10001, and beside 11000."""
    kept = len(code.rstrip("0"))
    return chr(len(code)) + code[: kept + kept % 2]


def _dotted(code: str) -> str:
    return re.sub(r"(\.0+)+$", "", _SEPARATOR.sub(".", code)) + "."


# In each scheme, a code lies under those whose stems begin its own.
_STEMS: tuple[Callable[[str], str], ...] = (
    lambda code: code,
    lambda code: _padded(code, "0"),
    lambda code: _padded(code, "9"),
    _in_pairs,
    _dotted,
)


def are_codes(labels: Collection[str]) -> bool:
    """A name may follow a code, as in "4000 Sales"."""
    return 2 * sum(bool(_DIGIT.search(_code(one))) for one in labels) > len(labels)


def may_be_whole(label: str) -> bool:
    """Such as 00, 999 and "Total"."""
    return _WHOLE.fullmatch(_code(label)) is not None


def _code(label: str) -> str:
    return label.strip().partition(" ")[0]


def trees(labels: Iterable[str], whole: str | None) -> Iterator[Tree]:
    """Each different tree that the labels may form, with `whole` above all the others and without."""
    codes = {one: _code(one) for one in labels}
    seen: list[Tree] = [{}]
    for stem in _STEMS:
        stems = {label: stem(code) for label, code in codes.items()}
        for own in (stems,) if whole is None else (stems | {whole: ""}, stems):
            if (tree := _tree(own)) not in seen:
                seen.append(tree)
                yield tree


def _tree(stems: dict[str, str]) -> Tree:
    tree: Tree = {}
    above: list[str] = []
    for label in sorted(stems, key=stems.__getitem__):
        stem = stems[label]
        while above and (stem == stems[above[-1]] or not stem.startswith(stems[above[-1]])):
            above.pop()
        if above:
            tree.setdefault(above[-1], []).append(label)
        above.append(label)
    return dict(reversed(tree.items()))


def may_be_nested(totals: Collection[str]) -> bool:
    """Whether totals are codes that cover only a part of the table each."""
    return any(_DIGIT.search(_code(one)) and not may_be_whole(one) for one in totals)


def counted_twice(table: Table, fact: Totals, rows: Sequence[Row]) -> tuple[str, ...]:
    """The totals that share a group with a part of theirs, or whose parts no code shows.

    `rows` are a query's distinct groups and codes, with the code last. With none or too many, all totals are given.
    """
    labels = [*map(str, table.values(fact.field))] if 0 < len(rows) < MAX_STORED_VALUES else []
    totals = set(fact.values)
    tree = max(
        trees(labels, next(filter(may_be_whole, fact.values), None)) if are_codes(labels) else (),
        key=lambda one: (len(totals & one.keys()), -len(one)),
        default={},
    )
    parents = {child: parent for parent, children in tree.items() for child in children}
    present = {(tuple(group), str(code)) for *group, code in rows}
    # Where each code has a group to itself, the groups are set against each other.
    if len({group for group, _ in present}) == len(present):
        present = {((), code) for _, code in present}
    twice: set[str] = set()
    for group, code in present:
        while code in parents:
            code = parents[code]
            if (group, code) in present:
                twice.add(code)
    kept = (totals & tree.keys() & {code for _, code in present}) - twice
    left_out = tuple(one for one in fact.values if one not in kept)
    return () if kept and {*left_out}.isdisjoint(code for _, code in present) else left_out
