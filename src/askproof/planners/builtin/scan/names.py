"""Words that name a source, a field or a metric."""

from collections.abc import Iterable
from dataclasses import replace

from askproof.catalog.facts.names import time_units
from askproof.planners.builtin.lexicon import TIME_WORDS
from askproof.planners.builtin.main_numbers import main_number
from askproof.planners.builtin.scan.objections import Naming, against, is_counted
from askproof.planners.builtin.scan.senses import FUNCTION_WORDS, OTHER_ROLE, Scan
from askproof.planners.builtin.schema import Schema
from askproof.planners.builtin.search import CLOSE, GUESS, LOOSE, PARTIAL
from askproof.planners.builtin.terms import Target
from askproof.planners.builtin.vocabulary import (
    YIELDING,
    stems,
    synonyms,
    word_set,
)
from askproof.text.tokens import Token

_NAME_PARTS = frozenset(
    {"grain", "rate", "money", "unit", "duration", "share", "count", "verb", "times", "periodic"}
)


def _beside_exact(found: list[Target]) -> list[Target]:
    """Where the words are some name in full, a looser match is less likely, and a far one only a guess."""
    best = min((one.cost for one in found), default=0)
    if best > 0.1:
        return found
    return [
        one.plus(0 if one.cost <= best or one.metric else CLOSE if one.cost <= PARTIAL + 0.25 else GUESS)
        for one in found
    ]


def find_names(scan: Scan) -> None:
    lexicon = scan.schema.lexicon
    for at, run in scan.runs(7):
        said = stems(" ".join(one.text for one in run))
        if not said or run[0].kind == "sign" or (run[-1].kind == "sign" and run[-1].text != "%"):
            continue
        roles = [scan.roles(one) for one in run]
        phrase = {one.role for one in scan.keywords.get(" ".join(one.lower for one in run), ())}
        edges = (roles[0] | roles[-1]) & FUNCTION_WORDS
        is_grammar = bool(phrase) and run[0].kind != "quoted" and not phrase & _NAME_PARTS
        # "Stored" says nothing by itself, but may end a name.
        is_phrase = " ".join(said) in synonyms() or (run[-1].lower.endswith("ed") and not roles[0])
        # So may "after", in `Children looked after`.
        is_phrase |= run[0].lower.endswith("ed") and any(
            lexicon.words(one)[-len(said) :] == said for one in lexicon.match(said)
        )
        edges = set() if is_phrase and run[1:] else edges
        is_strict = (
            is_grammar or bool(edges) or run[0].kind == "number" or any(one.text == "," for one in run)
        )
        if is_strict and not lexicon.is_name(said) and not (len(run) == 2 and run[1].lower == "by"):
            if len(run) > 1 or not phrase <= YIELDING or edges:
                continue
            is_strict = False
        # "RevPAR" may be the one word of `REVPAR`.
        said = whole if len(run) == 1 and lexicon.is_name(whole := stems(run[0].lower)) else said
        found = [one for one in lexicon.match(said) if not is_strict or one.cost < 0.2]
        if run[-1].text == "%":
            # "Labour %" is a share of something, and not the field `Labour`.
            found = [one for one in found if scan.schema.kind(one) == "rate"]
        if (
            is_grammar
            and edges
            and len(run) == 1
            and len(said[0]) < 4
            and not (run[0].text.isupper() and len(said[0]) > 1)
        ):
            continue
        extra = CLOSE * bool(
            phrase - YIELDING
            and run[0].kind != "quoted"
            and said[0] not in ("amount", "quantity", "volume", "date", "variance")
        )
        if (
            len(run) == 1
            and run[0].lower in ("seconds", "minutes", "hours")
            and not found
            and scan.tokens[at - 1].kind != "number"
        ):
            found += _lengths_in(scan, run[0].lower[:-1])
        if len(run) == 1 and len(run[0].text) > 1 and not phrase:
            found += lexicon.by_initials(run[0].text)
        if not is_strict and not found:
            found += lexicon.by_spelt_out([one.lower for one in run])
        add_targets(
            scan, at, run, (one.plus(extra + _as_period(scan, one, phrase)) for one in _beside_exact(found))
        )


def _as_period(scan: Scan, target: Target, roles: set[str]) -> float:
    """ "Year" as a period already stands for the field that holds the years."""
    is_time = (
        "grain" in roles and target.field and scan.schema.catalog.facts.time_axis(target.source, target.field)
    )
    return CLOSE * bool(
        is_time and any(one.source == target.source for one in scan.schema.time.dates(target.source))
    )


def _lengths_in(scan: Scan, unit: str) -> list[Target]:
    """ "Minutes" may be the field `DurationMin`."""
    schema = scan.schema
    fields = [one for source in schema.main_tables[:4] for one in schema.fields(source, "num")]
    found = [one.plus(LOOSE) for one in fields if schema.seconds(one) == time_units()[unit][1]]
    return found or [
        one.plus(GUESS) for one in fields if "duration" in schema.words(one) and not schema.seconds(one)
    ]


