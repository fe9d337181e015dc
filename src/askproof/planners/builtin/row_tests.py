"""Tests of one field of a row: a value, a flag, a text, a blank, or another field."""

from dataclasses import replace
from typing import Any

from askproof.catalog.facts.names import says
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.reading import Json, Test
from askproof.planners.builtin.search import GUESS, Unreadable
from askproof.planners.builtin.terms import Target, Term
from askproof.planners.builtin.values import value_key
from askproof.planners.builtin.vocabulary import base, word_set

OPERATORS = {
    "gt": "above",
    "gte": "at least",
    "lt": "below",
    "lte": "at most",
    "eq": "exactly",
    "neq": "different from",
}
_TEXT_WORDS = {"contains": "contains", "starts_with": "starts with", "ends_with": "ends with", "eq": "is"}


def rule_of(column: str | Json, op: str, **operands: Any) -> Json:
    return {"conditions": [{"column": column, "op": op, **operands}]}


def made(draft: Draft, term: Term, target: Target, rule: Json, words: str, **fields: Any) -> Test:
    said = f"where {draft.schema.say(target)} {words}"
    return Test(source=target.home, rule=rule, about=target, words=said, said=term.spans, **fields)


def quoted(value: object) -> str:
    return f"'{value}'" if "'" not in str(value) else f'"{value}"'


def of_value(draft: Draft, term: Term, source: str) -> Test:
    assert term.of is not None
    target = term.of.target
    if target.op == "contains":
        if term.unit == "said":
            draft.path.cost -= target.cost - 0.5
        return of_text(draft, term.but(unit="contains", text=str(target.values[0])), source)
    is_spelt = any(term.of.text.casefold() == str(one).casefold() for one in target.values)
    is_one_word = len(target.values) == 1 or term.of.text.lower() in word_set("unfinished")
    if is_one_word and not is_spelt and target.cost > 0.25:
        meant = " or ".join(map(quoted, target.values))
        draft.note(f"'{term.of.text}' is read as {meant} in {target.source}.{target.field}.")
    values = target.values
    if term.negated and (opposite := _opposite(draft, target)):
        return value_test(draft, term.but(negated=False), target, opposite)
    if term.negated and str(values[0]).casefold() in word_set("stages"):
        # An order that was delivered has been shipped too.
        held = draft.schema.probe.values(target.source, target.field or "").values[:20]
        later = tuple(
            one
            for one in held
            if one not in values
            and base(str(one).casefold().split("_")[0]) in map(base, word_set("last_stages"))
        )
        values = draft.path.choose([(0, (*values, *later)), (0.1, values)]) if later else values
    return value_test(draft, term, target, values)


def _opposite(draft: Draft, target: Target) -> tuple[Any, ...]:
    """ "Not verified" may itself be stored, beside "Verified" and "Partly verified"."""
    held = draft.schema.probe.values(target.source, target.field or "").values[:12]
    key = value_key(str(target.values[0]))
    found = tuple(one for one in held if value_key(str(one)) in (f"not {key}", f"un{key}", f"non {key}"))
    return found if found and len(held) > 2 and draft.path.choose([(0, True), (0.1, False)]) else ()


def value_test(draft: Draft, term: Term, target: Target, values: tuple[Any, ...]) -> Test:
    operands: Json = {"values": list(values)} if len(values) > 1 else {"value": values[0]}
    op = ("eq", "in", "neq", "not_in")[(len(values) > 1) + 2 * term.negated]
    if term.negated and draft.schema.has_nulls(target):
        operands["keep_blanks"] = True
    words = f"is {'not ' * term.negated}{' or '.join(map(quoted, values))}"
    about = replace(target, values=values)
    return made(
        draft, term, about, rule_of(target.column, op, **operands), words, values=values, negated=term.negated
    )


def of_flag(draft: Draft, term: Term, source: str) -> Test:
    assert term.of is not None
    target = term.of.target
    flag = draft.schema.catalog.facts.flag(target.source, target.field or "")
    if flag is None:
        raise Unreadable
    held = draft.schema.probe.values(target.source, target.field or "").values if term.negated else ()
    # Beside "Yes" and "No" there may be "Not applicable".
    no = [one for one in held if len(held) > 2 and str(one).casefold() in ("no", "n", "false")]
    if no and not term.of.unit and draft.path.choose([(0, True), (0.1, False)]):
        return value_test(draft, term.but(negated=False), target, (str(no[0]),))
    # Where only a yes is ever written, a blank is the no.
    blanks = {"keep_blanks": True} if term.negated and flag.no is None else {}
    rule = rule_of(target.column, "neq" if term.negated else "eq", value=flag.yes, **blanks)
    return made(
        draft,
        term,
        target,
        rule,
        "is false" if term.negated else "is true",
        values=(flag.yes,),
        negated=term.negated,
    )


