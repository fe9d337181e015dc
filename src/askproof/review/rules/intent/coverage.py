"""Finds numbers and values of the question that the query ignores, and the filters that it chose itself."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from decimal import Decimal
from itertools import islice

from askproof.catalog.catalog import Field
from askproof.catalog.facts.names import says
from askproof.catalog.names import fold, looks_like_key, squash
from askproof.review.rules.findings import Choice
from askproof.review.rules.intent.metrics import defining_fields
from askproof.review.rules.intent.outline import QueryOutline
from askproof.review.rules.intent.question import ParsedQuestion
from askproof.review.rules.intent.stored_dates import is_only_year
from askproof.spec.probe import Probe
from askproof.spec.values import TEMPORAL, Value
from askproof.text.patterns import Cue
from askproof.text.quantities import Quantity
from askproof.text.tokens import has_han
from askproof.text.words import STOP_WORDS, alike, stems

_MAX_FIELDS_SEARCHED = 40
_MAX_CATEGORIES = 60
_LONGEST_VALUE = 60
_TIME_NAMES = frozenset({"year", "yr", "month", "quarter", "date", "day", "week", "period", "time"})
_DENIED = Cue(r"not|non|no|never|without|\w+n['’]t|except|exclud\w+|other than")
_SPAN_OF_TIME = re.compile(
    r"[\s-]*(?:calendar |full |complete )?(?:day|week|month|quarter|year|hour|minute|个?[天周月季年])", re.I
)
_CLOCK = re.compile(r"(?i)(?::00)? ?[ap]\.?m\b")
_FLAG_VALUES = frozenset({"0", "1", "t", "f", "y", "n", "true", "false", "yes", "no"})
_TIME = Cue(
    r"(?:date|day|week|month|quarter|year|hour|decade|centur|season|recent)\w*|today|yesterday|[ymq]td",
    "[天周月季年]",
)


def is_timed(field: Field) -> bool:
    return field.type in TEMPORAL or not _TIME_NAMES.isdisjoint(stems(field.name))


def used_names(question: ParsedQuestion, outline: QueryOutline) -> list[str]:
    """The names and text values that the query accounts for."""
    metrics = [name for one in question.metrics for name in (one.name, *one.synonyms)]
    sources = [
        name for one in outline.sources if one in question.catalog.sources for name in question.names_of(one)
    ]
    fields = [name for one in outline.fields for name in question.names_of(one.source, one.name)]
    return [
        *metrics,
        *sources,
        *fields,
        *(one for one in outline.constants if isinstance(one, str) and (stems(one) or has_han(one))),
    ]


def unused_numbers(
    question: ParsedQuestion, outline: QueryOutline, numbers: Iterable[Quantity], probe: Probe
) -> Iterator[str]:
    text = question.without(one for one in used_names(question, outline) if not one.isdigit())
    held = [number for value in outline.constants for number in numbers_in(value)]
    dated = outline.reads_clock or any(map(is_timed, outline.fields))
    held += [number for field in outline.fields for number in numbers_in(field.name)]
    ends = {
        end for one in outline.tests if one.op != "eq" for value in one.values for end in numbers_in(value)
    }
    years = {start for start, _, _ in question.periods}
    for number in numbers:
        said = text[number.start : number.end]
        # A number in words is often no condition: "the two tables", "twice a day".
        spelt = (
            not re.search(r"\d", said)
            and not number.bound
            and not re.search(r"(?i)(?:top|前)\s*$", text[: number.start])
        )
        if spelt or "·" in said or number.value in (0, 1) or (dated and number.start in years):
            continue
        if dated and _SPAN_OF_TIME.match(question.unquoted, number.end):
            continue
        if any(_stands_for(value, number, near=value in ends) for value in held):
            continue
        # "The 90s" start in 1990, and `fatal1517` is of ages 15 to 17.
        is_decade = text.startswith("s", number.end) and any(value % 100 == number.value for value in held)
        is_in_name = len(said) > 1 and said.isdigit() and any(said in one.name for one in outline.fields)
        is_hour = _CLOCK.match(text, number.end) and any((value - number.value) % 12 == 0 for value in held)
        is_year = number.start in years and number.is_whole and not number.bound
        if is_year and is_only_year(int(number.value), outline, question.catalog, probe):
            continue
        if not (is_decade or is_in_name or is_hour or _is_a_group(number, outline, probe)):
            yield f"The question says {said.strip()}, which the query never uses."


def _is_a_group(number: Quantity, outline: QueryOutline, probe: Probe) -> bool:
    """A query that gives a row for each term of a loan gives those for 36 and 60 months too."""
    if outline.limit is not None:
        return False
    stored = (probe.values(key.source, key.name).values for key in outline.keys if key.type not in TEMPORAL)
    few = (values for values in stored if len(values) <= _MAX_CATEGORIES)
    return any(number.value in numbers_in(value) for values in few for value in values)


def numbers_in(value: Value) -> list[float]:
    if isinstance(value, date):
        return [value.year]
    if isinstance(value, int | float | Decimal):
        return [abs(float(value))]
    return [float(one) for one in re.findall(r"\d+(?:\.\d+)?", str(value).replace(",", ""))]


def _stands_for(value: float, number: Quantity, *, near: bool) -> bool:
    """Whether a constant matches a number: exactly, as the next integer, as a fraction, or in another unit."""
    said = abs(number.value)
    forms = [said, said / number.scale, *(said * factor for factor in number.divisors)]
    if number.kind == "percent":
        forms += [said / 100, 1 + said / 100, 1 - said / 100, 100 - said, 100 / said]
    if number.is_whole:
        forms += [said * 100, said / 100, said * 1000, said / 1000, said * 12]
        forms += [said - 1, said + 1] if number.bound or said > 1000 or near else []
    return any(abs(value - form) <= 1e-9 * abs(form) for form in forms)


def unused_values(question: ParsedQuestion, outline: QueryOutline, probe: Probe) -> Iterator[str]:
    texts = [str(one) for one in outline.constants]
    for quoted in question.quoted:
        used = any(_shares_words(quoted, one) for one in (*texts, *used_names(question, outline)))
        if (
            not used
            and not any(isinstance(one, date) for one in outline.constants)
            and re.search(r"\w", quoted)
        ):
            yield f"The question says '{quoted}', which the query never uses."
    rest = question.without(used_names(question, outline))
    schema = {stem for name in _schema_names(question, outline) for stem in stems(name)}
    left = {one for one in stems(rest) if one not in STOP_WORDS and one not in schema and not one.isdigit()}
    left = {one for one in left if not any(alike(one, stem) for text in texts for stem in stems(text))}
    if not left and not question.is_chinese:
        return
    for field in islice(_text_fields(question, outline), _MAX_FIELDS_SEARCHED):
        stored = probe.values(field.source, field.name).values
        category = len(stored) <= _MAX_CATEGORIES and field.source in outline.sources
        if category and field in outline.keys:
            continue
        if (not category or "name" in stems(field.name)) and _has_code_for(field, question, outline):
            continue
        for value in stored:
            if isinstance(value, str) and (said := _said(value, rest, left, category)):
                if has_han(said) and any(said in one for one in texts):
                    continue
                found = f"The question says '{said}', a value of {field}, which the query never uses."
                # "Did not pass" may well be `result = 'fail'`.
                denied = _DENIED.search(rest.partition(said)[0]) and any(
                    one.field == field for one in outline.tests
                )
                is_proven = _picks_rows(said, rest) and not denied and not _may_be_coded(field, outline)
                yield found if is_proven and not _converts(field, question, outline) else Choice(found)
                return


def _converts(field: Field, question: ParsedQuestion, outline: QueryOutline) -> bool:
    """Whether the field gives a figure's unit, and the query converts it: "in kg" then picks no rows."""
    has_factor = any(isinstance(one, float) and one not in (0, 1, 100) for one in outline.constants)
    for figure in outline.figures:
        facts = (fact for one in figure.fields for fact in question.catalog.facts.mixed(one.source, one.name))
        units = {fact.by for fact in facts}
        rates = {one.source for one in figure.fields if says(one.name, "conversion")}
        is_converted = bool(rates) or (has_factor and field in figure.fields)
        if units and is_converted and (field.name in units or field.source in rates):
            return True
    return False


