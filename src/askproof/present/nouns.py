"""What a source's rows and fields are called, and their units, in English or Chinese."""

from collections.abc import Callable, Hashable, Mapping
from typing import TypeVar

from askproof.catalog.catalog import Catalog, Field
from askproof.catalog.facts.names import says
from askproof.catalog.facts.rows import noun_of
from askproof.catalog.facts.scales import Factor, plain_unit, product_unit, shared_unit
from askproof.gate.resolve_field import locate
from askproof.gate.wording import InWords, describe_operand
from askproof.present.names import translated
from askproof.spec.display import is_label_name, is_scaled
from askproof.spec.errors import AskproofError
from askproof.spec.plans import INNER_SOURCE
from askproof.spec.requests import Arithmetic
from askproof.spec.values import TEMPORAL
from askproof.text.labels import is_plural, one_of, owner_of, plural, rows_noun, source_words, spoken

T = TypeVar("T")
AGGREGATIONS = {
    "sum": ("total {}", "{}合计"),
    "avg": ("average {}", "平均{}"),
    "median": ("median {}", "{}中位数"),
    "min": ("minimum {}", "最低{}"),
    "max": ("maximum {}", "最高{}"),
    "stddev": ("sample standard deviation of {}", "{}的样本标准差"),
    "variance": ("sample variance of {}", "{}的样本方差"),
}
SIGNS = {
    "add": ("{} plus {}", "{}加{}"),
    "subtract": ("{} minus {}", "{}减{}"),
    "multiply": ("{} × {}", "{}×{}"),
    "divide": ("{} divided by {}", "{}除以{}"),
    "coalesce": ("{} or else {}", "{}（无值时取{}）"),
    "round": ("{} rounded to {} decimals", "{}（保留{}位小数）"),
}


