"""What the question says and the query leaves out, and filters that nobody asked for."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from itertools import islice

from askproof.catalog.catalog import Field
from askproof.catalog.names import fold, looks_like_key, squash
from askproof.review.rules.cue import cue
from askproof.review.rules.intent.metrics import defining_fields
from askproof.review.rules.intent.outline import Outline, Test
from askproof.review.rules.intent.question import Question, alike, stems
from askproof.review.rules.numbers import Number, han_value
from askproof.review.rules.stop_words import STOP_WORDS
from askproof.spec.probe import Probe
from askproof.spec.values import TEMPORAL, Value

_MAX_FIELDS_SEARCHED = 40
_MAX_CATEGORIES = 60
_LONGEST_VALUE = 60
_SPAN_OF_TIME = re.compile(
    r"[\s-]*(?:calendar |full |complete )?(?:day|week|month|quarter|year|hour|minute|个?[天周月季年])", re.I
)
_DATE_TEXT = re.compile(r"%?\d{4}(?:[-/%]|$)|[-+]?\d+ [a-z]+$|%[A-Za-z]")


def used_names(question: Question, outline: Outline) -> list[str]:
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
        *(one for one in outline.constants if isinstance(one, str) and stems(one)),
    ]


def unused_numbers(question: Question, outline: Outline) -> Iterator[str]:
    text = question.without(one for one in used_names(question, outline) if not one.isdigit())
    held = [number for value in outline.constants for number in numbers_in(value)]
    dated = outline.reads_clock or any(one.type in TEMPORAL for one in outline.fields)
    held += [number for field in outline.fields for number in numbers_in(field.name)]
    ends = {
        end for one in outline.tests if one.op != "eq" for value in one.values for end in numbers_in(value)
    }
    years = {start for start, _, _ in question.periods}
    for number in question.numbers:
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


def _stands_for(value: float, number: Number, *, near: bool) -> bool:
    """As it is, as the next whole number, as a fraction, or in another unit."""
    said = abs(number.value)
    forms = [said, said / number.scale, *(said * factor for factor in number.divisors)]
    if number.kind == "percent":
        forms += [said / 100, 1 + said / 100, 1 - said / 100, 100 - said, 100 / said]
    if number.is_whole:
        forms += [said * 100, said / 100, said * 1000, said / 1000, said * 12]
        forms += [said - 1, said + 1] if number.bound or said > 1000 or near else []
    return any(abs(value - form) <= 1e-9 * abs(form) for form in forms)


def unused_values(question: Question, outline: Outline, probe: Probe) -> Iterator[str]:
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
        if not category and _has_code_for(field, question, outline):
            continue
        for value in stored:
            if isinstance(value, str) and (said := _said(value, rest, left, category)):
                yield f"The question says '{said}', a value of {field}, which the query never uses."
                return


def _has_code_for(field: Field, question: Question, outline: Outline) -> bool:
    """Whether the query picks a row of this field's source by its key, which may be the row that is named."""
    catalog = question.catalog
    tested = [one.field for one in outline.tests if one.field and one.values and one.op in ("eq", "like")]
    return any(
        (
            one.source == field.source
            and (looks_like_key(one.name) or one.name in catalog.primary_key(one.source))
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


def _nearby(question: Question, outline: Outline) -> list[str]:
    catalog = question.catalog
    ours = [one for one in catalog.sources if one in outline.sources]
    parents = [link.parent for one in ours for link in catalog.parents(one)]
    further = [link.parent for one in parents for link in catalog.parents(one)]
    return list(dict.fromkeys([*ours, *parents, *further]))


def _schema_names(question: Question, outline: Outline) -> Iterator[str]:
    yield from question.catalog.sources
    for source in _nearby(question, outline):
        yield from question.catalog.field_names(source)


def _text_fields(question: Question, outline: Outline) -> Iterator[Field]:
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


def unasked_filters(question: Question, outline: Outline) -> Iterator[str]:
    context = question.context
    defined = defining_fields(context, outline)
    for test in outline.tests:
        if not test.filters or test.field is None or test.field.type in TEMPORAL or test.aggregate:
            continue
        if not test.values or fold(test.field.name) in defined:
            continue
        if not any(_is_asked(context, test, value) for value in test.values):
            yield f"Nothing in the question asks for the filter {test.text}."


def _is_asked(question: Question, test: Test, value: Value) -> bool:
    assert test.field is not None
    text = str(value).strip("% ")
    if not text or (test.negated and fold(text) in ("null", "none", "n/a", "unknown")):
        return True
    numbers = numbers_in(value) if not re.search(r"[^\W\d]", text) else []
    if numbers:
        said = [*question.numbers, *(Number(0, 0, one, 0) for one in numbers_in(question.text))]
        near = any(_stands_for(one, number, near=True) for one in numbers for number in said)
        if question.is_chinese and any(
            han_value(one) in numbers for one in re.findall("[一二两三四五六七八九十]+", question.text)
        ):
            return True
        vague = not question.numbers or numbers[0] in (0, 1)
        return (
            near
            or (vague and question.touches(test.field))
            or _is_about_time(question, test)
            or numbers == [0]
        )
    if _shares_words(text, question.text) and (len(text) > 2 or fold(text) in question.stems):
        return True
    # A code, a translation or another name for the value cannot be told from a stranger.
    if question.is_chinese and text.isascii():
        return True
    initials = "".join(stem[0] for stem in question.stems)
    if len(stems(text)) > 1 and "".join(stem[0] for stem in stems(text)) in question.stems:
        return True
    is_code = len(text) <= 3 or (text.isupper() and len(text) <= 5) or looks_like_key(test.field.name)
    if is_code and len(text) > 1 and text[:2].lower() in initials:
        return True
    if len(text) == 1 and text.lower() in ("f", "m") and _GENDER.search(question.text):
        return True
    return question.touches(test.field) or bool(_GENDER.fullmatch(text) and _GENDER.search(question.text))


_GENDER = cue(r"(?:fe)?males?|(?:wo)?m[ae]n|girls?|boys?|lad(?:y|ies)")
_TIME = cue(
    r"(?:day|week|month|quarter|year|hour|decade|centur|season)\w*|today|[ymq]td|recent\w*", "[天周月季年]"
)


def _is_about_time(question: Question, test: Test) -> bool:
    timed = test.field and (
        _TIME.search(" ".join(stems(test.field.name))) or "date" in stems(test.field.name)
    )
    return bool(timed and (question.periods or _TIME.search(question.text)))
