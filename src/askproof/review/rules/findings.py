"""The result of running rules: the problems found, and the rules that could not run."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from askproof.spec.errors import AskproofError
from askproof.spec.outcome import Checkpoint, Figure, Review


@dataclass(frozen=True, slots=True)
class Findings:
    """Each is a sentence. `skipped` are rules that could not run; only grounding gives `figures`.

    `notes` are worth telling, and object to nothing.
    """

    problems: tuple[str, ...] = ()
    skipped: tuple[str, ...] = ()
    figures: tuple[Figure, ...] = ()
    notes: tuple[str, ...] = ()

    def __add__(self, other: "Findings") -> "Findings":
        return Findings(
            tuple(dict.fromkeys(self.problems + other.problems)),
            tuple(dict.fromkeys(self.skipped + other.skipped)),
            self.figures + other.figures,
            self.notes + other.notes,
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
    skipped = []
    for subject, rule in rules.items():
        try:
            for problem in rule:
                problems[problem] = None
        except AskproofError as error:
            skipped.append(f"Could not check {subject}: {error.message}")
    return Findings(tuple(problems), tuple(skipped))
