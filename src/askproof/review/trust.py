"""Turns an answer's reviews into its trust level."""

from collections.abc import Collection, Sequence

from askproof.spec.outcome import Checkpoint, Review, Trust

RULES = "rules"
CROSS_CHECK = "cross-check"
CHECKPOINTS: tuple[Checkpoint, ...] = ("clarity", "intent", "grounding")


def trust_of(
    reviews: Sequence[Review], needed: Collection[Checkpoint] = CHECKPOINTS, *, checked: str
) -> tuple[Trust, str]:
    """The trust level and its reason.

    `verified` needs a reviewer's pass at each checkpoint in `needed`. `checked` needs every rule that
    applies to have run.
    """
    standing = [one for one in reviews if not one.withdrawn]
    if objections := [finding for one in standing if one.verdict == "flagged" for finding in one.findings]:
        replies = [f"The model contests this: {one.contest}" for one in standing if one.contest]
        return "unverified", " ".join(dict.fromkeys([*objections, *replies]))
    if unchecked := [one for one in standing if one.by == RULES and one.verdict == "no_opinion"]:
        return "unverified", unchecked[0].findings[0]
    independent = [one for one in standing if one.by not in (RULES, CROSS_CHECK)]
    gaps = [] if independent else ["No reviewer was set."]
    if silent := [one for one in independent if one.verdict == "no_opinion"]:
        where = " or ".join(dict.fromkeys(one.checkpoint for one in silent))
        gaps.append(f"There is no opinion on {where}. {silent[0].findings[0]}")
    gaps += [one.findings[0] for one in standing if one.by == CROSS_CHECK and one.verdict == "no_opinion"]
    missed = [one for one in needed if all(review.checkpoint != one for review in independent)]
    if independent and missed:
        gaps.append(f"No reviewer was set for its {' or '.join(missed)}.")
    if gaps:
        return "checked", " ".join([checked, *gaps])
    return "verified", f"Code checks and {independent[0].by} passed every checkpoint."
