"""Words that are stored values, or parts of them."""

import re
from dataclasses import replace

from askproof.planners.builtin.scan.names import add_targets
from askproof.planners.builtin.scan.senses import FUNCTION_WORDS, Scan
from askproof.planners.builtin.search import GUESS, LOOSE, SYNONYM
from askproof.planners.builtin.terms import FIELDS
from askproof.planners.builtin.vocabulary import (
    YIELDING,
    is_plural,
    stems,
    word_set,
)


def may_hold_values(scan: Scan) -> bool:
    """Whether any word is not plainly something else."""
    plain = set[int]()
    for at, run in scan.runs(5):
        is_name = any(one.length == len(run) and one.cost < 0.2 for one in scan.senses[at])
        roles = {one.role for one in scan.keywords.get(" ".join(one.lower for one in run), ())}
        # "Flagged" may be a status.
        roles -= {"be", "not"} if run[-1].lower.endswith(("ed", "zero")) else set()
        # So may "nationwide" or "global".
        roles -= {"filler"} if len(run) == 1 and len(run[0].text) > 5 else set()
        # The "day" of "day shift" is a value.
        if "grain" in roles and scan.word(at + 1) in ("shift", "shifts"):
            return True
        if (is_name or (roles and not roles & (YIELDING - {"filler", "ask"}))) and run[0].kind != "quoted":
            plain.update(range(at, at + len(run)))
    # "2023/24" may be a season.
    is_span = re.search(r"\d{4}[-/–]\d\d", scan.question) is not None
    return is_span or any(
        at not in plain or (one.text[not at :][:1].isupper() and one.text != "I")
        for at, one in enumerate(scan.tokens)
    )


def find_values(scan: Scan) -> None:
    for at, run in scan.runs(12):
        text, roles = scan.text(run), [scan.roles(one) for one in run]
        if run[0].kind == "sign" or (run[-1].kind == "sign" and run[-1].text in ".,?!;"):
            continue
        if len(run) > 3 and text.isascii() and not scan.values.may_start(run[0].text, scan.sources):
            continue
        found = scan.values.whole(text, scan.sources)
        is_named = any(one.term.role in ("dim", "table") and one.cost < 0.2 for one in scan.senses[at])
        if (
            len(run) == 1
            and not (found or is_named or roles[0])
            and (fields := scan.values.fields_of(text.lower(), scan.sources))
        ):
            add_targets(scan, at, run, fields)
            continue
        if run[-1].text == "%":
            # The sign in "lunch %" asks for a share.
            add_targets(scan, at, run, (one for one in found if "%" in str(one.values[0])))
            continue
        is_grammar = all(one - YIELDING or "filler" in one for one in roles)
        if is_grammar or (len(text) < 3 and run[0].kind == "word" and text.isascii()):
            # "IT" and "No" are values where they are written so; "it" and "no" are not.
            is_marked = (at > 0 or text.isupper()) and not text.islower() and text != "I"
            is_marked |= (
                "periodic" in roles[0] and at > 0 and bool(scan.roles(scan.tokens[at - 1]) & {"verb", "be"})
            )
            is_named = at > 0 and (
                any(one.term.role == "dim" for one in scan.senses[at - 1])
                or scan.tokens[at - 1].lower == "the"
            )
            is_named |= scan.word(at + 1) in ("vs", "versus")
            is_marked |= scan.word(at + 1) in ("shift", "shifts")
            found = tuple(
                one.plus(0 if is_marked else 0.5) for one in found if is_marked or is_named or len(text) > 4
            )
        elif run[0].kind in ("number", "date") and len(run) == 1:
            is_code = (
                len(text) > 4 and text.isdigit() and not scan.roles(scan.tokens[at - 1]) & {"compare", "than"}
            )
            found = tuple(one.plus(-0.2 if is_code else 0.5) for one in found)
        elif run[0].kind == "number" and roles[-1] & {"unit", "grain"}:
            pass
        elif (
            len(run) <= 4
            and not (roles[0] | roles[-1]) & FUNCTION_WORDS
            and not found
            and text.lower() not in word_set("particles")
        ):
            # "County" is the table, though there is a Kent County.
            is_name = any(one.length == len(run) and one.cost < 0.2 for one in scan.senses[at])
            is_known = text.islower() and (
                (all(roles) and roles != [{"growth"}])
                or scan.word(at - 1) == "how"
                or scan.schema.lexicon.known.issuperset(stems(text))
            )
            # "Hires" are those who were hired, though `days_to_hire` has the word.
            is_known &= all(roles) or not is_plural(text) or any(one.cost < GUESS for one in scan.senses[at])
            if scan.word(at + len(run)) == "rate" and not any(
                one.term.role in FIELDS for one in scan.senses[at]
            ):
                is_name = is_known = False
            found = (
                ()
                if is_name
                else tuple(one.plus(GUESS * is_known) for one in scan.values.parts(text, scan.sources))
            )
            if not any(roles) and not any(
                one.length >= len(run) and one.cost < LOOSE for one in scan.senses[at]
            ):
                found += scan.values.rare(text, scan.sources)
        # In "placed an order", the verb has an object and is no status.
        has_object = len(run) == 1 and "verb" in roles[0] and scan.word(at + 1) in ("a", "an", "the", "any")
        # Nor is "state", in "the Ohio state", a team of that name.
        fields = [one for sense in scan.senses[at] if sense.term.role == "dim" for one in sense.term.targets]
        fields = [one for one in fields if one.cost < SYNONYM or not is_plural(text)]
        before = [
            one
            for sense in scan.senses[at - 1]
            if at and sense.length == 1
            for one in sense.term.targets
            if one.values
        ]
        is_field = (
            len(run) == 1 and text.islower() and any(one.same(other) for one in fields for other in before)
        )
        # "Sales" are the revenue, though Sale is a type of row.
        is_metric = any(
            one.length == len(run) and one.term.targets and one.term.target.metric for one in scan.senses[at]
        )
        found = tuple(one.plus(0.3 * (is_metric and one.cost == 0.2)) for one in found)
        # "By branch" is a breakdown, though Branch is a channel too.
        is_group = scan.word(at - 1) in ("by", "per", "each") and any(
            one.length == len(run) and one.term.role in ("dim", "table") and one.cost < 0.4
            for one in scan.senses[at]
        )
        # A month is a period, where its column and the year's make a date.
        # "Growth in" is a change, though Growth is a plan.
        is_group |= "growth" in roles[0] and scan.word(at + 1) in ("in", "of", "from")
        is_dated = any(one.term.role == "period" and one.length >= len(run) for one in scan.senses[at])
        axis = scan.schema.catalog.facts.time_axis
        found = tuple(
            one.plus(0.8 * bool(is_group or (is_dated and axis(one.source, one.field or ""))))
            for one in found
        )
        if text.lower() in word_set("unfinished") and not any(one.cost < GUESS for one in found):
            found += scan.values.unfinished(scan.sources)
        add_targets(scan, at, run, () if has_object or is_field else found)
        if any(one.cost <= 0.2 and scan.schema.variety(one) <= 12 for one in found) and len(run) == 1:
            _doubt_row_nouns(scan, at)


def _doubt_row_nouns(scan: Scan, at: int) -> None:
    """ "Movies" are not all the rows of `titles`, where Movie is one of their types."""
    said = set(stems(scan.tokens[at].text))
    scan.senses[at] = [
        replace(one, cost=one.cost + 0.8)
        if one.term.role == "table" and said.isdisjoint(scan.schema.words(one.term.target))
        else one
        for one in scan.senses[at]
    ]
