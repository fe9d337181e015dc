"""Finds everything that each run of a question's words could be: a keyword, a name, a value, a number or a period."""

from collections.abc import Iterable
from datetime import date

from askproof.planners.builtin.scan.keywords import find_keywords
from askproof.planners.builtin.scan.literals import find_literals
from askproof.planners.builtin.scan.names import find_names
from askproof.planners.builtin.scan.rewording import reworded, unquoted
from askproof.planners.builtin.scan.scattered import find_scattered
from askproof.planners.builtin.scan.senses import Scan
from askproof.planners.builtin.scan.stored_values import find_values, may_hold_values
from askproof.planners.builtin.scan.unknown import find_unknown
from askproof.planners.builtin.schema import Schema
from askproof.planners.builtin.values import Values
from askproof.text.tokens import tokenize


def scanned(schema: Schema, values: Values, question: str, today: date, known: Iterable[str]) -> Scan:
    """`known` are the sources that the conversation is about. Each step weighs its senses against earlier ones."""
    scan = Scan(schema, values, question)
    scan.tokens = reworded(scan, [piece for token in tokenize(question) for piece in unquoted(scan, token)])
    scan.senses = [[] for _ in scan.tokens]
    find_literals(scan, today)
    find_names(scan)
    named = [one.source for senses in scan.senses for sense in senses for one in sense.term.targets[:3]]
    scan.named = list(dict.fromkeys([*known, *named]))
    scan.sources = values.near(scan.named)
    if may_hold_values(scan):
        find_values(scan)
    find_scattered(scan)
    find_keywords(scan)
    find_unknown(scan)
    return scan
