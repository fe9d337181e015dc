"""What the words around a name, and the other things that it names, say against one of its targets.

Each rule gives a further cost, or None where it has nothing to say. The first that speaks is taken.
"""

from collections.abc import Callable
from dataclasses import dataclass

from askproof.catalog.facts.names import says, time_units
from askproof.planners.builtin.lexicon import IN_VIEW
from askproof.planners.builtin.name_index import ROW_NOUNS
from askproof.planners.builtin.scan.senses import Scan
from askproof.planners.builtin.schema import Schema
from askproof.planners.builtin.search import CLOSE, GUESS, LOOSE, PARTIAL, SYNONYM
from askproof.planners.builtin.terms import Target
from askproof.planners.builtin.values import MAX_CATEGORIES
from askproof.planners.builtin.vocabulary import Words, is_plural, stems, word_set
from askproof.text.tokens import Token
from askproof.text.words import singular, words

_HIGH, _LOW = {"maximum", "high"}, {"minimum", "low"}
_EXTREMES = {"highest": _HIGH, "maximum": _HIGH, "lowest": _LOW, "minimum": _LOW}


@dataclass(frozen=True, slots=True)
class Naming:
    """The tokens `run`, which start `at` some place, taken for `target`. They may also mean the `others`."""

    scan: Scan
    at: int
    run: list[Token]
    target: Target
    others: list[Target]

    @property
    def schema(self) -> Schema:
        return self.scan.schema

    @property
    def text(self) -> str:
        return self.scan.text(self.run).lower()

    @property
    def name(self) -> Words:
        return self.schema.words(self.target)

    @property
    def is_plural(self) -> bool:
        last = self.run[-1].lower
        return singular(last) != last or last in ("people", "staff")

    @property
    def is_people(self) -> bool:
        return len(self.run) == 1 and not (word_set("people") | word_set("payers")).isdisjoint(
            stems(self.text)
        )

    @property
    def exact(self) -> list[Target]:
        return [one for one in self.others if one.cost <= 0.1 and one is not self.target]


def against(naming: Naming) -> float:
    schema, target = naming.schema, naming.target
    if target.source in schema.views:
        # A view called "Sales by Category" must not take over the question.
        return IN_VIEW if target.field else 0.3 if len(naming.run) == 1 or "_" in naming.text else 1.7
    if target.values:
        return 0 if target.op == "segment" else _value(naming)
    costs = (rule(naming) for rule in _RULES[schema.role(target)])
    return next((cost for cost in costs if cost is not None), 0)


def is_counted(scan: Scan, at: int) -> bool:
    """Whether "sales" are single ones, and not their amount."""
    is_single = scan.word(at) == "sale" or scan.word(at - 1) in (
        "many",
        "list",
        "expensive",
        "dearest",
        "cheapest",
    )
    return is_single or scan.word(at - 2) in ("number", "count")


def _value(n: Naming) -> float:
    schema, target, others = n.schema, n.target, n.others
    is_named = schema.variety(target) > MAX_CATEGORIES
    is_common = is_named and n.run[0].text.islower()
    if is_common and all(map(n.scan.roles, n.run)):
        return GUESS
    # A word that some remark happens to hold is seldom meant as a condition.
    if target.cost > 0.45 and n.name[-1] in ("note", "comment", "remark") and len(n.run) == 1:
        return GUESS
    labels = (
        [one for one in others if any(map(one.same, schema.label(one.source)))]
        if is_named and others[1:]
        else []
    )
    is_label_elsewhere = (
        labels and target not in labels and schema.variety(labels[0]) <= 5 * schema.variety(target)
    )
    # A flag says more than the same word as a value, and a category more than its part of that name.
    is_lesser = any(schema.role(one) == "flag" and not one.values and one.cost <= 0.2 for one in others)
    is_lesser |= "sub" in (target.field or "").lower() and any(
        one.values and "sub" not in (one.field or "").lower() for one in others
    )
    # "Dogs" are of that species, though some pet is called Dog.
    is_lesser |= is_common and any(one.values and schema.variety(one) <= 12 for one in others)
    # "Paid with a card" says how, and not whether.
    if n.text == "paid" and n.scan.word(n.at + 1) in ("with", "by", "via", "using"):
        return 0.8
    # How much was refunded is the `Refunded Amount`, and not the total of the rows in that state.
    amounts = (one for one in n.scan.senses[n.at] if one.term.role == "num" and one.cost < 1.4)
    if n.scan.word(1) == "much" and any(schema.is_money(one.term.target) for one in amounts):
        return LOOSE if schema.has_word(target, "states") else CLOSE * is_lesser
    return 1.2 * bool(is_label_elsewhere) + CLOSE * is_lesser