def _may_be_coded(field: Field, outline: QueryOutline) -> bool:
    """Whether the query filters a sibling that may hold the same thing as a code: `drive_sys` for `drive_desc`."""
    *subject, last = stems(field.name) or ("",)
    tested = (one.field for one in outline.tests if one.field and one.field != field and one.values)
    return last in ("desc", "description", "label", "name", "text") and any(
        one.source == field.source and subject and stems(one.name)[:1] == (subject[0],) for one in tested
    )


def _picks_rows(said: str, text: str) -> bool:
    """Whether a value stands as a name, or qualifies a name ("open orders"), and is not a verb ("never placed")."""
    before, _, after = text.partition(said)
    if has_han(said) or (said[0].isupper() and before.strip()):
        return True
    return after.lstrip().startswith("·") or bool(re.search(r"(?i)\b(?:in|from|for|is|are) $", before))


def _has_code_for(field: Field, question: ParsedQuestion, outline: QueryOutline) -> bool:
    """Whether the query picks a row of this source by its key or another name. It may be the row named."""
    catalog = question.catalog
    tested = [one.field for one in outline.tests if one.field and one.values and one.op in ("eq", "like")]
    return any(
        (
            one.source == field.source
            and one != field
            and (
                looks_like_key(one.name)
                or "name" in stems(one.name)
                or one.name in catalog.primary_key(one.source)
            )
        )
        or any(
            link.parent == field.source and one.name in link.child_fields
            for link in catalog.parents(one.source)
        )
        for one in tested
    )


