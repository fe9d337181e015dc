"""Resolves a group, or a listed field, to a value of each row."""

from decimal import Decimal
from itertools import pairwise

from askproof.gate import dates
from askproof.gate.context import Context
from askproof.gate.date_functions import date_part
from askproof.gate.resolve_field import locate
from askproof.gate.scope import Scope
from askproof.gate.text_numbers import as_number
from askproof.gate.time_axes import state, time_axis, year_number
from askproof.spec.errors import Rejected
from askproof.spec.plans import Apply, Bucket, Constant, Derived, Expr
from askproof.spec.requests import Call, Case, Grain, Group, Operand, Text
from askproof.spec.values import NUMERIC

MAX_BUCKET_EDGES = 200


class TagGroup(Group):
    """A group for each tag in a list, or for `only` those. No request spells one: the rule for tags makes it."""

    separator: str
    marks: str = ""
    only: tuple[str, ...] = ()


class MergedGroup(Group):
    """A field's groups, with `merged` in place of its values. The rule for spellings makes it."""

    merged: Case


def without_marks(cell: Operand, marks: str) -> Operand:
    for mark in marks:
        cell = Call(function="replace", of=(cell, Text(text=mark), Text(text="")))
    return cell


def group_value(scope: Scope, group: Group) -> Expr:
    context = scope.context
    cuts = [
        cut for cut in (group.grain, group.part, group.bucket_size, group.bucket_edges) if cut is not None
    ]
    if len(cuts) > 1:
        raise Rejected("A group takes only one of grain, part, bucket_size and bucket_edges.")
    if group.column is None and not (group.grain or group.part):
        raise Rejected("A group needs a `column`.")
    subject = scope.column(scope.date_place()) if group.column is None else scope.value(group.column)
    if isinstance(group, TagGroup):
        cell = scope.value(without_marks(group.column, group.marks)) if group.column else subject
        scope.tags = Apply(
            "tag", (cell, *(Constant(one, "text") for one in group.only)), group.separator, "text"
        )
        return Derived(scope.tags, getattr(subject, "source", ""), getattr(subject, "name", ""))
    if isinstance(group, MergedGroup):
        return Derived(
            scope.value(group.merged), getattr(subject, "source", ""), getattr(subject, "name", "")
        )
    if group.grain:
        return _years(context, subject, group.grain) or dates.truncate(context, subject, group.grain)
    if group.part:
        return date_part(context, subject, group.part)
    return _bucket(scope, as_number(context, subject), group) if cuts else subject


def group_name(scope: Scope, group: Group) -> tuple[str, str]:
    """The result column's name, and a longer one for when two would clash."""
    if group.name is not None:
        return group.name, group.name
    cut = group.grain or group.part
    if not isinstance(group.column, str):
        return cut or "value", cut or "value"
    place = locate(scope.context.catalog, group.column, scope.root)
    name = place.field.name
    if cut:
        return cut, f"{name}_{cut}"
    if group.bucket_size or group.bucket_edges:
        name = f"{name}_from"
    owner = place.steps[-1].link.child_fields[0] if place.steps else place.field.source
    return name, f"{owner}.{name}"


def _years(context: Context, subject: Expr, grain: Grain) -> Derived | None:
    """Data that has nothing finer than years is grouped by their numbers."""
    axis = time_axis(context, subject) if grain == "year" else None
    if axis is None or axis.finest != "year":
        return None
    (fact,) = axis.parts
    state(context, fact)
    return Derived(year_number(subject, fact), fact.source, fact.field, "integer", "year")


def _bucket(scope: Scope, subject: Expr, group: Group) -> Bucket:
    if subject.type not in NUMERIC:
        raise Rejected(f"Buckets need numbers, not {subject.type} values.")
    scope.context.notes.add(
        "method", "A bucket is named by its lower edge, and ends just below the next edge."
    )
    if group.bucket_size is not None:
        if not 1e-12 <= group.bucket_size <= 1e15:
            raise Rejected("`bucket_size` must be between 1e-12 and 1e15.")
        return Bucket(subject, size=Decimal(repr(group.bucket_size)))
    edges = tuple(float(Decimal(edge)) for edge in group.bucket_edges or ())
    if not 1 <= len(edges) <= MAX_BUCKET_EDGES or any(low >= high for low, high in pairwise(edges)):
        raise Rejected(f"`bucket_edges` needs 1 to {MAX_BUCKET_EDGES} numbers, in rising order.")
    return Bucket(subject, edges=edges)
