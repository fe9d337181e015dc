"""What the planner asks of the catalog: its fields and dates, which tables hold sales, and how each is said."""

from functools import cached_property, lru_cache

from askproof.catalog.catalog import Catalog
from askproof.planners.builtin.row_dates import RowDates
from askproof.planners.builtin.search import PARTIAL
from askproof.planners.builtin.terms import Target
from askproof.planners.builtin.things import Things
from askproof.planners.builtin.vocabulary import YIELDING, Words, keywords, stems, word_list, word_set
from askproof.spec.probe import Probe
from askproof.text.tokens import tokenize
from askproof.text.words import words

_NAMELESS = (("value",), ("total",))


class Schema(Things):
    def __init__(self, catalog: Catalog, probe: Probe, *, as_stored: bool = False) -> None:
        super().__init__(catalog, probe, as_stored=as_stored)
        self.time = RowDates(self)
        self._say = lru_cache(maxsize=4096)(self._spoken)

    def is_goods(self, target: Target) -> bool:
        """By its name, or as a table with prices that the sales point at."""
        if self.has_word(target, "goods"):
            return True
        is_above = self.sales and target.source != self.sales and self.is_above(target.source, self.sales)
        return bool(is_above and not target.field and self.named(target.source, ["price", "unit price"]))

    def is_outlay(self, source: str) -> bool:
        """Whether a source's money goes out, as it does where there is a budget for it and no revenue."""
        is_budgeted = any("budget" in self.words(one) for one in (Target(source), *self.fields(source)))
        return self.catalog.facts.is_spent(source) or (is_budgeted and not self.revenue)

    @cached_property
    def is_ledger(self) -> bool:
        """Whether an account is a heading in the books, and no customer."""
        tables = self.tables[:16]
        names = (*map(Target, tables), *(one for table in tables for one in self.fields(table)))
        return any(self.has_word(one, "ledgers") for one in names)

    def noun(self, source: str) -> str:
        """What a source's rows are called. A lone file's name, such as `bank_full`, may be no word for them."""
        name = self.say(Target(source))
        if self.own_figure(source):
            return f"rows of {name}" if len(self.tables) > 1 else "rows"
        return name if len(self.tables) > 1 or name.endswith("s") or not name.isascii() else "rows"

    @cached_property
    def revenue(self) -> list[Target]:
        # `Net` may be the revenue, but `Net Migration` is not.
        found = [
            one for one in self.figures("revenue", "sale") if one.cost < 1 or self.has_word(one, "sales")
        ]
        found = [one for one in found if one.cost < found[0].cost + 0.2]
        return [one for one in found if one.cost < PARTIAL or not self.total_over(one)]

    def total_over(self, part: Target) -> Target | None:
        """The one total of the same kind that is at least a field in every row."""
        found = [
            one
            for one in (self.fields(part.source, "num") if part.field else ())
            if not {"total", "all"}.isdisjoint(self.words(one))
            and not one.same(part)
            and (self.is_money(one), self.seconds(one)) == (self.is_money(part), self.seconds(part))
            and self.contents.bounds(one, part)
        ]
        return found[0] if len(found) == 1 else None

    @cached_property
    def sales(self) -> str | None:
        """The source that verbs such as "bought" and "sold" speak of."""
        named = [one for one in self.tables if self.has_word(Target(one), "sales")]
        sold = [one for one in self.tables if self.named(one, ["unit sold", "quantity sold"])]
        return next(iter([one.source for one in self.revenue] or named or sold), None)

    @cached_property
    def quantity(self) -> Target | None:
        implied = self.catalog.facts.implied("revenue")
        if implied and implied.quantity and implied.source == self.sales:
            return Target(implied.source, implied.quantity)
        if self.sales is None:
            return None
        numbers = (one for one in self.fields(self.sales, "num") if not self.is_money(one))
        sold = [one for one in numbers if self.words(one)[-1] == "sold"]
        return self.named(self.sales, word_list("quantities")) or (sold[0] if len(sold) == 1 else None)

    @cached_property
    def main_tables(self) -> list[str]:
        """The sources that a question is likeliest to be about: those of sales, then those that point at most."""
        return sorted(self.tables[:50], key=lambda one: (one != self.sales, -len(self.above(one))))

    def say(self, target: Target) -> str:
        """Words that name this and nothing else."""
        if target.via:
            return f"{self.say(target.via)} {self._say(target.source, target.field, None, False)}"
        return self._say(target.source, target.field, target.metric, True)

    def _spoken(self, source: str, field: str | None, metric: str | None, qualified: bool) -> str:
        long = self.catalog.long_form(source)
        if (
            long
            and long.long in self.long_forms
            and long.wide == source
            and (field is None or field in self.catalog.field_names(long.long))
        ):
            return self._say(long.long, field, metric, qualified)
        target, name = Target(source, field, metric), metric or field or source
        if field and target.same(self.own_figure(source)) and self.words(target) in _NAMELESS:
            return self._say(source, None, None, False)
        if field is None and metric is None:
            name = self.long_forms[source].wide if source in self.long_forms else name
            name = name.partition("_by_")[0]
            shared = words(name)[: self.lexicon.prefix]
            name = (
                " ".join(word for word in words(name)[len(shared) :] if word not in word_set("glue")) or name
            )
        plain = " ".join(words(name)) if name.isascii() else name
        said: Words = stems(plain)
        tokens = tokenize(plain)
        is_plain = plain in ("amount", "quantity") or (
            all(one.kind == "word" for one in tokens)
            and all(
                one.role in YIELDING - {"filler", "ask", "sort", "verb", "list", "again"}
                for one in keywords().get(plain, ())
            )
        )
        matched = [
            one for one in self.lexicon.match(said) if one.source not in self.views or one.same(target)
        ]
        if not is_plain or not any(one.same(target) and one.cost < 0.2 for one in matched):
            plain = f'"{metric or field or name}"'
        twins = [
            one
            for one in matched
            if one.cost < 0.35 and one.source != source and one.field and one.source in self.tables
        ]
        return f"{self._say(source, None, None, False)} {plain}" if field and twins and qualified else plain
