"""The senses that words have only after another question: cues, and names near those that it used."""

import re
from collections.abc import Iterator
from dataclasses import replace

from askproof.planners.builtin.reading import Reading
from askproof.planners.builtin.scan.senses import FUNCTION_WORDS, Scan
from askproof.planners.builtin.terms import THINGS, Target
from askproof.planners.builtin.vocabulary import cues, stems, synonyms, word_set
from askproof.text.tokens import Token

# Each is below the cost of any other sense of the same words. A period of several words costs less than a name.
_CUE, _SHIFT, _NEAR = -0.6, -1.8, -0.3
_GRAMMAR = FUNCTION_WORDS | {"again", "ask", "agg", "count", "grain", "top", "extreme", "remove"}


def add_context(scan: Scan, previous: Reading) -> None:
    for at, run in scan.runs(4):
        if run[0].kind == "sign" or run[-1].kind == "sign":
            continue
        is_grammar = any(scan.roles(one) & _GRAMMAR for one in (run[0], run[-1]))
        if is_grammar and not (len(run[0].text) > 1 and run[0].text.isupper()):
            continue
        for role, found in (
            ("value", _values(scan, previous, at, run)),
            ("num", _figures(scan, previous, run)),
        ):
            if targets := tuple(replace(one, cost=min(one.cost, 0.3)) for one in found):
                _add(scan, at, len(run), _NEAR, role, targets=targets)
    # "Their combined value" is of the earlier figure, though some field's name ends that way.
    for at, token in enumerate(scan.tokens):
        is_loose = all(one.cost > 0.4 for one in scan.senses[at] if one.term.targets)
        if token.lower in ("value", "amount") and scan.word(at - 1) in ("combined", "total") and is_loose:
            is_last = all(one.kind == "sign" for one in scan.tokens[at + 1 :])
            scan.senses[at] = [
                one for one in scan.senses[at] if not (is_last and previous.order and one.term.targets)
            ]
    words = [one.lower if one.kind != "quoted" else '"' for one in scan.tokens]
    text = " ".join(words)
    for role, meaning, pattern in cues():
        for match in re.finditer(rf"(?<!\S)(?:{pattern})(?!\S)", text):
            at, length = text.count(" ", 0, match.start()), match[0].count(" ") + 1
            names = [one for one in scan.senses[at] if one.term.role in (*THINGS, "value")]
            if not any(one.cost < 0.2 and one.length >= length for one in names):
                _add(scan, at, length, _SHIFT if role == "shift" else _CUE, role, meaning=meaning)
                # "What about" opens no search for a text, not even as a guess.
                if role == "again" and match[0].endswith(" about"):
                    scan.senses[at] = [one for one in scan.senses[at] if one.length >= length]


def _add(scan: Scan, at: int, length: int, cost: float, role: str, **fields: object) -> None:
    scan.add(at, length, cost, role, **fields)
    scan.unknown = [one for one in scan.unknown if not at <= one < at + length]


def _values(scan: Scan, previous: Reading, at: int, run: list[Token]) -> list[Target]:
    """After a condition on a field, a word that is one of its values is that, whatever else it could be."""
    held = [one for sense in scan.senses[at] if sense.length == len(run) for one in sense.term.targets]
    text = scan.text(run)
    for test in (*previous.tests, *previous.sides) if run[0].kind != "number" else ():
        if test.about is None or test.period:
            continue
        same = [
            one
            for one in (*scan.values.whole(text, scan.sources), *held)
            if one.values and one.same(test.about)
        ]
        if any(one.get("op") == "contains" for one in test.rule.get("conditions", ())):
            is_name = len(run) == 1 and (run[0].kind == "quoted" or (text.istitle() and at in scan.unknown))
            if is_name or (same and (len(run) > 1 or at in scan.unknown)):
                return [replace(test.about, values=(text,), op="contains")]
        elif same := [one for one in same if one.cost < 1]:
            return [min(same, key=lambda one: one.cost)]
    return []


def _figures(scan: Scan, previous: Reading, run: list[Token]) -> Iterator[Target]:
    """After `city_mpg`, "highway" is `highway_mpg`: the field whose name differs by just those words."""
    schema, said = scan.schema, stems(scan.text(run))
    parts = (*previous.measures, *previous.fields)
    others = () if said[0] in word_set("goods") else synonyms().get(" ".join(said), ())
    spellings = [set(said), *({one} for one in others)]
    for old in {one.about for one in parts if one.about and one.about.field}:
        own = set(schema.words(old))
        for field in schema.fields(old.source, "num") if schema.role(old) == "num" else ():
            name = set(schema.words(field))
            if name & own and name - own and any(name - own <= one <= name for one in spellings):
                yield field
