"""What a question asks to see: its figures and fields, and whether as rows or as totals."""

from askproof.planners.builtin.compare import COMPARING
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.search import GUESS
from askproof.planners.builtin.terms import Term, is_plural_noun
from askproof.text.words import words

_LISTING = ("and", "comma", "along", "versus", "or", "than", "ask", "group")


def is_context(draft: Draft, term: Term) -> bool:
    """Whether a noun only says whose rows are meant, as in "revenue from customers"."""
    before = draft.before(term, "cond", "distinct", "pronoun", "customers", "present")
    earlier = draft.terms[: draft.terms.index(term)]
    has_head = any(
        one.role in ("figure", "num", "dim", "table", "date", "share", "rank", "amount", "everything")
        for one in earlier
    )
    # In "key accounts' share of sales", the noun only says what is key.
    is_qualified = draft.before(term).meaning == "value" and is_plural_noun(term) and term.role == "dim"
    if is_qualified and draft.first("share") and not draft.first("asks", "rank"):
        return True
    # In "meals served" and "test pass rate", it says what the figure is of.
    is_noun = term.role == "dim" and (is_plural_noun(term) or draft.schema.kind(term.target) == "key")
    is_joined = draft.after(term).start == max(term.spans, default=-2) + 1 and not draft.first("asks", "rank")
    if (
        is_noun
        and is_joined
        and draft.after(term).role in ("num", "figure", "more")
        and term.target.cost < GUESS
    ):
        return True
    if term.role == "table":
        return (
            term.unit in ("named", "verb")
            # "Do Enterprise accounts wait longer" compares kinds of account.
            or (
                draft.before(term).meaning == "value"
                and draft.first("more") is not None
                and not draft.first("asks")
            )
            or (has_head and draft.before(term).negated)
            or draft.after(term).role == "possessive"
            or (has_head and before.role not in ("and", "comma", "along"))
            or draft.after(term).role in ("num", "figure")
        )
    is_thing = (
        draft.schema.kind(term.target) == "key"
        or draft.schema.identifies(term.target)
        or draft.schema.has_word(term.target, "goods")
        or draft.schema.has_word(term.target, "people")
    )
    if (
        term.role != "dim"
        or not has_head
        or before.role in ("and", "comma", "along", "ask", "share", "list")
        or not draft.first("figure", "num", "amount", "share")
    ):
        return False
    return (
        is_thing
        and draft.before(term).role not in ("figure", "table")
        and not (draft.first("share") and not draft.first("figure", "num"))
    )


def outputs_of(draft: Draft) -> list[Term]:
    """The names that the question asks to see."""
    found = [
        one
        for one in draft.all("table", "dim", "date", "num", "grain")
        if one.role in ("num", "grain") or not is_context(draft, one)
    ]
    return [one for one in found if not (one.role == "date" and draft.before(one).text.lower() == "using")]


def lists_rows(draft: Draft) -> bool:
    schema, outputs = draft.schema, outputs_of(draft)
    nums = [one for one in outputs if one.role == "num"]
    if draft.first("figure", "share", "window", "trend", "overall", "agg", "breakdown", *COMPARING) or any(
        one.target.metric for one in nums
    ):
        return False
    groups = draft.all("group")
    named = [one for one in outputs if one.role in ("dim", "date")]
    if groups:
        is_own = all(one.of and one.of.role == "table" for one in groups) and named
        return bool((named and (not nums or is_own)) or (draft.first("list") and not nums))
    is_spent = draft.scan.word(0) == "what" and draft.verb("spend") and not draft.first("asks")
    if (draft.first("amount") or is_spent) and not nums:
        return False
    # "Dr Chen's visits" are not their numbers.
    is_keys = (
        len(outputs) == 1
        and bool(named)
        and schema.kind(named[0].target) == "key"
        and is_plural_noun(named[0])
    )
    is_keys = is_keys and not named[0].text.lower().endswith(("ids", "numbers", "codes"))
    draft.path.pay(GUESS * (is_keys and not draft.first("asks", "list", "ask", "distinct", "order")))
    if _is_tallied(draft, outputs):
        return False
    if named:
        return (
            not nums
            or bool(draft.first("table", "list", "order"))
            or any(schema.identifies(one.target) for one in named)
            or any(schema.kind(one.target) not in ("amount", "level") for one in nums)
        )
    if not nums:
        return _lists_things(draft, outputs)
    if any(one.role == "grain" for one in outputs):
        return False
    keyed = [
        one
        for one in draft.names
        if one.role == "value"
        and len(one.target.values) == 1
        and schema.identifies(one.target)
        and schema.is_above(nums[0].target.home, one.target.home)
    ]
    is_added = all(schema.kind(one.target) in ("amount", "level") for one in nums)
    if draft.first("list", "order", "distinct") or (keyed and not is_added):
        return True
    if draft.first("table") and not draft.first("amount", "duration"):
        is_many = any(
            is_plural_noun(one)
            and not is_plural_noun(Term("", text=(one.target.field or "").replace("_", " ")))
            and one.text.split()[-1].lower() not in words(one.target.field or "")
            for one in nums
        )
        if is_many or any(one.role == "table" for one in outputs):
            return True
        return draft.path.choose(
            [
                (0, False),
                (0.1 if not is_added or any(one.text == "are" for one in draft.names) else GUESS, True),
            ]
        )
    return False


