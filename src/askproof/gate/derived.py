"""Resolves a derived field to its expression, over the same row as the field."""

from collections.abc import Callable
from dataclasses import dataclass

from askproof.catalog.derived import Derivation
from askproof.gate.context import Context
from askproof.gate.expressions import RowValues
from askproof.gate.filters import FilterResolver
from askproof.gate.resolve_field import FieldPath, choose_path, is_many_to_one
from askproof.gate.wording import InWords, describe_operand
from askproof.spec.errors import Rejected
from askproof.spec.plans import Derived, Expr
from askproof.spec.requests import Expression
from askproof.text.labels import capitalised, spoken


@dataclass
class _Conditions(FilterResolver):
    field: Callable[[str], Expr]

    def value(self, operand: str | Expression) -> Expr:
        return RowValues(self.context, self.field, self.required).resolve(operand)


def derived_value(
    context: Context, place: FieldPath, derivation: Derivation, column: Callable[[FieldPath], Expr]
) -> Derived:
    catalog, field = context.catalog, place.field

    def read(name: str) -> Expr:
        found = catalog.defined.locate(field.source, name)
        assert found is not None
        if not is_many_to_one(catalog, field.source, found[0]):
            raise Rejected(
                f"{field} cannot read {name}: a row of {field.source} does not have just one of those."
            )
        steps = (*place.steps, *choose_path(context, field.source, found[0]))
        return column(FieldPath(place.anchor, steps, catalog.field(*found)))

    meaning = describe_operand(derivation.expression, InWords(field.source))
    context.notes.add("definition", f"{capitalised(spoken(field.name))} is defined as {meaning}.")
    context.notes.pin_field(field.source, field.name, expression=derivation.text)
    value = _Conditions(context.for_definitions(), read).value(derivation.expression)
    return Derived(value, field.source, field.name, value.type)
