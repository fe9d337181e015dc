"""Checks a query's aggregates, order and comparisons against the wording of the question."""

import re
from collections.abc import Iterator

from askproof.catalog.catalog import Field
from askproof.review.rules.findings import Choice
from askproof.review.rules.intent.coverage import used_names
from askproof.review.rules.intent.outline import AggregateCall, Extreme, Op, QueryOutline
from askproof.review.rules.intent.question import ParsedQuestion
from askproof.spec.values import NUMERIC, TEMPORAL
from askproof.text.patterns import Cue
from askproof.text.words import stems

_AVERAGE = Cue("average|mean|avg", "平均|均值")
_ANY_AVERAGE = Cue(
    r"averag\w*|means?|avg|typical\w*|usual\w*|expected|per|rate|ratio|share|percent\w*|proportion",
    "[均率比]",
)
_MEDIAN = Cue("median", "中位数")
_TOTAL = Cue(r"(?:total|sum of|combined)(?! (?:number|count|amount of))", "总[和额计]|合计")
_HOW_MANY = Cue(
    r"^\W*(?:how many|count|(?:what is|find|give|return|show) the (?:total )?number of)", "多少[个位名家笔]"
)
_HIGH = Cue(
    r"highest|largest|biggest|greatest|longest|heaviest|tallest|maximum|maximal|max"
    r"|(?<!\bat )(?<!\bat the )most(?! recent| poor| rare| cheap| affordabl| junior)|top",
    "最[高多大长贵]",
)
_LOW = Cue(
    r"lowest|smallest|fewest|shortest|lightest|cheapest|minimum|minimal|min|(?<!\bat )(?<!\bat the )least|bottom",
    "最[低少小短]|最便宜",
)
_EARLY = Cue(r"oldest|eldest|earliest|(?<=the )first(?![ ,]+(?:and |middle |last )*name|,| \d)", "最[早老]")
_LATE = Cue(r"youngest|newest|latest|most recent(?:ly)?", "最[晚新]|最年轻")
# The biggest drop is the lowest change, and the most recent has the fewest days since.
_TURNS_ROUND = Cue(
    r"drop\w*|declin\w+|decreas\w+|f[ae]ll\w*|los[est]\w*|deficit|short\w*|under\w*|behind|below|negative"
    r"|un\w{5,}|in(?:efficient|active)|efficient\w*|reduc\w+|sav\w+|improv\w+|shr[aiu]nk\w*|worst|slow\w*|fast\w*|risk"
)
_DESCENDING = Cue(
    r"descend\w*|decreasing|desc|reversed?|(?:high|large|most|big)\w* to (?:the )?(?:low|small|least|few)\w*",
    "降序|从[高大多]到[低小少]",
)
_ASCENDING = Cue(
    r"ascend\w*|increasing|asc|(?:low|small|least|few)\w* to (?:the )?(?:high|large|most|big)\w*",
    "升序|从[低小少]到[高大多]",
)
_EACH = Cue(r"(?:for|in|of|by|at|from|under) each", "每[个位种家]|各")
_DENIAL = Cue(r"not|no|never|without|\w+n['’]t|neither|nor|except|exclud\w+|other than", "[不没未无非除]")
_FIRM_DENIAL = Cue(
    r"(?:not|never|\w+n['’]t)(?! (?:only|just|more|less|fewer|\w+er|exceed|over|above|below|under)\b)|without",
    "没有|从未",
)
_COMPARISONS: dict[Op, tuple[str, str]] = {
    "gte": (
        r"at least|no (?:less|fewer) than|>=|≥|至少|不[低少小]于|or equal to",
        r"or (?:more|above|higher|greater|later)|及?以上",
    ),
    "lte": (
        r"at most|no more than|up to|<=|≤|至多|不超过|不[高多大]于",
        r"or (?:less|fewer|below|lower|earlier)|及?以[下内]",
    ),
    "gt": (
        r"(?:more|greater|higher|larger|bigger|longer|heavier) than|above|\bover|exceed\w*|after|>|超过|[高多大]于",
        "(?!)",
    ),
    "lt": (
        r"(?:less|fewer|lower|smaller|shorter|lighter|cheaper) than|below|under|before|<|[低少小]于",
        "(?!)",
    ),
}
_OP_WORDS = {"gt": "more than", "gte": "at least", "lt": "less than", "lte": "at most", "eq": "exactly"}
_RANKS = frozenset({"rank", "ranking", "position", "place", "standing"})


def _asking(question: ParsedQuestion, outline: QueryOutline) -> str:
    """The question without the names and values in it."""
    names = used_names(question, outline)
    return question.without(names)


def _in_names(pattern: Cue, outline: QueryOutline) -> bool:
    return any(pattern.search(" ".join(stems(one.name))) for one in outline.fields)


