"""A total, an average or another aggregate of one number."""

from askproof.catalog.facts.name_roles import role_by_name
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.implied.ranks import OF_SPEED
from askproof.planners.builtin.operands import operand, series_names
from askproof.planners.builtin.reading import Json, Measure
from askproof.planners.builtin.search import GUESS, Unreadable
from askproof.planners.builtin.terms import Target, Term
from askproof.spec.requests import as_dict

# A year's "high" is the highest of its days'.
_EXTREMES = {"high": "max", "low": "min"}
AGGREGATES = {
    "sum": "total",
    "avg": "average",
    "median": "median",
    "max": "maximum",
    "min": "minimum",
    "stddev": "standard deviation of",
    "variance": "variance of",
}


def total(draft: Draft, number: Target, term: Term) -> Measure:
    return aggregate(draft, Term("num", targets=(number,)), "sum", term)


def aggregate(draft: Draft, subject: Term, function: str, term: Term) -> Measure:
    """`subject` is a field, a metric or arithmetic on each row. With no `function`, it takes the usual one."""
    schema = draft.schema
    overall = draft.take("overall", "how the figure is aggregated") if not function else None
    # "The rate last month, average."
    if (
        not function
        and not overall
        and [one.meaning for one in draft.all("agg")] in (["avg"], ["median"])
        and not draft.first("figure", "rank")
    ):
        overall = draft.take("agg", "how the figure is aggregated")
    function = function or (overall.meaning if overall else "")
    target = subject.target if subject.role != "figure" else None
    draft.measured += [field for field in [target and schema.field_of(target)] if field]
    # To "sell for more" is to fetch a higher price.
    if any(
        one.role in ("more", "compare") and draft.scan.word(one.start - 1) == "for" for one in draft.names
    ):
        function = function or "avg"
    if target and target.metric:
        named = schema.metric(target).metric
        own = function in ("", "sum", named.aggregation)
        metric: Json = {"metric": target.metric} | ({} if own else {"aggregation": function})
        words = schema.say(target) if own else f"{_said(function, term)} {schema.say(target)}"
        adds_up = own and named.aggregation in ("sum", "count", "count_distinct")
        name = target.metric if own else f"{function}_{target.metric}"
    else:
        number = operand(draft, subject)
        function = function or _usual(draft, subject, target)
        if target and schema.role(target) == "date" and function not in ("min", "max"):
            raise Unreadable
        if target and function == "sum" and schema.kind(target) == "rate" and not schema.seconds(target):
            draft.path.pay(0.5)
        # "Total overdue" is an amount, and not all the days by which it is.
        is_lateness = (
            target and schema.seconds(target) and subject.text.lower() in ("overdue", "late", "past due")
        )
        draft.path.pay(GUESS * bool(is_lateness and function == "sum"))
        metric = {"metric": number.column, "aggregation": function}
        words, adds_up = f"{_said(function, term)} {number.words}", function == "sum"
        words = (
            number.words
            if number.words.startswith(f"{_said(function, term)} ") and function in ("avg", "sum")
            else words
        )
        name = f"{function}_{target.field if target else number.unit + 's' if number.unit else 'value'}"
    if target and function == "sum" and (sold := _as_revenue(draft, target)):
        metric["filter"] = sold
    if function == "percentile":
        metric["percentile"], name = term.number, f"p{term.number}{name.removeprefix(function)}"
    source = target.home if target else number.source
    return Measure(
        source=source, metric=metric, name=name, about=target, adds_up=adds_up, words=words, said=term.spans
    )


def _as_revenue(draft: Draft, target: Target) -> Json | None:
    """Units sold are those of the rows that revenue counts, where its definition leaves some out."""
    schema = draft.schema
    is_sold = any(
        one.lower in ("sold", "sell", "sells", "selling", "bestselling", "bought")
        for one in draft.scan.tokens
    ) or (
        any(one.role == "per" for one in draft.names)
        and any(one.targets and one.target.metric for one in draft.names)
    )
    revenue = (
        next((one for one in schema.revenue if one.metric in schema.catalog.metrics), None)
        if is_sold
        else None
    )
    rule = schema.metric(revenue).metric.filter if revenue and target.same(schema.quantity) else None
    if rule is None or revenue is None:
        return None
    draft.note(f"Units sold are counted over the same rows as {revenue.metric}.")
    return as_dict(rule)


