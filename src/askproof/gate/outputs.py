"""Names result columns, and finds the one that a sort or a `having` means."""

from collections import Counter
from collections.abc import Sequence

from askproof.catalog.names import matching
from askproof.spec.errors import Rejected


def distinct_names(choices: Sequence[tuple[str, str]]) -> list[str]:
    """The short name of each pair; the long one where short ones clash; then a number."""
    if len({short.casefold() for short, _ in choices}) == len(choices):
        return [short for short, _ in choices]
    uses = Counter(short.casefold() for short, _ in choices)
    names: list[str] = []
    taken: set[str] = set()
    for short, long in choices:
        base = name = short if uses[short.casefold()] == 1 else long
        number = 1
        while name.casefold() in taken:
            number += 1
            name = f"{base}_{number}"
        taken.add(name.casefold())
        names.append(name)
    return names


def find_output(name: str, names: Sequence[str], aliases: Sequence[str]) -> int:
    if found := matching(name, names):
        return names.index(found[0])
    meant = [index for index, alias in enumerate(aliases[: len(names)]) if alias and matching(name, [alias])]
    if len(meant) != 1:
        raise Rejected(
            f"'{name}' must name one of these result columns: {', '.join(names)}.", nearest_matches=names
        )
    return meant[0]