def _participle(n: Naming) -> float | None:
    """ "Shipped" is said of `shipped_date`, and not of the charge for shipping."""
    word = n.run[-1].lower
    if not word.endswith("ed") or word in n.name:
        return None
    # The "most reviewed" have the most reviews, whatever their score.
    if n.scan.word(n.at - 1) in ("most", "least") and n.schema.kind(n.target) == "rate":
        return GUESS
    is_event = any(n.schema.role(one) in ("date", "flag") and one.cost < 0.5 for one in n.others)
    is_of_rows = n.target.cost > 0.5 and any(n.schema.kind(one) == "table" for one in n.others)
    return 0.7 if is_event or is_of_rows else None


def _our_verb(n: Naming) -> float | None:
    """After "we", "pay" and "charge" are verbs, and hardly part of a name."""
    is_verb = n.scan.word(n.at - 1) == "we" and "verb" in n.scan.roles(n.run[0])
    return 0.8 if is_verb and n.target.cost > 0.3 else None


def _statistic(n: Naming) -> float | None:
    """ "The highest temperature" is the highest of each day's, where a day has several."""
    extreme = _EXTREMES.get(n.scan.word(n.at - 1))
    if extreme is None or not n.schema.has_word(n.target, "statistics"):
        return None
    if extreme.isdisjoint(n.name):
        return 0.6 * any(not extreme.isdisjoint(n.schema.words(one)) for one in n.others)
    return 0.4 - GUESS if n.name[0] in extreme and n.target.cost >= GUESS else None


def _rate_unsaid(n: Naming) -> float | None:
    """The "coverage" is `Coverage %`, where no other figure has the word and no total is asked for."""
    said = stems(n.text)
    is_rate = n.name[:-1] == said and n.name[-1] in ("rate", "percent", "ratio")
    is_added = n.is_plural or n.scan.word(n.at - 1) in ("total", "many", "much", "of")
    others = (
        one for one in n.others if one.field and one is not n.target and n.schema.role(one) in ("num", "flag")
    )
    is_alone = not any(said[-1] in n.schema.words(one) for one in others)
    return LOOSE - n.target.cost if is_rate and is_alone and not is_added and n.target.cost > LOOSE else None


def _thing_for_figure(n: Naming) -> float | None:
    """An "item" is a thing, though "items" may be how many. "Carts" are the rows, rather than their `cart_value`."""
    if n.target.cost >= SYNONYM and n.text in ("item", "product", "article"):
        return GUESS
    if n.target.metric and stems(n.run[0].text) == ("sale",) and is_counted(n.scan, n.at):
        return 0.6
    is_plural_too = n.text in words(n.target.field or "")
    if n.is_plural and n.target.cost > 0.25 and singular(n.text) in word_set("valued") and not is_plural_too:
        return 0.6 if n.schema.is_money(n.target) else GUESS * bool(n.schema.seconds(n.target))
    # "Deliveries" are not their `delivery_fee`, nor "defendants" their age.
    is_theirs = n.name[-1] in ("fee", "charge", "price", "cost") or n.schema.kind(n.target) == "rate"
    if n.is_plural and n.target.cost >= LOOSE and is_theirs and n.name[1:] and not is_plural_too:
        return GUESS * (n.name[-1] not in stems(n.text) and n.name[0] == singular(n.text))
    if n.is_people and n.is_plural and n.target.cost > 0.25 and n.schema.kind(n.target) == "number":
        return GUESS
    if n.is_plural and n.scan.word(n.at - 1) in ("most", "fewest") and says(n.text, "reading"):
        return GUESS * (n.schema.kind(n.target) == "rate")
    # "Ratings" are the rows of a table of that name, unless they are averaged.
    is_rows = n.is_plural and not n.scan.roles(n.scan.tokens[max(n.at - 1, 0)]) & {"agg", "extreme", "best"}
    is_own = n.schema.kind(n.target) == "rate" and n.name == n.schema.words(Target(n.target.source))
    return 0.6 if is_rows and is_own else None


