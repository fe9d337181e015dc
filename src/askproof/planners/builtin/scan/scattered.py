"""Names whose words lie apart, as those of `Medical Paid per Injury` do in "medical paid on knee injuries"."""

from collections.abc import Iterator
from dataclasses import replace

from askproof.planners.builtin.scan.names import add_targets
from askproof.planners.builtin.scan.senses import FUNCTION_WORDS, Scan
from askproof.planners.builtin.search import CLOSE, GUESS, SYNONYM
from askproof.planners.builtin.terms import Target
from askproof.planners.builtin.vocabulary import base, stems, synonyms, word_set
from askproof.text.words import singular

# What it costs for a word to repeat a name that other words give.
_ECHO = 0.55


def find_scattered(scan: Scan) -> None:
    """One word stands for the name, and each of the others is an "echo" of it."""
    for field, places in list(_said_in_full(scan)):
        # The word that stands for the name is no verb, as "spend" is in "spend more on search".
        places.sort(key=lambda at: "verb" in scan.roles(scan.tokens[at]))
        own = [one for one in scan.senses[places[0]] if any(map(field.same, one.term.targets))]
        if all(one.cost > SYNONYM for one in own):
            add_targets(scan, places[0], [scan.tokens[places[0]]], [field.plus(SYNONYM)])
        for at in places[1:]:
            scan.add(at, 1, CLOSE, "echo", targets=(field,))
    named = [
        (at, one.length, replace(target, cost=0))
        for at, senses in enumerate(scan.senses)
        for one in senses
        for target in one.term.targets[:4]
        if target.field and target.cost < GUESS and one.term.role != "echo"
    ]
    for at in range(len(scan.tokens)):
        others = {
            target: None
            for start, length, target in named
            if not start <= at < start + length and _repeats(scan, at, target, start, length)
        }
        is_named = any(one.term.targets and one.cost <= 0.45 for one in scan.senses[at])
        if (
            others
            and not is_named
            and scan.word(at - 1) not in ("by", "per")
            and (scan.word(at - 1) != "many" or all(one.values for one in others))
        ):
            scan.add(at, 1, _ECHO, "echo", targets=tuple(others))


def _says(scan: Scan, at: int, word: str) -> bool:
    """Whether a token is a word of some name, or another form of it. An "importer" is no part of `net_imports`."""
    token = scan.tokens[at]
    if token.kind != "word" or not (said := stems(token.text)) or scan.roles(token) & FUNCTION_WORDS:
        return False
    return said[0] == word or (base(said[0]) == base(word) and not singular(token.lower).endswith("er"))


def _repeats(scan: Scan, at: int, target: Target, start: int, length: int) -> bool:
    """Whether a token says a word of a name which the tokens from `start` on leave unsaid."""
    given = {*map(base, stems(scan.text(scan.tokens[start : start + length])))}
    own = (
        (*scan.schema.words(target), *stems(str(target.values[0])))
        if target.values
        else scan.schema.words(target)
    )
    return any(_says(scan, at, word) for word in own if base(word) not in given)


def _said_in_full(scan: Scan) -> Iterator[tuple[Target, list[int]]]:
    """The numbers and flags of which every word is in the question, with their places. One may be a synonym."""
    tokens = range(len(scan.tokens))
    for field, name in scan.schema.lexicon.entries(scan.sources[:3]):
        telling = [one for one in name if one not in word_set("currencies") and one not in ("is", "has")]
        found = [next((at for at in tokens if _says(scan, at, word)), None) for word in telling[:5]]
        if not field.field or len(found) < 2 or found.count(None) > 1:
            continue
        if None in found:
            word = telling[found.index(None)]
            alike = (at for at in tokens if word in synonyms().get(" ".join(stems(scan.word(at))), ()))
            found[found.index(None)] = next(alike, None)
        places = sorted({at for at in found if at is not None})
        is_apart = len(places) == len(telling) and places[-1] - places[0] >= len(places)
        if is_apart and places[-1] - places[0] < 7 and scan.schema.role(field) in ("num", "flag"):
            yield field, places