def of_text(draft: Draft, term: Term, source: str) -> Test:
    if term.of is None:
        own = draft.schema.label(source) or tuple(filter(None, [draft.schema.key(source)]))
        counted = [one.of.target for one in draft.all("figure") if one.of and one.of.role == "dim"]
        target = draft.pick([*counted[:1], *own[:1]][:1], "it does not say which text")
    else:
        target = term.of.target
    rule = rule_of(target.column, term.unit, value=term.text)
    return made(draft, term, target, rule, f"{_TEXT_WORDS[term.unit]} {quoted(term.text)}")


def of_missing(draft: Draft, term: Term, source: str) -> Test:
    assert term.of is not None
    target = term.of.target
    if target.field is None:
        raise Unreadable
    is_flag = draft.schema.role(target) == "flag" and term.meaning == "missing" and bool(term.spans)
    is_no = (
        is_flag and draft.scan.word(term.start) == "missing" and draft.path.choose([(0, True), (0.1, False)])
    )
    if is_no or (draft.schema.role(target) == "flag" and not draft.schema.has_nulls(target)):
        return of_flag(draft, term.but(negated=not term.negated), source)
    rule = rule_of(target.column, "is_not_blank" if term.negated else "is_blank")
    if blanks := draft.schema.placeholders(target):
        draft.note(f"'{blanks[0]}' in {target.field} is taken as blank.")
        named = rule_of(target.column, "not_in" if term.negated else "in", values=list(blanks))
        rule = {"and" if term.negated else "or": [rule, named]}
    return made(
        draft, term, target, rule, "is not blank" if term.negated else "is blank", negated=term.negated
    )


def of_present(draft: Draft, term: Term, source: str) -> Test:
    """ "With a discount", "shipped", "no email"."""
    assert term.of is not None
    target = term.of.target
    if draft.schema.role(target) != "num" or target.field is None:
        held = (
            draft.schema.probe.values(target.source, target.field or "").values
            if draft.schema.kind(target) == "text"
            else ()
        )
        if none := tuple(one for one in held[:12] if str(one).casefold() in ("no", "none", "na", "n/a")):
            return replace(
                value_test(draft, term.but(negated=not term.negated), target, none), negated=term.negated
            )
        if draft.schema.kind(target) == "text" and not draft.schema.has_nulls(target):
            draft.path.pay(GUESS)
        return replace(of_missing(draft, term.but(negated=not term.negated), source), negated=term.negated)
    # No temperature is none recorded, where no discount is one of 0.
    if draft.schema.has_nulls(target) and says(target.field, "reading"):
        return replace(of_missing(draft, term.but(negated=not term.negated), source), negated=term.negated)
    # Some exports give discounts and refunds as negative amounts.
    if draft.schema.contents.is_negative(target):
        return made(draft, term, target, rule_of(target.column, "lt", value=0), "is below 0")
    rule = rule_of(target.column, "gt", value=0)
    # Where every row has some, the word does not pick rows.
    draft.path.pay(GUESS * (not term.negated and draft.schema.contents.is_positive(target)))
    return made(draft, term, target, rule, "is above 0")


def of_columns(draft: Draft, term: Term, source: str) -> Test:
    second = term.parts[0].target
    draft.loose += term.parts
    others = (one for one in draft.schema.fields(second.source, "num") if not one.same(second))
    is_of_stock = not {"reorder", "safety"}.isdisjoint(draft.schema.words(second))
    sure = [
        one.plus(-one.cost)
        for one in draft.schema.figures("stock")[:1]
        if is_of_stock and not draft.schema.is_money(one)
    ]
    first = term.of.target if term.of else draft.pick([*sure, *draft.guessed(others)])
    if first.same(second) or first.metric or second.metric:
        raise Unreadable
    rule = rule_of(first.column, term.unit, other_column=second.column)
    return made(draft, term, first, rule, f"is {OPERATORS[term.unit]} {draft.schema.say(second)}")