def _other_figure(n: Naming) -> float | None:
    """ "Royalties" are not `Royalty %`, a "response rate" is no time, and `rating.value` is one rating of several."""
    schema, target = n.schema, n.target
    # Nor are "hires" the `days_to_hire`.
    is_end = n.is_plural and stems(target.field or "")[1:] == ("to", *stems(n.text))
    if schema.seconds(target) and (is_end or n.scan.word(n.at + len(n.run)) == "rate"):
        return GUESS
    if schema.kind(target) != "rate":
        return None
    # What was spent is neither `% Spent` nor the cost of one unit.
    is_percent = "%" in (target.field or "") or "percent" in n.name
    is_asked = any("share" in n.scan.roles(one) or one.lower == "rate" for one in n.scan.tokens)
    if n.text.startswith("spen") and not (is_percent and is_asked) and "spend" not in n.name:
        return GUESS
    kinds = [schema.kind(one) for one in n.others if one.source == target.source]
    if n.is_plural and is_percent and "amount" in kinds:
        return LOOSE
    return 0.6 if n.name[1:] == ("value",) and len(n.run) == 1 and kinds.count("rate") > 2 else None


def _metric_twice(n: Naming) -> float | None:
    """An implied metric that is only the total of a field of that name is the same thing twice."""
    is_implied = n.target.metric and n.target.metric not in n.schema.catalog.metrics
    return CLOSE if is_implied and any(one.same(n.schema.field_of(n.target)) for one in n.exact) else None


def _thing_for_flag(n: Naming) -> float | None:
    """ "Guests" are not those with `is_repeated_guest`, and "retweets" are rather in `retweet_count`."""
    if n.target.cost >= (PARTIAL if n.is_people else LOOSE if n.is_plural else GUESS):
        return GUESS
    # Nor is a "bill" `paperless_billing`.
    if n.target.cost > LOOSE and n.text not in n.name and n.scan.takes_noun(n.at):
        return GUESS
    # An "election" is rather `election_year` than whether someone was `elected`.
    if (
        n.text.endswith("ion")
        and n.text not in n.name
        and any(n.text in n.schema.words(one) for one in n.others)
    ):
        return LOOSE
    # The "time" of "dwell time" is not `on_time`.
    if (
        stems(n.target.field or "")[:2] == ("on", "time")
        and n.text == "time"
        and n.scan.word(n.at - 1) != "on"
    ):
        return GUESS
    is_figure = any(n.schema.role(one) == "num" and one.cost < 0.5 for one in n.others)
    return 0.4 if n.is_plural and is_figure else None


def _account(n: Naming) -> float | None:
    return GUESS if "account" in n.name and "account" not in stems(n.text) and n.schema.is_ledger else None


def _things_for_kinds(n: Naming) -> float | None:
    """ "Customers", "items" and "the top 5 businesses" are not their types."""
    is_each = n.scan.word(n.at - 1) in ("per", "each") and singular(n.text) in word_set("valued")
    if not (n.is_plural or is_each) or n.target.metric:
        return None
    is_ranked = n.scan.tokens[n.at - 1].kind == "number" and n.target.cost > 0.2 and n.target.cost != SYNONYM
    is_kind = n.name[-1] in word_set("grades") and (
        n.is_people or (is_ranked and n.name[-1] not in stems(n.text))
    )
    is_kind |= n.text in ("items", "things") and not {"kind", "type", "category"}.isdisjoint(n.name)
    is_thing = singular(n.text) in word_set("valued") | word_set("payments")
    is_kind |= n.schema.kind(n.target) == "year" and n.name[1:] == ("year",) and "year" not in stems(n.text)
    is_thing |= any(
        n.schema.kind(one) == "key" and n.schema.words(one)[:-1] == n.name[:-1] for one in n.others
    )
    is_unsaid = n.name[-1] in ("type", "status", "method") and n.name[-1] not in stems(n.text)
    return GUESS if is_kind or (is_thing and is_unsaid) else None


