"""Finds numbers and values of the question that the query ignores, and filters that were not asked for."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from decimal import Decimal
from itertools import islice

from askproof.catalog.catalog import Field
from askproof.catalog.names import fold, looks_like_key, squash
from askproof.review.rules.findings import Choice
from askproof.review.rules.intent.metrics import defining_fields
from askproof.review.rules.intent.outline import QueryOutline
from askproof.review.rules.intent.question import ParsedQuestion
from askproof.spec.probe import Probe
from askproof.spec.requests import Condition, Filter, QueryRequest
from askproof.spec.values import TEMPORAL, Value
from askproof.text.numerals import CHINESE_NUMERAL, chinese_numeral
from askproof.text.patterns import Cue
from askproof.text.quantities import Quantity
from askproof.text.tokens import has_han
from askproof.text.words import STOP_WORDS, alike, stems

_MAX_FIELDS_SEARCHED = 40
_MAX_CATEGORIES = 60
_LONGEST_VALUE = 60
_SPAN_OF_TIME = re.compile(
    r"[\s-]*(?:calendar |full |complete )?(?:day|week|month|quarter|year|hour|minute|个?[天周月季年])", re.I
)
_NOTHING = frozenset({"", "0", "0.0", "null", "none", "n/a", "unknown"})
_GENDER = Cue(r"(?:fe)?males?|(?:wo)?m[ae]n|girls?|boys?|lad(?:y|ies)")
_TIME = Cue(
    r"(?:date|day|week|month|quarter|year|hour|decade|centur|season|recent)\w*|today|[ymq]td", "[天周月季年]"
)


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
    question: ParsedQuestion, outline: QueryOutline, numbers: Iterable[Quantity]
) -> Iterator[str]:
    text = question.without(one for one in used_names(question, outline) if not one.isdigit())
    held = [number for value in outline.constants for number in numbers_in(value)]
    dated = outline.reads_clock or any(one.type in TEMPORAL for one in outline.fields)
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
        if dated and _SPAN_OF_TIME.match(text, number.end):
            continue
        if not any(_stands_for(value, number, near=value in ends) for value in held):
            yield f"The question says {said.strip()}, which the query never uses."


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
        if category and field in outline.shown and outline.grouped:
            continue
        if (not category or "name" in stems(field.name)) and _has_code_for(field, question, outline):
            continue
        for value in stored:
            if isinstance(value, str) and (said := _said(value, rest, left, category)):
                if has_han(said) and any(said in one for one in texts):
                    continue
                yield f"The question says '{said}', a value of {field}, which the query never uses."
                return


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
        return value if value in text else None
    if left.isdisjoint(stems(value)):
        return None
    found = re.search(rf"(?<![A-Za-z\d]){re.escape(value)}(?:s|n|an)?(?![A-Za-z\d])", text, re.I)
    if not found or (len(value) < 4 and not found[0].startswith(value)):
        return None
    # "Shipped after March" is a verb, not a status.
    if found[0].endswith("ed") and re.match(
        r" (?:after|before|between|since|to|by|from|on)\b", text[found.end() :]
    ):
        return None
    opens = not text[: found.start()].rstrip(" ").rpartition(".")[2]
    return found[0] if category or (found[0][0].isupper() and not opens) else None


def unasked_filters(question: ParsedQuestion, outline: QueryOutline, probe: Probe) -> Iterator[str]:
    context = question.context
    defined = defining_fields(context, outline)
    for test in outline.tests:
        if not test.filters or test.field is None or test.field.type in TEMPORAL or test.aggregate:
            continue
        if not test.values or fold(test.field.name) in defined:
            continue
        if any(_is_asked(context, outline, test.field, value) for value in test.values):
            continue
        if not (
            test.op == "eq" and test.direct and _names_its_row(context, test.field, test.values[0], probe)
        ):
            yield Choice(f"The query counts only rows where {test.text}.")


def _names_its_row(question: ParsedQuestion, field: Field, value: Value, probe: Probe) -> bool:
    """`shipper_id = 3` is asked for by the name of that shipper."""
    catalog = question.catalog
    keys = [
        (link.parent, link.parent_fields)
        for link in catalog.parents(field.source)
        if link.child_fields == (field.name,)
    ]
    for source, (key,) in keys:
        names = tuple(one.name for one in catalog.fields(source) if one.type == "text" and not one.problem)
        if names and isinstance(value, str if catalog.field(source, key).type == "text" else int):
            if isinstance(value, str) and not probe.spellings(source, key, value):
                continue
            one_row = Filter(conditions=(Condition(column=key, value=value),))
            rows = probe.query(QueryRequest(source_name=source, fields=names, filter=one_row, limit=1)).rows
            if any(cell and len(cell) > 2 and question.says(cell) for row in rows for cell in row):
                return True
    return False


def _is_asked(question: ParsedQuestion, outline: QueryOutline, field: Field, value: Value) -> bool:
    text = str(value).strip("% ")
    if fold(text) in _NOTHING:
        return True
    if re.search(r"[^\W\d]", text) or not numbers_in(value):
        return (
            question.touches(field)
            or _is_said(question, text)
            or _may_go_by_another_name(question, outline, field, text)
        )
    numbers = numbers_in(value)
    said = [*question.numbers, *(Quantity(0, 0, one, 0) for one in numbers_in(question.text))]
    spelt = map(chinese_numeral, filter(None, re.findall(CHINESE_NUMERAL, question.text)))
    said += [Quantity(0, 0, float(one), 0) for one in spelt if one is not None]
    if any(_stands_for(one, number, near=True) for one in numbers for number in said):
        return True
    # "Adults" may be `age >= 18`, and "this year" `year = 2025`.
    implied = (not question.numbers or numbers == [1]) and question.touches(field)
    timed = _TIME.search(" ".join(stems(field.name))) and (question.periods or _TIME.search(question.text))
    return implied or bool(timed)


def _is_said(question: ParsedQuestion, text: str) -> bool:
    if has_han(text):
        return _shares_han(text, question.text)
    return _shares_words(text, question.text) and (len(text) > 2 or fold(text) in question.stems)


def _may_go_by_another_name(question: ParsedQuestion, outline: QueryOutline, field: Field, text: str) -> bool:
    """Whether the question may give this value as a translation, a code, or a form such as French for France."""
    if question.is_chinese and text.isascii():
        return True
    if (_GENDER.match(text) or text.lower() in ("f", "m")) and _GENDER.search(question.text):
        return True
    if len(text) < 2:
        return False
    if text[:2].lower() in "".join(stem[0] for stem in question.stems) and (len(text) <= 3 or text.isupper()):
        return True
    if len(stems(text)) > 1 and "".join(stem[0] for stem in stems(text)) in question.stems:
        return True
    rest = question.without([*used_names(question, outline), *question.catalog.sources])
    loose = [
        one
        for one in re.finditer(r"[^\W\d]{2,}", rest)
        if stems(one[0]) and stems(one[0])[0] not in STOP_WORDS
    ]
    is_name = text[0].isupper() or looks_like_key(field.name)
    return is_name and any(
        one[0][:2].lower() == text[:2].lower() or (one[0][0].isupper() and one.start()) for one in loose
    )