def _is_tallied(draft: Draft, outputs: list[Term]) -> bool:
    """ "The outcomes of closed cases" are how many had each, and no list with thousands of repeats."""
    schema = draft.schema
    if len(outputs) != 1 or outputs[0].role != "dim" or draft.first("distinct", "list", "order", "asks"):
        return False
    about = outputs[0].target
    is_few = schema.kind(about) == "text" and schema.variety(about) <= 12 and schema.rows(about.source) > 200
    is_one = any(one.role == "value" and schema.identifies(one.target) for one in draft.names)
    is_asked = is_plural_noun(outputs[0]) and any(one.start > outputs[0].start for one in draft.all("cond"))
    if not is_few or is_one or not is_asked:
        return False
    is_tallied = draft.path.choose([(0, True), (0.1, False)])
    draft.terms += [Term("breakdown")] * is_tallied
    return is_tallied


def _lists_things(draft: Draft, outputs: list[Term]) -> bool:
    """ "Customers in Paris" lists them; "orders last month" counts them."""
    if draft.first("everything"):
        return True
    if outputs and outputs[0].role == "grain":
        return bool(draft.first("asks", "ask"))
    if not outputs or outputs[0].role != "table":
        is_spread = any(one.meaning == "where" for one in draft.all("asks")) and not draft.first("cond")
        # "What have we run out of" asks for the things.
        is_what = draft.scan.word(0) == "what" and draft.scan.word(1) in ("have", "are", "is", "has")
        is_what &= all(one.role in ("ask", "have", "be", "cond", "in") for one in draft.terms)
        is_what &= any(one.meaning == "bound" for one in draft.all("cond"))
        return not outputs and bool(draft.first("asks", "list") or is_what) and not is_spread
    if any(one.meaning == "where" for one in draft.all("asks")) and not draft.first("cond"):
        return False
    is_asked = draft.first("list", "asks", "order", "link", "have", "distinct") or any(
        one.text.lower() in ("what", "show", "find", "give", "return", "display") for one in draft.all("ask")
    )
    is_dated = any(one.meaning == "period" for one in draft.all("cond"))
    # "What were sales in May" asks how much.
    draft.path.pay(GUESS * (outputs[0].text.lower() == "sales" and draft.scan.word(0) == "what"))
    if is_asked or (draft.schema.label(outputs[0].target.source) and not is_dated):
        return True
    return draft.path.choose([(0, False), (GUESS if is_dated else 0.1, True)])


def figures(draft: Draft) -> list[Term]:
    """The figures asked for. In "average price and weight", the aggregate goes with both."""
    found: list[Term] = []
    seen: Term | None = None
    for original in draft.all("figure", "num"):
        term = original
        last = found[-1] if found else None
        is_shared = last and last.of and last.meaning != "count" and last.of.role == "num" and not last.parts
        if (
            term.role == "num"
            and last
            and is_shared
            and draft.before(term).role in ("and", "comma", "versus")
        ):
            term = last.but(of=term, spans=term.spans)
        between = draft.terms[draft.terms.index(seen) + 1 : draft.terms.index(original)] if seen else []
        seen = original
        if (
            last
            and not draft.first("share", "rank", "analysis")
            and not any(one.role in _LISTING for one in between)
        ):
            # "Calls answered" is one figure, though each word names another.
            kept = draft.path.choose([(GUESS, term), (GUESS + 0.1, last)])
            found[-1] = _in_place_of(last, kept)
        else:
            found.append(term)
    return found


def _in_place_of(figure: Term, other: Term) -> Term:
    """Another number, with the "total" or the "how many" of the first."""
    if other.role == "num" and figure.of and figure.of.role == "num":
        return figure.but(
            of=other, spans=(*other.spans, *(one for one in figure.spans if one not in figure.of.spans))
        )
    return other