def _said(function: str, term: Term) -> str:
    return AGGREGATES.get(function) or f"{term.number}th percentile of"


def _usual(draft: Draft, subject: Term, target: Target | None) -> str:
    """How a number is aggregated when the question does not say."""
    schema = draft.schema
    kind = schema.kind(target) if target else "rate" if subject.meaning == "between" else "amount"
    kind = _of_series(draft, target) or kind
    # "Lead time" is how long each one takes, where "days" would be added up.
    last = draft.scan.word(max(subject.spans, default=-1))
    if (target and schema.seconds(target) and last in ("time", "times")) or last in ("score", "rating"):
        kind = "rate"
    is_typical = any(one.text.lower() in (*OF_SPEED, "faster", "slower", "quicker") for one in draft.names)
    is_typical &= not draft.first("growth")
    is_typical |= subject.text.lower().startswith(("average", "lead time"))
    # "What does a nurse make" is of one of them.
    is_typical |= draft.scan.word(1) == "does" and draft.scan.word(2) in ("a", "an")
    if (extreme := _EXTREMES.get(subject.text.lower())) and not draft.first("group", "trend"):
        return draft.path.choose([(0, extreme), (0.1, "avg")])
    # Peaks are never added, but the hours of a "peak" tariff are.
    if (
        target
        and subject.text.lower().startswith("peak")
        and not any("off" in schema.words(one) for one in schema.fields(target.source))
    ):
        return draft.path.choose([(0, "max"), (0.1, "avg")])
    if is_typical or any(one.meaning == "drivers" for one in draft.all("analysis")):
        return "avg"
    if draft.first("duration") and not draft.first("share"):
        return draft.path.choose([(0, "avg"), (0.1 if draft.first("amount") else GUESS, "sum")])
    # "How much discount" asks for money, which a fraction is not.
    is_fraction = kind == "rate" and target and not schema.is_money(target) and not schema.seconds(target)
    draft.path.pay(GUESS * bool(is_fraction and draft.first("amount")))
    if kind == "rate" and any(
        one.unit == "adjective" and one.meaning == "desc" and "expensive" in one.text
        for one in draft.all("rank")
    ):
        return draft.path.choose([(0, "avg"), (0.1, "max")])
    if kind == "rate" and not (target and schema.seconds(target)):
        return "avg"
    if kind == "rate":
        return draft.path.choose(
            [
                (0, "avg"),
                (
                    0.15
                    if target
                    and not draft.first("duration", "scale")
                    and not schema.has_word(target, "statistics")
                    else GUESS,
                    "sum",
                ),
            ]
        )
    if kind in ("amount", "level"):
        is_personal = (
            target is not None
            and schema.has_word(target, "earnings")
            and {"total", "gross", "net"}.isdisjoint(schema.words(target))
        )
        # The cheapest is not the one with the least business.
        is_priced = any(
            one.text.lower().endswith(("cheapest", "expensive", "priciest")) for one in draft.names
        )
        if is_priced or (
            is_personal and (draft.first("more") or any(one.unit == "adjective" for one in draft.all("rank")))
        ):
            return "avg"
        return draft.path.choose(
            [
                (0.05 * is_personal, "sum"),
                (0 if is_personal else 0.5 if _may_be_averaged(draft, target) else GUESS, "avg"),
            ]
        )
    return draft.path.choose([(0, "sum"), (0.05, "avg")])


def _of_series(draft: Draft, figure: Target | None) -> str:
    """The name or the unit of a series may say whether it is a rate."""
    is_open = figure and draft.schema.kind(figure) in ("number", "amount")
    kinds = {*map(role_by_name, series_names(draft, figure))} if figure and is_open else ()
    return "rate" if "rate" in kinds else "amount" if "amount" in kinds else ""


def _may_be_averaged(draft: Draft, target: Target | None) -> bool:
    """Groups of single things may be compared by their averages. The periods of a series are added."""
    is_series = target is not None and (
        draft.schema.contents.grain(target.source) or target.source in draft.schema.long_forms
    )
    is_total = sum(one.role == "period" for one in draft.names) > 1
    is_total |= any(one.role in ("grain", "top") for one in draft.names) or bool(
        target and target.same(draft.schema.quantity)
    )
    return not is_series and not is_total and draft.first("more", "rank", "versus") is not None
