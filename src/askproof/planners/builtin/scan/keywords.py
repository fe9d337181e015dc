"""Words of the grammar, which may give way to a name or a value."""

from collections.abc import Iterator
from dataclasses import replace

from askproof.planners.builtin.main_numbers import main_number
from askproof.planners.builtin.scan.names import add_targets
from askproof.planners.builtin.scan.senses import OTHER_ROLE, Scan
from askproof.planners.builtin.search import CLOSE, GUESS, LOOSE, PARTIAL
from askproof.planners.builtin.terms import Target
from askproof.planners.builtin.vocabulary import (
    YIELDING,
    Keyword,
    base,
    stems,
    word_set,
)
from askproof.text.tokens import Token

_OPENERS = frozenset({"filler", "in", "ask", "and", "comma", "again", "list"})


def find_keywords(scan: Scan) -> None:
    for at, run in scan.runs(8):
        found = scan.keywords.get(" ".join(one.lower for one in run), ()) if run[0].kind != "quoted" else ()
        if not found:
            continue
        rivals = [one for one in scan.senses[at] if one.length == len(run) and one.term.targets]
        is_marked = any(one.term.role in ("value", "flag") and one.cost < 0.4 for one in rivals)
        is_strong = any(one.cost < (0.7 if one.term.role in ("value", "flag") else 0.46) for one in rivals)
        if (
            is_marked
            and len(run) == 1
            and len(run[0].text) > 1
            and run[0].text.isupper()
            and not scan.question.isupper()
        ):
            continue
        if run[-1].lower in word_set("takings") and not any(
            one.term.role == "num" and one.cost < LOOSE for one in rivals
        ):
            _add_takings(scan, at, run)
            is_strong |= bool(scan.schema.revenue) and scan.word(at - 1) in ("total", "average", "by")
        opens = all(scan.roles(one) & _OPENERS for one in scan.tokens[max(at - 2, 0) : at][-1:])
        for rank, (role, meaning, targets) in enumerate(_keyword_senses(scan, found, opens, at)):
            yields = (role in YIELDING or meaning in ("volume", "variance")) and not (
                role in ("ask", "list") and opens and at < 3
            )
            # After "how many" or "total", "visits" is a noun, which the data must have.
            if (
                role in ("verb", "ask")
                and (
                    scan.takes_noun(at)
                    or (role == "verb" and scan.word(at - 1) in ("under", "on", "in", "at", "of"))
                )
                and scan.word(at - 1) not in (("most",) if run[-1].lower.endswith("s") else ("most", "the"))
                and not run[-1].lower.endswith(("ed", "ing", "ought", "old", "ent", "ame", "ade"))
                and run[0].text.isascii()
                and (run[-1].lower.endswith("s") or scan.word(at - 1) != "many" or not meaning)
            ):
                scan.add(at, len(run), GUESS + 0.8, "unknown")
                continue
            if (
                role == "be"
                and run[0].lower.endswith("ed")
                and any(one.term.role == "value" for one in rivals)
            ):
                continue
            # "Return" opens a request. In "what did the funds return", it is what they did.
            if role == "ask" and scan.word(at) in word_set("commands") and not _opens_request(scan, at):
                continue
            if meaning == "weekday" and len(run) == 1 and "weekend" in scan.question.lower():
                continue
            if (role == "growth" and _is_particle(scan, at)) or (role == "share" and _is_stock(scan, at)):
                continue
            if role == "analysis" and len(run) == 1 and _is_noun(scan, at, is_strong):
                continue
            is_strong |= role == "money" and any(one.term.role == "num" and one.cost < 1.1 for one in rivals)
            gives_way = is_strong and (yields or run[0].lower in ("date", "dates") or is_marked)
            cost = (0.9 if role == "money" else 0.45) * gives_way
            # In "total hours", the hours are a field and no period.
            is_summed = scan.word(at - 1) in ("total", "average") and any(
                one.term.role == "num" for one in rivals
            )
            cost += 0.9 * (role == "grain" and is_summed and is_strong)
            # "Hours by person" are hours worked, and no times of day.
            is_length = (
                run[0].lower == "hours"
                and len(run) == 1
                and not any(one.term.role == "number" for one in scan.senses[at - 1])
            )
            cost += 1.2 * (
                is_length and scan.word(at - 1) not in ("which", "what", "busiest", "peak", "many", "in")
            )
            if yields and rivals and not gives_way and role not in ("filler", "ask", "verb"):
                cost = max(min(min(one.cost for one in rivals), 1.3) - 0.3, 0)
            least = min((one.cost for one in rivals if one.term.role != "value" or is_marked), default=GUESS)
            if (meaning == "volume" or run[0].lower in ("date", "dates")) and least < 1.3:
                cost = least + 0.3
            elif role in ("filler", "ask", "kind") and yields and least < 0.2:
                cost = 0.9
            elif role == "filler" and run[0].lower.endswith("wide") and rivals:
                # "Nationwide" may be all the rows, or those that are marked so.
                cost = min(one.cost for one in rivals) + 0.05
            unit = _kind_of_adjective(found) if role in ("more", "adjective", "scale", "compare") else ""
            scan.add(
                at, len(run), cost + OTHER_ROLE * rank, role, meaning=meaning, targets=targets, unit=unit
            )