class Nouns:
    """`inner` names the columns of the query that this one reads, if it reads one."""

    def __init__(
        self, catalog: Catalog, source: str, inner: Mapping[str, str] | None, *, chinese: bool
    ) -> None:
        self.catalog, self.source, self._inner, self.chinese = catalog, source, inner, chinese

    def find(self, name: object) -> Field | None:
        if not isinstance(name, str) or self._inner is not None:
            return None
        try:
            return locate(self.catalog, name, self.source).field
        except AskproofError:
            return None

    def column(self, source: str, name: str) -> str:
        return self._remembered(
            source, name, None, lambda: translated(self._column(source, name), self.chinese)
        )

    def _remembered(self, source: str, name: str, use: Hashable, find: Callable[[], T]) -> T:
        """The words for one use of a field rest on the catalog alone, so they are found once."""
        if self._inner is not None or self.catalog.known_field(source, name) is None:
            return find()
        return self.catalog.facts.table(source).remember(
            ("words", name, use, self.source, self.chinese), find
        )

    def _column(self, source: str, name: str) -> str:
        """Another source's field takes that source's noun where its own name does not say enough."""
        if self._inner is not None:
            return self._inner[name] if name in self._inner else spoken(name)
        if source == INNER_SOURCE and source not in self.catalog.sources:
            return spoken(name)
        if label := self.catalog.defined.field(source, name).label:
            return label
        said, things = spoken(name), source_words(source)
        noun = one_of(things)
        # `amt` beside `amount` must not read as the same field.
        if any(one != name and spoken(one) == said for one in self.catalog.field_names(source)):
            return name
        if (
            said.endswith((" on", " at"))
            and (field := self.find(f"{source}.{name}"))
            and field.type in TEMPORAL
        ):
            return f"{said[:-3]} date"
        if said.lower() in ("name", "full name", "title") and (is_plural(things) or source != self.source):
            return noun
        is_vague = said.lower() in ("id", "type", "code", "date", "description") or name in self._own_fields(
            source
        )
        is_other = things != source_words(self.source)
        return f"{noun} {said}" if is_other and is_vague and noun not in said else said

    def _own_fields(self, other: str) -> tuple[str, ...]:
        return () if other == self.source else tuple(self.catalog.field_names(self.source))

    def operand(self, operand: object) -> str:
        if isinstance(operand, Arithmetic):
            sides = [
                f"({self.operand(one)})" if isinstance(one, Arithmetic) else self.operand(one)
                for one in (operand.left, operand.right)
            ]
            return SIGNS[operand.op][self.chinese].format(*sides)
        if not isinstance(operand, str):
            return describe_operand(operand, InWords(self.source))  # type: ignore[arg-type]
        field = self.find(operand)
        return self.column(field.source, field.name) if field else self.column(self.source, operand)

    def things(self, source: str) -> str:
        """What a source's rows are, in the plural."""
        said = source_words(source)
        if self.chinese:
            said = translated(said, True)
            return said if not said.isascii() else "记录"
        facts = self.catalog.facts
        if (
            source not in self.catalog.sources
            or not (probe := facts.table(source).probe)
            or probe.is_large(source)
        ):
            return rows_noun(source) or "rows"
        if (lines := facts.lines(source)) and one_of(said) == lines.noun:
            return f"{lines.noun} lines"
        if noun := rows_noun(source):
            return noun
        key = facts.row_key(source)
        noun = noun_of(key[0]) if len(key) == 1 and facts.role(source, key[0]) == "key" else ""
        # `StuID` numbers the rows of `student`.
        whole = source_words(source)
        return plural(whole if whole.startswith(noun) and " " not in whole else noun) if noun else "rows"

    def is_figure(self, source: str, name: str) -> bool:
        """Whether a field's numbers measure something. Codes and years are written as they are stored."""
        field = self.find(f"{source}.{name}")
        if field is None or is_label_name(name):
            return False
        role = self.catalog.facts.role(field.source, field.name)
        is_money = role != "year" and says(name, "money", "price")
        return role in ("amount", "level", "rate") or is_money or field.type != "integer"

    def is_year(self, field: Field | None) -> bool:
        if field is None or field.type != "integer":
            return False
        return self.catalog.facts.role(field.source, field.name) == "year"

    def unit(self, source: str, name: str) -> str:
        return self.unit_of(self.find(f"{source}.{name}"), None)

    def scaled_unit_of(self, operand: object) -> str:
        """Cents times a quantity, or less other cents, are cents still."""
        unit = self._factor(operand)
        return unit if isinstance(unit, str) and is_scaled(unit) else ""

    def _factor(self, operand: object) -> Factor:
        if isinstance(operand, int | float):
            return operand
        if not isinstance(operand, Arithmetic):
            field = self.find(operand)
            return (self._scaled_field(field) or plain_unit(field.name)) if field else None
        left, right = self._factor(operand.left), self._factor(operand.right)
        if operand.op in ("add", "subtract"):
            return shared_unit([left, right])
        return product_unit(left, right, divides=operand.op == "divide")

    def _scaled_field(self, field: Field) -> str:
        unit = self.catalog.facts.scaled_unit(field.source, field.name)
        if unit or (derivation := self.catalog.defined.derivation(field.source, field.name)) is None:
            return unit
        return Nouns(self.catalog, field.source, None, chinese=False).scaled_unit_of(derivation.expression)

    def unit_of(self, field: Field | None, how: str | None) -> str:
        if field is None or how in ("count", "count_distinct", "variance"):
            return ""
        if said := self._scaled_field(field) or field.written_unit:
            return said
        unit = self.catalog.facts.unit(field.source, field.name)
        # A column named for a percentage may hold fractions, so only a declared one gets the sign.
        if (
            unit is None
            or unit.standing == "suggested"
            or (unit.kind == "percent" and unit.standing != "declared")
        ):
            return ""
        return plural(unit.name) if unit.kind == "time" else unit.name if unit.kind != "other" else ""


def named_thing(label: str) -> str:
    """What a field's values stand for: "brand" for "brand name", and "invoice" for "invoice number"."""
    document = label.removesuffix(" number")
    if document != label and says(document.rpartition(" ")[2], "document"):
        return document
    return owner_of(label) or label
