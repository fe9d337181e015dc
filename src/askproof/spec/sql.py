"""Raw SQL: the request, and the plan that the guard makes of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from askproof.spec.base import Frozen
from askproof.spec.plans import Column, Rows, Wording, aside, sources_of

if TYPE_CHECKING:
    from sqlglot import exp

# The key, in a table node's `meta`, of the source that it stands for.
SOURCE = "askproof_source"


class SqlRequest(Frozen):
    """One read-only SELECT, in the dialect of the engine that holds its tables."""

    kind: Literal["sql"] = "sql"
    version: Literal["1"] = "1"
    sql: str
    as_stored: bool = False


@dataclass(frozen=True, repr=False)
class SqlPlan:
    """`words` and `today` are hashed: the statement's tokens, and the date if it reads the clock.

    `sql` is the checked statement as people see it. `tree` is the same for an engine: its CTEs have
    generated names, and every other table is marked with its `SOURCE`. The engine must replace a source
    that is in `visible` by those rows, and one that is in `fields` by those columns. Only `write`
    turns the tree, or a copy of it, into text that means the same.
    """

    words: tuple[str, ...]
    today: str | None
    tree: "exp.Query" = aside(None)
    write: "Callable[[exp.Expr], str]" = aside(None)
    sql: str = aside("")
    dialect: str = aside("")
    sources: tuple[str, ...] = aside(())
    columns: tuple[Column, ...] = aside(())
    # Those of `columns` that are only shown: nothing is computed from them, or filtered or sorted by them.
    listed: frozenset[tuple[str, str]] = aside(frozenset())
    visible: Mapping[str, Rows] = aside(None)
    fields: Mapping[str, tuple[str, ...]] = aside(None)
    unfiltered: tuple[str, ...] = aside(())
    as_stored: bool = aside(False)
    order_free: bool = aside(False)
    wording: Wording = aside(Wording())

    @property
    def all_sources(self) -> set[str]:
        """What the statement reads, and what its row filters read."""
        return {*self.sources, *sources_of(tuple(self.visible.values()))}
