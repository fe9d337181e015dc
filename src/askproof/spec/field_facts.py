"""The keys of a field in `askproof.yaml` that declare what its values mean."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from askproof.spec.base import Frozen
from askproof.spec.requests import Scalar

DeclaredRole = Literal["amount", "level", "running_total", "rate", "key", "year", "flag"]
# A code such as 0 may be written as a number.
Label = Annotated[str, Field(coerce_numbers_to_str=True)]
# A day, which YAML may have read as one already.
Day = Annotated[str, BeforeValidator(str), Field(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$")]


class FieldFacts(Frozen):
    """A key that is left out is left to discovery. `false`, or an empty list, says that there is no such fact."""

    role: DeclaredRole | None = None
    as_of: str | None = None
    latest_per: tuple[str, ...] | None = None
    default_period: Literal["latest", "all"] | None = None
    until: str | Literal[False] | None = None
    once_per: str | Annotated[tuple[str, ...], Field(min_length=1)] | Literal[False] | None = None
    first_line_of: str | None = None
    lines_of: str | Literal[False] | None = None
    unit_field: str | tuple[str, ...] | Literal[False] | None = None
    totals: tuple[Label, ...] | None = None
    grand_total: Label | None = None
    separator: Annotated[str, Field(min_length=1)] | Literal[False] | None = None
    missing: tuple[int | float | Day, ...] | None = None
    cancelled: tuple[Scalar, ...] | None = None
    void: tuple[Scalar, ...] | None = None
    test_rows: tuple[Scalar, ...] | None = None
    any_case: bool | None = None
    numbers: bool | None = None
    true_value: Scalar | None = None