def _shares_words(first: str, second: str) -> bool:
    short, long = sorted((squash(first).strip("%"), squash(second).strip("%")), key=len)
    return bool(short and short in long) or any(
        alike(one, other) for one in stems(first) for other in stems(second)
    )


def _shares_han(value: str, text: str) -> bool:
    """Whether Chinese text names a value in part, as 广州 does 广州市, and 完成 does 已完成."""
    return value in text or any(value[at : at + 2] in text for at in range(len(value) - 1))


def _nearby(question: ParsedQuestion, outline: QueryOutline) -> list[str]:
    catalog = question.catalog
    ours = [one for one in catalog.sources if one in outline.sources]
    parents = [link.parent for one in ours for link in catalog.parents(one)]
    further = [link.parent for one in parents for link in catalog.parents(one)]
    return list(dict.fromkeys([*ours, *parents, *further]))


def _schema_names(question: ParsedQuestion, outline: QueryOutline) -> Iterator[str]:
    yield from question.catalog.sources
    for source in _nearby(question, outline):
        yield from question.catalog.field_names(source)


def _text_fields(question: ParsedQuestion, outline: QueryOutline) -> Iterator[Field]:
    for source in _nearby(question, outline):
        yield from (one for one in question.catalog.fields(source) if one.type == "text" and not one.problem)


def _said(value: str, text: str, left: set[str], category: bool) -> str | None:
    """A stored value, where the question has it as a name, or as a word of a column of few values."""
    value = value.strip()
    if not 1 < len(value) <= _LONGEST_VALUE:
        return None
    if not value.isascii() and not stems(value):
        value = value if len(value) < 3 else value.rstrip("省市县区")
        return value if value and value in text else None
    if left.isdisjoint(stems(value)):
        return None
    found = re.search(rf"(?<![A-Za-z\d]){re.escape(value)}(?:s|n|an)?(?![A-Za-z\d])", text, re.I)
    if not found or (len(value) < 4 and not found[0].startswith(value)):
        return None
    opens = not text[: found.start()].rstrip(" ").rpartition(".")[2]
    return found[0] if category or (found[0][0].isupper() and not opens) else None


def chosen_filters(question: ParsedQuestion, outline: QueryOutline) -> Iterator[Choice]:
    """Filters that neither the conversation nor a metric's definition spells out."""
    context = question.context
    defined = defining_fields(context, outline)
    for test in outline.tests:
        field = test.field
        if not (test.filters and field and test.values) or test.aggregate or fold(field.name) in defined:
            continue
        if not any(_is_asked(context, field, value) for value in test.values):
            yield Choice(f"The query applies the filter {test.text}, which the question does not spell out.")


def _is_asked(question: ParsedQuestion, field: Field, value: Value) -> bool:
    text = str(value).strip("% ")
    if is_timed(field) and (question.periods or _TIME.search(question.text)):
        return True
    if not text or (text.lower() in _FLAG_VALUES and question.touches(field)):
        return True
    if has_han(text):
        return _shares_han(text, question.text)
    if re.search(r"[^\W\d]", text) or not numbers_in(value):
        return _shares_words(text, question.text) and (len(text) > 2 or fold(text) in question.stems)
    said = [*question.numbers, *(Quantity(0, 0, one, 0) for one in numbers_in(question.text))]
    return any(_stands_for(one, number, near=True) for one in numbers_in(value) for number in said)
