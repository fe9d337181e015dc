"""Words that nothing else explains."""

from dataclasses import replace

from askproof.catalog.names import fold
from askproof.planners.builtin.scan.names import add_targets
from askproof.planners.builtin.scan.senses import Scan
from askproof.planners.builtin.search import CLOSE, GUESS, LOOSE, SYNONYM
from askproof.planners.builtin.terms import Target
from askproof.planners.builtin.values import is_typo
from askproof.planners.builtin.vocabulary import (
    YIELDING,
    base,
    is_plural,
    known_words,
    opposites,
    stems,
    word_set,
)
from askproof.text.tokens import Token
from askproof.text.words import singular


def find_unknown(scan: Scan) -> None:
    """A word that nothing explains may be a typo, may be like some name, or may be left out."""
    covered = {
        at + step
        for at, senses in enumerate(scan.senses)
        for one in senses
        if one.cost < GUESS
        for step in range(one.length)
    }
    for at, token in enumerate(scan.tokens):
        if token.kind == "sign" and not scan.senses[at]:
            scan.add(at, 1, 0 if token.text in "–—…*" else GUESS, "filler")
            continue
        # An option that leaves out a table's own name is about something else.
        if any(one.term.role == "table" and one.length == 1 and one.cost < 0.05 for one in scan.senses[at]):
            continue
        if not (scan.roles(token) - YIELDING) and not (
            at in covered and scan.senses[at] and scan.roles(token)
        ):
            if at not in covered and token.kind == "word" and _mend(scan, at, token):
                continue
            scan.add(at, 1, GUESS + 0.7 + GUESS * (token.lower in ("many", "much")), "unknown")
            if at not in covered and _are_people(scan, at):
                scan.add(at, 1, SYNONYM, "filler", meaning="people")
            elif at not in covered:
                scan.unknown.append(at)
                _add_guesses(scan, at, token)
        elif not any(one.length == 1 for one in scan.senses[at]):
            scan.add(at, 1, GUESS + 0.7, "unknown")
        if token.lower in word_set("particles") and not any(
            one.term.role == "unknown" for one in scan.senses[at]
        ):
            scan.add(at, 1, GUESS + 0.7, "unknown")


def _are_people(scan: Scan, at: int) -> bool:
    """In "what do customers owe" and "card customers", a word for them all says no more than "people" does."""
    word = scan.word(at)
    is_subject = scan.word(at - 1) in ("do", "did") or (scan.word(at - 2), scan.word(at - 1)) == ("do", "our")
    is_kind = any(
        one.term.role in ("value", "flag") and one.cost < GUESS and start + one.length == at
        for start, senses in enumerate(scan.senses[:at])
        for one in senses
    )
    return is_plural(word) and singular(word) in word_set("public") and (is_subject or is_kind)


def _add_guesses(scan: Scan, at: int, token: Token) -> None:
    """What the word is like. By its ending, "windiest" ranks and "windier" compares."""
    found = _similar(scan, token) if token.lower not in word_set("particles") else []
    numbers = tuple(one.plus(-GUESS) for one in found if not one.values and scan.schema.role(one) == "num")
    if len(token.lower) > 5 and token.lower.endswith("est"):
        for meaning, cost in (("desc", 0), ("asc", 0.2)):
            scan.add(at, 1, GUESS + cost, "adjective", meaning=meaning, targets=numbers)
    elif token.lower.endswith("er") and "than" in (scan.word(at + 1), scan.word(at + 2)):
        scan.add(at, 1, GUESS, "more", meaning="gt", targets=numbers)
    flags = [one for source in scan.sources[:3] for one in scan.schema.fields(source, "flag")]
    others = [one.plus(GUESS + 0.95) for one in flags[:4] if not any(map(one.same, found))]
    before = len(scan.senses[at])
    add_targets(scan, at, [token], [*found, *others])
    # The word may as well say that a flag is false.
    for sense in [one for one in scan.senses[at][before:] if one.term.role == "flag"]:
        is_denial = token.lower.startswith(("un", "non", "dis"))
        scan.senses[at].append(
            replace(sense, cost=sense.cost + 0.1 * (not is_denial), term=sense.term.but(negated=True))
        )


def _mend(scan: Scan, at: int, token: Token) -> bool:
    lexicon, word = scan.schema.lexicon, token.lower
    opposite = word[2:] if word.startswith("un") else opposites().get(stems(word)[0], "")
    if opposite and (
        found := [
            one
            for one in lexicon.match(stems(opposite)) + scan.values.whole(opposite, scan.sources)
            if one.cost < LOOSE + 0.3
            and (word.startswith("un") or (one.cost < 0.2 and scan.schema.role(one) == "flag"))
        ]
    ):
        before = len(scan.senses[at])
        add_targets(
            scan,
            at,
            [token],
            [one for one in found if one.values or scan.schema.role(one) in ("flag", "date")],
        )
        for sense in scan.senses[at][before:]:
            sense.term.negated = True
        return len(scan.senses[at]) > before
    if stems(word)[0] in known_words():
        return False
    meant = {
        one for one in (*lexicon.known, *scan.keywords) if is_typo(word, one) or is_typo(stems(word)[0], one)
    }
    if len({base(stems(one)[0]) for one in meant}) != 1 or (token.text[0].isupper() and at):
        return False
    fixed, before = min(meant), len(scan.senses[at])
    add_targets(scan, at, [token], (one.plus(CLOSE) for one in lexicon.match(stems(fixed))))
    for keyword in scan.keywords.get(fixed, ())[:1]:
        if keyword.role in (
            "agg",
            "extreme",
            "count",
            "grain",
            "periodic",
            "share",
            "between",
            "distinct",
        ):
            scan.add(at, 1, CLOSE, keyword.role, meaning=keyword.meaning)
    if len(scan.senses[at]) > before:
        scan.notes.append(f"'{token.text}' is read as '{fixed}'.")
    return len(scan.senses[at]) > before


def _similar(scan: Scan, token: Token) -> list[Target]:
    """Names and categories that a word is somewhat like."""
    lexicon, word = scan.schema.lexicon, (stems(token.text) or ("",))[0]
    word = word.removeprefix("un") if len(word) > 6 and not word.startswith(("under", "uni")) else word
    word = word.removesuffix("iest").removesuffix("ier").removesuffix("est") if len(word) > 5 else word
    scored = [(lexicon.affinity(word, name), target) for target, name in lexicon.entries(scan.sources)]
    for column, held in scan.values.categories(scan.sources):
        if len(held) <= 12:
            scored += [
                (lexicon.affinity(word, stems(fold(one))) - 0.05, replace(column, values=(one,)))
                for one in held
            ]
    best = sorted((one for one in scored if one[0] > 0.3), key=lambda one: -one[0])[:8]
    return [target.plus(GUESS + 1 - score) for score, target in best]