def _key(n: Naming) -> float | None:
    schema, target = n.schema, n.target
    # "Sales" are no `sales_order_number`, and "lines" no `line_no`.
    if (
        n.text in ("sales", "lines")
        and (n.text == "sales" or n.name[-1] == "number")
        and schema.kind(target) == "key"
    ):
        return GUESS
    # "The ids of templates" are their own, and not those that documents hold.
    link = schema.link_of(target) if any(one.lower == "of" for one in n.run) else None
    if link and not set(stems(n.run[-1].text)).isdisjoint(schema.words(Target(link.parent))):
        return 1.6
    # A name is meant before a code.
    named = [
        one
        for one in n.others
        if one.source == target.source and one.field and one.cost <= target.cost + CLOSE
    ]
    is_code = target.cost > 0.1 and n.name[-1] in ("id", "code", "key", "title")
    is_said = any(
        schema.words(one)[-1] in ("name", "description", *stems(n.text))
        and schema.words(one) != ("description",)
        and schema.role(one) == "dim"
        and one is not target
        for one in named
    )
    return CLOSE if is_code and is_said and n.name[-1] not in stems(n.text) else None


def _for_sale(n: Naming) -> float | None:
    """What is "for sale" has no `sold_date`."""
    return GUESS if (n.scan.word(n.at - 1), n.text) == ("for", "sale") else None


def _qualifier(n: Naming) -> float | None:
    """The first word of `order_source` is a poor name for it."""
    is_kind = n.name[-1] in ("category", "group", "grouping", "class")
    return 0.4 if LOOSE <= n.target.cost < LOOSE + 0.15 and not is_kind else None


def _rows_sooner(n: Naming) -> float | None:
    """ "Crashes" are the rows that they name, and not their `Crash Time`. Nor are "pages" a `page_load_time`."""
    schema, target, said = n.schema, n.target, stems(n.text)
    if not n.is_plural or target.cost < SYNONYM or not target.field or n.text in words(target.field):
        return None
    if schema.seconds(target):
        is_qualifier = n.name[0] == said[0] and bool(n.name[1:])
        return GUESS if is_qualifier and said[0] not in time_units() else None
    is_head = n.name[-1] == said[-1] and stems(target.field)[-2:-1] not in (("in",), ("of",))
    is_head |= n.name[-1] in word_set("generic") - word_set("spans") or schema.kind(target) == "key"
    is_head |= n.name[-1] != said[-1] and any(map(is_plural, words(target.field)))
    has_rows = any(schema.kind(one) == "table" and one.cost < 1.3 for one in n.others)
    return GUESS if has_rows and not is_head else None


def _others_counted(n: Naming) -> float | None:
    """ "Prisoners" are not the `Prisoner-on-Prisoner Assaults`."""
    spelt = words(n.target.field or "")
    is_other = len(spelt) > 2 and is_plural(spelt[-1]) and singular(n.text) in spelt and n.text not in spelt
    return GUESS if n.is_plural and is_other and n.target.cost >= SYNONYM else None


def _rows_and_a_verb(n: Naming) -> float | None:
    """ "Invoices paid" are some of the rows, and not their `Invoice Amount Paid`."""
    first = n.run[0].lower
    is_rows = is_plural(first) and singular(first) in n.schema.words(Target(n.target.source))
    return (
        GUESS
        if n.run[1:]
        and is_rows
        and first not in words(n.target.field or first)
        and n.schema.is_money(n.target)
        and first != "sales"
        else None
    )


def _cost_of_sales(n: Naming) -> float | None:
    """Sales are not the `Cost of Sales`."""
    is_cost = "cost" in n.name and n.name[-1] in ("sale", "revenue") and n.target.cost >= SYNONYM
    return GUESS if is_cost and "cost" not in n.text and "cog" not in n.text else None


def _net_of_tax(n: Naming) -> float | None:
    """ "Net sales" are not a `Total` that has the tax in it."""
    field = n.schema.field_of(n.target) if n.text.startswith("net ") else None
    if field is None or "net" in n.schema.words(field):
        return None
    net = n.schema.named(field.source, ["subtotal", "sub total", "net total"])
    return GUESS if net and not net.same(field) else None


def _margin(n: Naming) -> float | None:
    """A margin is the profit only where it is an amount."""
    return (
        GUESS
        if n.text.startswith("profit")
        and "margin" in n.name
        and "margin" not in n.text
        and n.schema.kind(n.target) == "rate"
        else None
    )