def wrong_aggregates(question: ParsedQuestion, outline: QueryOutline) -> Iterator[str]:
    text, used = _asking(question, outline), outline.functions
    if outline.metrics:
        return
    # Both sides of "average spend per cover" may be returned, for the answer to divide.
    has_parts = " per " in question.text and "sum" in used and len(outline.figures) > 1
    if (
        _AVERAGE.search(text)
        and "avg" not in used
        and not (outline.divides or has_parts)
        and not _in_names(_AVERAGE, outline)
    ):
        yield "The question asks for an average, but the query takes none."
    if (
        _MEDIAN.search(text)
        and used
        and used <= {"avg", "sum"}
        and outline.limit is None
        and not outline.extremes
    ):
        yield "The question asks for a median, but the query takes none."
    if question.is_follow_up or question.metrics:
        return
    total = _TOTAL.search(text)
    counting = _HOW_MANY.search(question.text)
    if "avg" in used and not _ANY_AVERAGE.search(question.text) and (total or counting) and "sum" not in used:
        field = _named_after(question, outline, total.end()) if total else None
        if field and not _in_names(_TOTAL, outline) and outline.figures == (AggregateCall("avg", (field,)),):
            yield f"The question asks for the total of {field.name}, but the query takes its average."
        else:
            yield Choice("The query takes an average, which the question does not name.")
    elif counting and not used & {"count", "sum"} and not any(one.type in NUMERIC for one in outline.shown):
        yield "The question asks how many, but the query counts nothing."
    elif (
        total
        and "sum" not in used
        and used - {"count"}
        and " and " not in text[total.end() :]
        and not _in_names(_TOTAL, outline)
    ):
        yield Choice("The question speaks of a total, and the query adds nothing up.")
    elif total and used == {"count"} and (field := _named_after(question, outline, total.end())):
        yield f"The question asks for the total of {field.name}, but the query counts rows."


def _named_after(question: ParsedQuestion, outline: QueryOutline, at: int) -> Field | None:
    following = stems(question.text[at:])[:4]
    following = tuple(one for one in following if one not in ("the", "of", "all"))
    for source in outline.sources & set(question.catalog.sources):
        for name in question.catalog.field_names(source):
            if following[: len(stems(name))] == stems(name) != ():
                field = question.catalog.field(source, name)
                if field.type in NUMERIC:
                    return field
    return None


def wrong_order(question: ParsedQuestion, outline: QueryOutline) -> Iterator[str]:
    text, extremes = _asking(question, outline), outline.extremes
    sorts = [one for one in extremes if one.sorts]
    down, up = _DESCENDING.search(text), _ASCENDING.search(text)
    if down or up:
        said = down or up
        if said and not (down and up) and not any(one.highest == bool(down) for one in sorts):
            yield f"The question says '{said[0]}', but the query {'sorts the other way' if sorts else 'does not sort'}."
        return
    ends = [(end, word) for end in (_HIGH, _LOW, _EARLY, _LATE) if (word := end.search(text))]
    ends = [(end, word) for end, word in ends if not _in_names(end, outline)]
    # "From best to worst" is an order, not one end.
    if len(ends) != 1 or re.search(r"(?i)st\b.*\bto (?:the )?\w+st\b", text):
        return
    ((end, word),) = ends
    if not extremes and outline.limit and word[0].lower() != "first":
        yield f"The question asks for the '{word[0]}', but the query neither sorts nor takes a min or max."
    elif extremes and not any(_fits(end, one) for one in extremes):
        rest = text[: word.start()] + text[word.end() :]
        if not _TURNS_ROUND.search(rest):
            yield f"The question asks for the '{word[0]}', but the query takes the other end."


def _fits(end: Cue, extreme: Extreme) -> bool:
    name = set(stems(extreme.field.name)) if extreme.field else set()
    dated = bool(
        extreme.field and (extreme.field.type in TEMPORAL or name & {"year", "date", "birth", "dob"})
    )
    if end in (_HIGH, _LOW):
        # The top rank is the lowest number, and the longest service has the earliest date.
        return extreme.highest == (end is _HIGH) or bool(name & _RANKS) or dated
    if "age" in name:
        return extreme.highest == (end is _EARLY)
    return not dated or extreme.highest == (end is _LATE)


def wrong_comparisons(question: ParsedQuestion, outline: QueryOutline) -> Iterator[str]:
    text = question.unquoted
    for number in question.numbers:
        before, after = text[: number.start], text[number.end :]
        asked = [
            op
            for op, (leading, trailing) in _COMPARISONS.items()
            if re.search(rf"(?:{leading})\s*$", before[-24:], re.I)
            or re.match(rf"\s*(?:[a-z]+ )?(?:{trailing})(?! than)", after)
        ]
        tests = [one for one in outline.tests if number.value in one.values and one.op in _OP_WORDS]
        repeated = sum(one.value == number.value for one in question.numbers) > 1
        if (
            not asked
            or not tests
            or repeated
            or any(one.negated for one in tests)
            or re.search(r"(?i)equal|\bor\b", before[-30:])
        ):
            continue
        denied = _DENIAL.search(re.sub(r"(?i)no \w+ than\s*$|不.[于过]\s*$", "", before))
        if not denied and not any(one.op == asked[0] for one in tests):
            said = text[number.start : number.end].strip()
            if tests[0].op == f"{asked[0]}e":
                yield Choice(f"The query counts {said} itself: {tests[0].text}.")
            else:
                yield f"The question means {_OP_WORDS[asked[0]]} {said}, but the query has {tests[0].text}."


def wrong_shape(question: ParsedQuestion, outline: QueryOutline) -> Iterator[str]:
    text = _asking(question, outline)
    each = _EACH.search(text)
    one_figure = len(outline.figures) == 1 and not outline.divides
    # "Each month" may be what a column of monthly amounts is.
    per = {f"{one}ly" for one in stems(text[each.end() :])[:1]} if each else set()
    is_rate = any(per.intersection(stems(one.name)) for one in outline.fields)
    if each and not outline.grouped and not is_rate and (one_figure or outline.limit == 1):
        yield f"The question says '{each[0]}', but the query does not group."
    # Any condition, flag or group may be what tells those with from those without.
    tells_apart = outline.negates or outline.grouped or any(one.values for one in outline.tests)
    flagged = any(one.type == "boolean" for one in outline.fields)
    if (denial := _FIRM_DENIAL.search(text)) and len(outline.sources) > 1 and not (tells_apart or flagged):
        yield f"The question says '{denial[0]}', but the query excludes nothing."