def _kind_of_adjective(found: tuple[Keyword, ...]) -> str:
    """ "Quicker" is of time and "cheaper" of some other field, where "higher" may be of any."""
    if not all(one.fields for one in found if one.role in ("more", "extreme", "scale", "compare")):
        return ""
    return "time" if any(name.endswith("duration") for one in found for name in one.fields) else "field"


def _opens_request(scan: Scan, at: int) -> bool:
    return not at or scan.tokens[at - 1].kind == "sign" or scan.word(at - 1) in word_set("before_commands")


def _is_noun(scan: Scan, at: int, is_name: bool) -> bool:
    """Whether "drivers" or "odd" names something in the data, and no analysis."""
    word = scan.word(at)
    is_cause = scan.word(at - 1) in ("key", "main", "top", "biggest", "the") or at == len(scan.tokens) - 1
    return (is_name and word in ("odd", "project", "drivers", "spikes")) or (
        word == "drivers" and ("driver" in scan.schema.lexicon.known or not is_cause)
    )


def _is_particle(scan: Scan, at: int) -> bool:
    """Whether "up" belongs to the verb before it, as in "settle up", or "fall" to the word after it."""
    is_named = any(one.term.targets and one.cost < GUESS for one in scan.senses[at - 1])
    if scan.word(at + 1) in ("through", "apart", "behind", "short", "out", "hands"):
        return True
    return scan.word(at) in ("up", "down") and scan.word(at - 1) in word_set("phrasal") and not is_named


def _is_stock(scan: Scan, at: int) -> bool:
    """A price is "per share". Where a field counts shares, the plural is no fraction either."""
    if scan.word(at - 1) == "per" or (scan.word(at - 1) == "a" and scan.word(at - 2) in ("worth", "cost")):
        return True
    counts = (one for sense in scan.senses[at] if sense.term.role == "num" for one in sense.term.targets)
    return scan.word(at) == "shares" and any(scan.schema.kind(one) != "rate" for one in counts)


def _follows_noun(scan: Scan, at: int) -> bool:
    return scan.word(at - 1) in ("people", "folks", "those", "ones", "things")


def _add_takings(scan: Scan, at: int, run: list[Token]) -> None:
    """ "Money" and "value" may be revenue. So may what customers spend, but not what we do."""
    schema = scan.schema
    is_spent = run[0].lower.startswith("spe")
    cost = _spend_as_revenue(scan, at) if is_spent else 0.35
    found = [replace(one, cost=cost) for one in schema.revenue]
    # With no revenue, they may be the one amount that the data is about.
    if not found and scan.word(at - 1) in ("by", "of", "total", "average", "most", "highest", "lowest"):
        own = main_number(schema, schema.main_tables[0])
        is_fit = schema.is_outlay(schema.main_tables[0]) or not is_spent
        found = [replace(one, cost=0.35) for one in own if is_fit and schema.is_money(one)]
    add_targets(scan, at, run, found)