def _table_too(n: Naming) -> float:
    schema, target = n.schema, n.target
    is_label = schema.role(target) == "dim" and (len(schema.tables) > 1 or schema.identifies(target))
    return 0.3 * any(
        schema.kind(one) == "table" and (one.source != target.source or is_label) for one in n.exact
    )


def _other_rows(n: Naming) -> float | None:
    schema, target = n.schema, n.target
    # Among linked tables, "entries" are the rows at the bottom.
    if (
        " ".join(stems(n.text)) in ROW_NOUNS
        and len(schema.tables) < 20
        and schema.catalog.children(target.source)
    ):
        return 0.4
    # In "average weekly sales", the week is what they are averaged over.
    is_periodic = bool(n.run[1:]) and "periodic" in n.scan.roles(n.run[0])
    if is_periodic and (n.scan.word(n.at - 1) == "average" or n.text.endswith(" sales")):
        return GUESS * (not schema.contents.grain(target.source) or not schema.key(target.source))
    # "Lines" are those of `line_of_business`.
    if n.text == "lines" and any(schema.kind(one) == "text" and one.cost < LOOSE for one in n.others):
        return LOOSE
    # Those who were "injured" are not all the crashes.
    if n.text.endswith("ed") and target.cost >= SYNONYM and stems(n.text)[-1] not in n.name:
        return GUESS
    # The rows of `order_items` are no products.
    if n.text.startswith("product") and target.cost >= SYNONYM and says(target.source, "line"):
        return GUESS
    # "Riders" are those with a `rider_id`, and not the rides. Nor are "schools" the `school_results`.
    keys = (one for one in n.others if one.source == target.source and schema.kind(one) == "key")
    is_agent = target.cost >= LOOSE or (target.cost > 0.1 and n.text.endswith("ers"))
    is_agent |= n.name[-1] in ("result", "stat", "statistic") and n.name[-1] not in stems(n.text)
    if is_agent and any(stems(n.text)[-1] in schema.words(one) and not schema.is_unique(one) for one in keys):
        return 0.8
    # "Employees who left" are not all the rows of `employee_attrition`.
    named = (one for token in n.run for one in schema.lexicon.match(stems(token.text)))
    flags = (
        one
        for one in named
        if one.source == target.source and one.cost < LOOSE and schema.role(one) == "flag"
    )
    return GUESS if target.cost > 0.3 and len(n.run) > 1 and any(flags) else None


def _field_too(n: Naming) -> float:
    """In a table called `sales` or `campaigns`, a column of that name says more than the rows do."""
    schema, target, exact = n.schema, n.target, n.exact
    own = (one for one in exact if one.source == target.source and one.field)
    has_own = any(
        schema.role(one) != "dim" or (len(schema.tables) == 1 and not schema.identifies(one)) for one in own
    )
    labelled = (one for one in n.others if schema.kind(one) == "table" and schema.label(one.source))
    is_bridge = (
        target.cost > 0.1
        and not schema.label(target.source)
        and any(one.cost <= target.cost for one in labelled)
    )
    # In a table of `salaries`, "salary" is the figure, whatever its unit.
    figures = (one for one in n.others if one.source == target.source and schema.role(one) == "num")
    has_own |= not n.is_plural and says(n.text, "money") and any(one.cost < LOOSE for one in figures)
    is_lesser = target.cost > 0 and any(not one.field and not one.metric for one in exact)
    return 0.5 * has_own + 0.4 * is_bridge + 0.3 * is_lesser


_RULES: dict[str, tuple[Callable[[Naming], float | None], ...]] = {
    "num": (
        _participle,
        _rows_sooner,
        _others_counted,
        _rows_and_a_verb,
        _net_of_tax,
        _cost_of_sales,
        _margin,
        _things_for_kinds,
        _our_verb,
        _statistic,
        _rate_unsaid,
        _thing_for_figure,
        _other_figure,
        _metric_twice,
        _key,
        _table_too,
    ),
    "flag": (_thing_for_flag, _table_too),
    "dim": (_account, _rows_sooner, _things_for_kinds, _key, _qualifier, _table_too),
    "date": (_for_sale, _key, _qualifier, _table_too),
    "table": (_account, _other_rows, _field_too),
}