def add_targets(scan: Scan, at: int, run: list[Token], targets: Iterable[Target]) -> None:
    """One sense for each role that the targets have."""
    schema, by_role = scan.schema, dict[str, list[Target]]()
    said = set(stems(" ".join(one.text for one in run)))
    is_infinitive = scan.word(at - 1) == "to" and any(one.lower.startswith("tak") for one in scan.tokens[:at])
    # In "days from order to shipment", the nouns stand for their dates.
    is_infinitive |= scan.word(at - 1) in ("from", "to", "between", "and") and _opens_span(scan, at)
    is_verb = is_infinitive or (
        len(run) < 3
        and (run[0].lower.endswith(("ed", "ing", "born")) or "verb" in scan.roles(run[0]))
        and not scan.takes_noun(at)
    )
    targets = sorted(targets, key=lambda one: one.cost)
    if any(one.source in schema.tables and one.cost < LOOSE for one in targets):
        targets = [one for one in targets if one.source in schema.tables]
    targets = sorted(
        (one.plus(against(Naming(scan, at, run, one, targets))) for one in targets), key=lambda one: one.cost
    )
    for target in [one for one in targets if one.cost < targets[0].cost + 1.3][:40]:
        role = "segment" if target.op == "segment" else "value" if target.values else schema.role(target)
        if (
            role == "date"
            and said.isdisjoint({*TIME_WORDS, "day", "when", "at", "on", "birthday"})
            and run[0].kind != "quoted"
        ):
            if target.cost < 0.15:
                by_role.setdefault(role, []).append(target.plus(CLOSE * is_verb))
            role, target = "event", target.plus(CLOSE * (target.cost < 0.15 and not is_verb))
            is_noun = any(schema.kind(one) in ("key", "table") and one.cost < 1.3 for one in targets)
            target = target.plus(
                0.8 * (is_noun and not is_infinitive and not run[-1].lower.endswith(("ed", "ing")))
            )
        elif is_infinitive and any(schema.role(one) == "date" for one in targets):
            target = target.plus(0.8)
        lines = schema.catalog.facts.lines(target.source) if role == "table" else None
        is_takings = said == {"sale"} and not is_counted(scan, at)
        if (
            lines
            and not is_takings
            and said
            <= {
                *stems(lines.noun),
                *synonyms().get(stems(lines.noun)[-1], ()),
                *word_set("sales") - {"sale"},
            }
        ):
            by_role.setdefault("dim", []).append(Target(target.source, lines.field, cost=target.cost))
            target = target.plus(0.4)
        elif role == "table" and is_takings and (takings := _takings(schema, target.source)):
            by_role.setdefault("num", []).extend(replace(one, cost=min(target.cost, 0.5)) for one in takings)
            least = min(one.cost for one in by_role["num"])
            target = replace(target, cost=least + 0.1) if _may_be_counted(scan, at) else target.plus(0.3)
        elif role == "table" and (figure := schema.own_figure(target.source)):
            by_role.setdefault("num", []).append(figure.plus(target.cost + 0.05))
            target = target.plus(0.35)
        elif role == "table" and (thing := _asked_subject(scan, target, said)):
            by_role.setdefault("dim", []).append(thing.plus(target.cost))
            target = target.plus(0.2)
        elif (
            role == "dim"
            and scan.roles(scan.tokens[at - 1]) & {"agg", "extreme"}
            and schema.contents.is_code(target)
        ):
            by_role.setdefault("num", []).append(target.plus(0.3 * (scan.word(at - 1) == "total")))
            target = target.plus(0.25)
        by_role.setdefault(role, []).append(target)
        # In a lone file, what names each row is also what the rows are called.
        is_noun = role == "dim" and said.isdisjoint({"id", "number", "name", "code", "key", "title"})
        is_noun = is_noun and len(schema.tables) == 1 and target.cost < GUESS and schema.identifies(target)
        shown = schema.label(target.source) or [schema.key(target.source) or target] if is_noun else ()
        if is_noun and (schema.kind(target) == "key" or any(map(target.same, shown))):
            by_role.setdefault("table", []).append(Target(target.source, cost=target.cost - OTHER_ROLE))
    for role, found in by_role.items():
        least = min(one.cost for one in found)
        # A name or a value of several words, said in full, is seldom meant as its pieces.
        scan.add(
            at,
            len(run),
            least - (0.7 if least <= 0.1 else 0.1) * (len(run) > 1),
            role,
            targets=tuple(found),
            unit="verb" * is_verb,
        )


def _asked_subject(scan: Scan, table: Target, said: set[str]) -> Target | None:
    """Where each museum has a row for each month, "which museums" and "the top museums" are not those rows."""
    is_asked = any(scan.roles(one) & {"asks", "top"} for one in scan.tokens)
    is_own = said <= {*scan.schema.words(table)} and len(scan.schema.tables) == 1
    return (
        scan.schema.subject(table.source)
        if is_asked and is_own and scan.schema.contents.grain(table.source)
        else None
    )


def _takings(schema: Schema, source: str) -> list[Target]:
    """The revenue, or else the money that each row of a table of sales comes to."""
    is_named = "sale" in schema.words(Target(source))
    return schema.revenue[:1] or [
        one for one in main_number(schema, source) if is_named and schema.is_money(one)
    ]


def _opens_span(scan: Scan, at: int) -> bool:
    said = [one.lower for one in scan.tokens]
    starts = [place for place, word in enumerate(said[:at]) if word in ("from", "between")]
    return (
        bool(starts)
        and not word_set("spans").isdisjoint(said[: starts[-1]])
        and not {"to", "and"}.isdisjoint(said[starts[-1] :])
    )


def _may_be_counted(scan: Scan, at: int) -> bool:
    is_kind = scan.word(at - 1) == "of" and scan.word(at + 1) in ("were", "are")
    return is_kind or (scan.word(at - 1) in ("most", "of") and not scan.schema.quantity)
