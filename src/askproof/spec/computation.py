"""A request to run a function of the contract, and the plan that the gate makes of it."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field, StrictInt

from askproof.spec.base import Frozen
from askproof.spec.plans import QueryPlan, Wording
from askproof.spec.requests import Filter, QueryRequest, Sort

NullPolicy = Literal["pairwise", "zero"]


class Binding(Frozen):
    """Gives parameters their values from the fields of a `source`, or the columns of a `query`."""

    parameter: str | None = None
    parameters: tuple[str, ...] = Field((), description="Several parameters, kept aligned row by row.")
    source: str | None = None
    query: QueryRequest | None = None
    field: str | None = Field(None, description="With a query, it defaults to the query's metric.")
    fields: tuple[str | tuple[str, ...], ...] = Field(
        (), description="One for each of `parameters`, or the columns of a matrix."
    )
    filter: Filter | None = None
    order_by: str | Sort | tuple[str | Sort, ...] = Field(
        (), description="Where order matters, it defaults to the source's date field, then the stored order."
    )
    null_policy: NullPolicy | None = Field(
        None,
        description="Rows with a null are dropped, but a gap inside a series is refused unless this says "
        "what to do: `pairwise` closes it up, and `zero` counts it as 0.",
    )

    @property
    def sorts(self) -> tuple[Sort, ...]:
        given = self.order_by if isinstance(self.order_by, tuple) else (self.order_by,)
        return tuple(Sort(column=one) if isinstance(one, str) else one for one in given)


class ComputationRequest(Frozen):
    """A call of a contract function. `args` fill, in order, the parameters that no binding fills."""

    kind: Literal["computation"] = "computation"
    version: Literal["1"] = "1"
    module: str
    function: str
    args: tuple[Any, ...] = ()
    kwargs: dict[str, Any] = Field(default_factory=dict)
    seed: Annotated[StrictInt, Field(ge=0, le=2**53 - 1)] | None = None
    bindings: Annotated[tuple[Binding, ...], Field(max_length=32)] = ()


@dataclass(frozen=True, repr=False)
class Slot:
    """A parameter of this contract type, and the outputs of the query that fill it."""

    parameter: str
    type: str
    outputs: tuple[int, ...]


@dataclass(frozen=True, repr=False)
class BoundRows:
    """Rows that fill parameters. In a `series`, each row is one period; `periods` is the output that names it."""

    query: QueryPlan
    slots: tuple[Slot, ...]
    series: bool = False
    periods: int | None = None
    null_policy: NullPolicy | None = None


@dataclass(frozen=True, repr=False)
class ComputationPlan:
    """A checked computation. `request` has each default order spelt out, so that it replays as it ran."""

    name: str
    arguments: dict[str, Any]
    seed: int | None
    bindings: tuple[BoundRows, ...]
    request: ComputationRequest
    wording: Wording