def _spend_as_revenue(scan: Scan, at: int) -> float:
    """What it costs to read "spend" so. Unless customers spend, it may be a field of costs; in advertising, it is."""
    schema = scan.schema
    named = schema.figures("spend")
    is_ours = any(one.lower in ("we", "i", "our", "us", "my") for one in scan.tokens[max(at - 2, 0) : at])
    if is_ours or any("spend" in map(base, schema.words(one)) for one in named):
        return GUESS
    costs = [one for one in named if one.field and schema.kind(one) == "amount"]
    is_theirs = not (word_set("payers") | word_set("public")).isdisjoint(stems(scan.question))
    if is_theirs or not costs:
        return 0.35
    return GUESS if schema.figures("click", "impression") else costs[0].cost


def _keyword_senses(
    scan: Scan, found: tuple[Keyword, ...], opens: bool, at: int
) -> Iterator[tuple[str, str, tuple[Target, ...]]]:
    """One sense for each role, likeliest first."""
    by_role: dict[str, list[Keyword]] = {}
    for keyword in found:
        by_role.setdefault(keyword.role, []).append(keyword)
    after = scan.senses[at + 1] if at + 1 < len(scan.senses) else []
    order = list(by_role)
    if "compare" in by_role and any(one.term.role == "number" and not one.cost for one in after):
        order.sort(key=lambda role: role != "compare")
    if (
        "again" in by_role
        and (not at or not after or any(one.term.role == "period" for one in after))
        and "present" not in by_role
    ):
        order.sort(key=lambda role: role != "again")
    if "text" in by_role and not any(one.term.role == "value" and one.cost < 0.2 for one in after):
        order.sort(key=lambda role: role != "text")
    if "ask" in by_role and not opens:
        order.sort(key=lambda role: role == "ask")
    for role in order:
        same = by_role[role]
        meant, implied = next(
            ((one, fields) for one in same if (fields := _implied(scan, one))), (same[0], ())
        )
        meaning = ",".join(one.meaning for one in same) if role == "verb" else meant.meaning
        if scan.word(at).startswith("report") and scan.word(at + 1) == "to":
            continue
        if role == "asks" and (not opens or _follows_noun(scan, at)):
            yield "link", "", ()
        elif (
            role == "list"
            and scan.tokens[at].lower == "name"
            and at
            and scan.tokens[at - 1].lower not in (".", "?", "please")
        ) or (role in ("scale", "compare") and not implied and all(one.fields for one in same)):
            continue
        else:
            needs_figure = role in ("extreme", "more") and all(one.fields for one in same)
            yield ("adjective" if needs_figure and role == "extreme" else role), meaning, implied


def _implied(scan: Scan, keyword: Keyword) -> tuple[Target, ...]:
    """The fields that an adjective may be about. Earlier names are likelier."""
    schema, found = scan.schema, list[Target]()
    for rank, name in enumerate(keyword.fields):
        # "Coldest" is of the lowest temperature, where a day has several.
        extreme = {"desc": "maximum", "asc": "minimum"}.get(keyword.meaning, "average")
        own = [
            one.plus(-CLOSE) for one in schema.lexicon.match((*stems(name), extreme)) if one.cost <= PARTIAL
        ]
        for one in (*own, *(one for one in schema.lexicon.match(stems(name)) if not any(map(one.same, own)))):
            is_date = "date" in name or "birth" in name
            if (
                one.cost < (0.45 if "year" in name else LOOSE)
                and one.source in schema.tables
                and schema.role(one)
                in (("date", "dim") if "year" in name else ("date",) if is_date else ("num",))
            ):
                found.append(replace(one, cost=one.cost + rank * OTHER_ROLE, reversed=name[0] == "-"))
    return tuple(found)
