"""Notes: what an answer tells its reader besides the result. Code reads a note's kind, never its text."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import repeat
from typing import Literal

from askproof.spec.ambiguity import Ambiguity

NoteKind = Literal[
    "reading",  # what the question was taken to ask
    "choice",  # a planner's own decision, such as a word read as a synonym
    "definition",  # what a named metric means
    "data",  # how a source was read, or what its rows hold
    "fact",  # a declared or proven fact about the data, and what was done about it
    "suggested_fact",  # the request goes against a fact that the data only suggests
    "policy",  # what the policy hides
    "method",  # how the result was worked out
    "partial_period",  # a period that the data may not cover in full
    "tie",  # a limit cut between equal rows
    "caution",  # any other reason why the result may mislead
    "withheld",  # why rows are not shown
    "storage",  # what could not be stored
    "store_error",  # why the store failed, which may name its path
    "failure",  # a step that failed without costing the answer
]

# These are said in the answer's own sentence, as well as in its assumptions.
CAVEATS: frozenset[NoteKind] = frozenset({"definition", "tie", "caution", "fact", "suggested_fact"})
PREVIEW = "This is a preview of the first {} of {} rows."
NOT_STORED = "Nothing was stored, so ids cannot be looked up later."


@dataclass(frozen=True, slots=True)
class Note:
    """`str(note)` is its line in `outcome.assumptions`.

    With an `ambiguity`, a typed request runs and gets the note, but a question is asked back.
    """

    kind: NoteKind
    text: str
    ambiguity: Ambiguity | None = field(default=None, compare=False)

    def __str__(self) -> str:
        return f"Read as: {self.text}" if self.kind == "reading" else self.text


def as_notes(kind: NoteKind, texts: Iterable[str]) -> tuple[Note, ...]:
    return tuple(map(Note, repeat(kind), texts))


def caveats(notes: Iterable[Note]) -> tuple[str, ...]:
    """The sentences that an answer must include."""
    return tuple([str(note) for note in notes if note.kind in CAVEATS])


def tie_note(limit: int | None) -> Note:
    last = "this one" if limit == 1 else f"the last of the first {limit}"
    return Note("tie", f"There is a tie at the cut: a row that equals {last} was left out.")


def preview_sentence(shown: int, total: int) -> str:
    return PREVIEW.format(f"{shown:,}", f"{total:,}")
