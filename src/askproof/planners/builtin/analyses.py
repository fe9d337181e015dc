"""Questions that an analysis or a computation answers: "why", "how did we do", "forecast", "correlation"."""

import re
from collections.abc import Callable
from dataclasses import replace

from askproof.planners.builtin import implied
from askproof.planners.builtin.aggregation import grouped
from askproof.planners.builtin.compare import COMPARING, with_sides
from askproof.planners.builtin.conditions import tests_of
from askproof.planners.builtin.describe import describe
from askproof.planners.builtin.dimensions import dimension
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.main_numbers import main_number
from askproof.planners.builtin.measures import measure, named_apart
from askproof.planners.builtin.operands import as_term, numbers
from askproof.planners.builtin.outputs import figures
from askproof.planners.builtin.reading import Json, Reading
from askproof.planners.builtin.request import all_of, request_of
from askproof.planners.builtin.search import GUESS, Unreadable
from askproof.planners.builtin.terms import Target, Term
from askproof.spec.calendar import STEPS

_AHEAD = re.compile(r"next(?:_(\d+))?_(day|week|month|quarter|year)s?")
_OF_ONE_FIGURE = ("drivers", "change", "trend", "anomalies", "forecast")
_MONTHS = {"month": 1, "quarter": 3, "year": 12}


def analysis_asked(draft: Draft) -> str | None:
    if (word := draft.first("analysis")) and not _asks_for_reasons(draft, word):
        draft.mark(word, f"the analysis '{word.meaning}'")
        return word.meaning
    rank = draft.first("rank")
    if (
        draft.first("share")
        and rank
        and rank.of
        and rank.meaning == "desc"
        and rank.parts[1].role == "percent"
    ):
        return "concentration"
    # "West vs east" names no figure, so the main ones are compared.
    is_bare = all(
        one.role in ("cond", "versus", "contrast", "and", "in", "ask", "have") for one in draft.terms
    )
    is_plain = draft.schema.revenue and not draft.known and not draft.schema.time.yearly(draft.sources[0])
    return "compare" if is_bare and is_plain and draft.first("versus") and draft.first("cond") else None


def _asks_for_reasons(draft: Draft, word: Term) -> bool:
    """Where a field gives each row's reason, "why do we lose deals" is a count by it."""
    schema = draft.schema
    if word.text.lower() != "why" or draft.first("growth", "figure", "num") or draft.known:
        return False
    fields = (one for source in draft.sources for one in schema.fields(source, "dim"))
    if not (reasons := [one for one in fields if schema.has_word(one, "reasons")]):
        return False
    reason = Term("dim", word.spans, targets=(draft.pick(reasons),))
    draft.swap(word, Term("breakdown"))
    draft.terms.append(Term("group", word.spans, "by", of=reason))
    return True


def continued(previous: Reading) -> str | None:
    """The analysis that a follow-up goes on with. Those with periods or sizes of their own are asked anew."""
    name = previous.other[0].get("analysis") if previous.other else None
    return name if name in ("trend", "anomalies", "drivers") else None


def analysis(draft: Draft, name: str, previous: Reading | None) -> Reading:
    """After another question, "why did that change" is of its figure, its conditions and its periods."""
    for term in draft.all("analysis"):
        draft.mark(term, f"the analysis '{name}'")
    if (
        name == "change"
        and not draft.first("growth")
        and not any(one.role == "period" for one in draft.names)
    ):
        name = "drivers" if any(one.role == "flag" for one in draft.names) else name
    # "Why are people stopped" asks for reasons, and not about a change.
    is_timeless = not previous and not any(one.role in ("period", "growth", "more") for one in draft.names)
    draft.path.pay(GUESS * (name == "change" and is_timeless and draft.scan.word(0) in ("why", "what")))
    extra = _TAKEN_FIRST[name](draft) if name in _TAKEN_FIRST else {}
    if name in _OF_ONE_FIGURE and not draft.first("figure", "num"):
        outcome = [
            one
            for one in draft.all("cond")
            if one.meaning == "flag" or (name == "drivers" and one.meaning == "value")
        ]
        for term in outcome[:1]:
            draft.swap(term, Term("figure", term.spans, "rate", of=term))
    for step in implied.STEPS:
        step(draft)
    counted = [
        Term("figure", one.spans, "count", of=one)
        for one in draft.all("table", "dim")[:1]
        if name not in ("overview", "basket", "cohorts", "concentration")
        and (one.role == "table" or draft.schema.kind(one.target) == "key")
    ]
    said = figures(draft) or counted
    if not said and name in _OF_ONE_FIGURE and not (previous and previous.measures):
        said = [_unnamed_figure(draft, name)]
    measures = named_apart([measure(draft, one) for one in said], [])
    source = (
        measures[0].source
        if measures
        else draft.schema.sales or draft.schema.lowest(draft.sources) or draft.sources[0]
    )
    dimensions = grouped(draft, source) + [dimension(draft, one, source) for one in draft.all("grain")]
    reading = Reading(
        source=source,
        measures=tuple(measures),
        dimensions=tuple(dimensions),
        tests=tuple(tests_of(draft, draft.all("cond"), source)),
    )
    if previous and previous.measures:
        kept = [replace(one, said=()) for one in previous.tests]
        kept = [
            one for one in kept if not any(one.about and one.about.same(new.about) for new in reading.tests)
        ]
        reading = replace(
            reading,
            source=(source := source if measures else previous.source),
            measures=reading.measures or (replace(previous.measures[0], said=()),),
            tests=(*kept, *reading.tests),
            sides=tuple(replace(one, said=()) for one in previous.sides if name in ("change", "compare")),
        )
    for term in draft.all("table"):
        if name == "overview" or draft.schema.is_above(term.target.source, source):
            draft.mark(term, f"the rows of {term.target.source}")
    return _BUILDERS.get(name, _analysis)(draft, reading, name, extra)


