"""The result of running rules: the problems found, the choices seen, and the rules that could not run."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from askproof.spec.errors import AskproofError
from askproof.spec.outcome import Checkpoint, Figure, Review


class Choice(str):
    """A sentence on something that a query does and its question did not settle. It is no objection."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Findings:
    """Each is a sentence. Only `problems`, and rules that were `skipped`, lower the trust.

    `notes` are cautions for the answer to repeat. `choices` are shown beside it, and put to the reviewer.
    Only grounding gives `figures`.
    """

    problems: tuple[str, ...] = ()
    skipped: tuple[str, ...] = ()
    figures: tuple[Figure, ...] = ()
    notes: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()

    def __add__(self, other: "Findings") -> "Findings":
        return Findings(
            tuple(dict.fromkeys(self.problems + other.problems)),
            tuple(dict.fromkeys(self.skipped + other.skipped)),
            self.figures + other.figures,
            self.notes + other.notes,
            tuple(dict.fromkeys(self.choices + other.choices)),
        )

    def review(self, checkpoint: Checkpoint) -> Review:
        """These findings as a review, which passes only if every rule ran."""
        return Review(
            checkpoint=checkpoint,
            by="rules",
            verdict="flagged" if self.problems else "no_opinion" if self.skipped else "passed",
            findings=self.problems + self.skipped,
        )


def attempt(rules: Mapping[str, Iterator[str]]) -> Findings:
    """Runs rules, each keyed by what it checks. A rule whose probe fails is skipped, and the others still run."""
    problems: dict[str, None] = {}
    choices: dict[str, None] = {}
    skipped = []
    for subject, rule in rules.items():
        try:
            for sentence in rule:
                (choices if isinstance(sentence, Choice) else problems)[str(sentence)] = None
        except AskproofError as error:
            skipped.append(f"Could not check {subject}: {error.message}")
    return Findings(tuple(problems), tuple(skipped), choices=tuple(choices))