def _unnamed_figure(draft: Draft, name: str) -> Term:
    """Revenue, where there is any. Otherwise it is a guess."""
    schema = draft.schema
    usual = [
        replace(one, cost=0)
        for one in schema.revenue[:1] or main_number(draft.schema, draft.sources[0])
        if name != "drivers"
    ]
    flags = [one for at in draft.sources[:2] for one in schema.fields(at, "flag") if name == "drivers"]
    rows = [Target(draft.sources[0], cost=GUESS + 1 if usual else 0.5)] * (name != "drivers")
    term = as_term(
        draft, draft.pick([*usual, *rows, *draft.guessed([*flags, *numbers(draft)])], "it names no figure")
    )
    return (
        term
        if term.role == "num"
        else Term("figure", meaning="rate" if term.role == "flag" else "count", of=term)
    )


def _analysis(draft: Draft, reading: Reading, name: str, extra: Json) -> Reading:
    if any(one.per for one in reading.measures):
        raise Unreadable
    request: Json = {"kind": "analysis", "analysis": name, **extra}
    if name in ("compare", "change"):
        reading = _with_period(draft, reading, request)
    elif name == "trend":
        draft.take("growth", "the direction")
    draft.take("trend", "over time")
    grains = [one for one in reading.dimensions if one.grain in STEPS]
    others = [group["column"] for one in reading.dimensions if one not in grains for group in one.groups[:1]]
    if (others and name in ("trend", "anomalies", "forecast", "compare", "cohorts", "overview")) or len(
        grains
    ) > 1:
        raise Unreadable("it looks at one series, and not at one for each group")
    if grains and request.setdefault("grain", grains[0].grain) != grains[0].grain:
        own, said = _MONTHS.get(request["grain"], 0), _MONTHS.get(grains[0].grain, 99)
        if own < said:
            raise Unreadable(f"the forecast is asked for in {request['grain']}s")
        request |= {"grain": grains[0].grain, "horizon": request["horizon"] * own // said}
    named = [one.target.source for one in draft.all("table")] if name == "overview" else []
    given = {
        "source_name": named[0] if named else reading.source if reading.measures else None,
        "metrics": [one.metric | ({"name": one.name} if one.fraction else {}) for one in reading.measures],
        "filter": all_of(reading.tests),
        "group_by": others,
    }
    request |= {key: value for key, value in given.items() if value}
    return replace(reading, other=(request, _sentence(draft, reading, name, request)))


def _with_period(draft: Draft, reading: Reading, request: Json) -> Reading:
    """The two periods or segments that are set against each other."""
    periods = [one for one in reading.tests if one.period and not one.values]
    if len(periods) == 1 and "/" not in periods[0].period and not draft.first("versus", "before", "against"):
        request["period"] = periods[0].rule.get("time_filter", periods[0].period)
        draft.marks.append(periods[0])
        reading = replace(reading, tests=tuple(one for one in reading.tests if one is not periods[0]))
    elif draft.first(*COMPARING) and reading.tests and not reading.sides:
        reading = with_sides(draft, reading)
    draft.take("growth", "the change")
    if reading.window:
        raise Unreadable
    if reading.sides and reading.sides[0].period:
        request["against"], request["period"] = (
            one.rule.get("time_filter", one.period) for one in reading.sides
        )
    elif reading.sides:
        base, other = reading.sides
        if base.about is None or base.negated or other.negated or not base.values:
            raise Unreadable
        request |= {"group_by": base.about.column, "values": [other.values[0], base.values[0]]}
    return reading


def _sentence(draft: Draft, reading: Reading, name: str, request: Json) -> str:
    kept = [one for one in draft.marks if getattr(one, "period", "")]
    whole = replace(reading, tests=(*reading.tests, *kept))  # type: ignore[arg-type]
    about = describe(whole) if reading.measures else " ".join(one.words for one in whole.tests)
    about = about[:1].lower() + about[1:]
    return {
        "overview": "What is in this data?",
        "compare": f"How did we do: {about}".rstrip(": "),
        "change": f"Explain the change {'in ' * bool(reading.measures)}{about}",
        "drivers": f"What drives {about}?",
        "trend": f"Is {about} going up or down?",
        "anomalies": f"Anomalies in {about}",
        "forecast": f"Forecast {about} for the next {request.get('horizon')} {request.get('grain')}s",
        "cohorts": f"Cohort retention {about}".strip(),
        "concentration": f"Share of {about} from the top {request['top_percent']:g}% of {draft.items}".replace(
            " of  from", " from"
        )
        if "top_percent" in request
        else f"Concentration of {about or 'revenue'}" + f" by {draft.items}" * bool(draft.items),
        "basket": (f"Which {draft.items} are" if draft.items else "What is")
        + f" bought together {about}".rstrip(),
    }[name]


def _horizon(draft: Draft) -> Json:
    """How many periods of what length a forecast is asked for."""
    for term in draft.all("cond", "number"):
        ahead = _AHEAD.fullmatch(term.of.meaning) if term.of and term.meaning == "period" else None
        number = term.parts[0] if term.meaning == "bound" and not term.of else term
        if ahead or (number.unit in STEPS and isinstance(number.number, int)):
            count, grain = (int(ahead[1] or 1), ahead[2]) if ahead else (int(number.number or 0), number.unit)
            draft.mark(term, f"{count} {grain}s ahead")
            draft.swap(term)
            break
    else:
        count, grain = draft.path.choose([(GUESS, 3), (GUESS, 6), (GUESS, 12)]), "month"
    if grain == "year" and not draft.first("group") and not draft.schema.time.yearly(draft.sources[0]):
        count, grain = 12 * count, "month"
    if not 0 < count <= 366:
        raise Unreadable("a forecast goes 1 to 366 periods ahead")
    return {"horizon": count, "grain": grain}


def _items(draft: Draft) -> Json:
    """What is ranked by its share, or bought together."""
    rank = draft.first("rank")
    noun = rank.of if rank else draft.first("table", "dim")
    request: Json = {}
    if noun is not None and noun.targets:
        members = dimension(draft, noun, draft.schema.sales or noun.target.home)
        labels = draft.schema.label(members.identifies) if members.identifies else ()
        # Two customers may share a name, and an analysis takes one column.
        is_clear = len(labels) == 1 and draft.schema.is_unique(labels[0]) and members.groups
        request["group_by"] = [members.groups[0]["column"] if is_clear else members.key]
        draft.items = members.words
        draft.mark(rank or noun, members.words)
        draft.swap(rank or noun, *([rank.parts[0]] if rank and rank.parts[0].role else []))
    if rank and rank.number:
        request["top_percent" if rank.parts[1].role == "percent" else "limit"] = rank.number
    draft.take("share", "a share of the total")
    return request


def _cohort(draft: Draft) -> Json:
    """Cohorts go by when each first appears, which is what "signup month" says too."""
    request: Json = {}
    for group in draft.all("group"):
        if group.of and group.of.role == "grain" and group.of.meaning in STEPS:
            request["grain"] = group.of.meaning
            draft.mark(group, f"cohorts by {group.of.meaning}")
            draft.swap(group)
    for term in draft.terms:
        if term.role in ("by", "rank") or term.text.lower() in ("signup", "acquisition", "purchase", "order"):
            draft.mark(term, "the cohort")
    return request


def _pair(draft: Draft) -> Json:
    """In "is age correlated with salary", "with" only joins the two."""
    for term in draft.all("have", "between", "versus"):
        draft.mark(term, "and")
        draft.swap(term, term.but(role="and"))
    return {}


def _correlation(draft: Draft, reading: Reading, name: str, extra: Json) -> Reading:
    if len(reading.measures) != 2:
        raise Unreadable("a correlation takes two figures")
    if any(not one.grain for one in reading.dimensions):
        raise Unreadable("it gives one correlation, and not one for each group")
    binding: Json = {"parameters": ["x", "y"]}
    columns = [one.about for one in reading.measures]
    if reading.dimensions:
        draft.note(f"Each {reading.dimensions[0].grain} is one pair of values.")
        binding |= {"query": request_of(reading), "fields": [one.name for one in reading.measures]}
        words = describe(reading)
    else:
        source = draft.schema.lowest(one.home for one in columns if one and one.field)
        if source is None or not all(one and one.field for one in columns) or draft.first("figure"):
            raise Unreadable(
                "a correlation takes two fields of one row that hold numbers, or monthly figures"
            )
        binding |= {
            "source": source,
            "fields": [one.column for one in columns if one],
            "filter": all_of(reading.tests),
        }
        words = " ".join(
            [
                " and ".join(draft.schema.say(one) for one in columns if one),
                *(one.words for one in reading.tests),
            ]
        )
    request = {"kind": "computation", "module": "correlation", "function": "pearson", "bindings": [binding]}
    return replace(reading, other=(request, f"Correlation between {words[0].lower()}{words[1:]}"))


_TAKEN_FIRST: dict[str, Callable[[Draft], Json]] = {
    "forecast": _horizon,
    "concentration": _items,
    "basket": _items,
    "cohorts": _cohort,
    "correlation": _pair,
}
_BUILDERS = {"correlation": _correlation}
