"""The kinds of fault that a reviewer is asked about: one yes/no question each, where yes is the fault.

Arithmetic, counting and date ranges are left to the rules, as a reviewer is weak at them.
"""

from dataclasses import dataclass

from askproof.spec.outcome import Checkpoint


@dataclass(frozen=True, slots=True)
class FaultQuestion:
    """A question for the reviewer, with state keys in backticks. `finding` is shown if the answer is yes."""

    question: str
    finding: str


FAULTS: dict[Checkpoint, dict[str, FaultQuestion]] = {
    "clarity": {
        "vague_measure": FaultQuestion(
            "Does `question` rank or judge by a vague word, such as best, important or doing well, that "
            "`schema` and `conversation` leave open to several different measures?",
            "It is not clear what should be measured.",
        ),
        "vague_period": FaultQuestion(
            "Does `question` refer to a vague time, such as recently or lately, that `conversation` leaves "
            "open? A question that mentions no time means all of the data, and is clear.",
            "It is not clear which period is meant.",
        ),
        "vague_population": FaultQuestion(
            "Does `question` pick out rows by a vague word, such as big, active or those, that `schema` and "
            "`conversation` leave undefined?",
            "It is not clear which rows should count.",
        ),
        "vague_comparison": FaultQuestion(
            "Does `question` ask for a comparison or a change while it and `conversation` leave open what "
            "to compare with?",
            "It is not clear what to compare with.",
        ),
        "unanswerable": FaultQuestion(
            "Does `question` need information that is missing from `schema` and from `question` itself?",
            "The data does not seem to hold what this needs.",
        ),
    },
    "intent": {
        "wrong_measure": FaultQuestion(
            "Does `query` compute a different measure from the one that `question` asks for, given "
            "`conversation` and the metric definitions in `schema`? One part of a broad question may be "
            "answered alone.",
            "The query seems to measure something other than what was asked.",
        ),
        "missing_filter": FaultQuestion(
            "Does `question` state a restriction that `query` leaves out or gets wrong?",
            "The query seems to leave out a restriction that the question states, or to get it wrong.",
        ),
        "extra_filter": FaultQuestion(
            "Does `query` restrict rows by a condition for which `question`, `conversation` and the facts and "
            "metric definitions in `schema` give no reason?",
            "The query seems to have a filter that nobody asked for.",
        ),
        "unsound_choice": FaultQuestion(
            "Does `query` have `choices`, an `interpretation` or `as_stored` that change what `question` means, "
            "or that go against a fact in `schema`?",
            "The query seems to rest on a choice that the question does not allow.",
        ),
        "wrong_grouping": FaultQuestion(
            "Does `query` group or break down its result differently from what `question` asks for? A "
            "question that asks why, or for a review, allows any breakdown.",
            "The query seems to be grouped differently from what was asked.",
        ),
        "wrong_entity": FaultQuestion(
            "Does `query` read a different table or kind of thing from the one that `question` is about?",
            "The query seems to read the wrong table or kind of thing.",
        ),
        "wrong_order": FaultQuestion(
            "Does `question` ask for a ranking that `query` sorts the wrong way round or leaves out?",
            "The query seems to rank differently from what was asked.",
        ),
    },
    "grounding": {
        "unsupported_value": FaultQuestion(
            "Does `answer` state a name, fact or cause that is absent from `results`?",
            "The answer seems to state something that the rows do not hold.",
        ),
        "unsupported_comparison": FaultQuestion(
            "Does `answer` make a comparison, ranking or trend claim that `results` contradict or lack?",
            "The answer seems to make a comparison that the rows do not bear out.",
        ),
        "wrong_scope": FaultQuestion(
            "Does `answer` describe its figures as covering other things, periods or measures than the "
            "queries in `results` cover?",
            "The answer seems to claim a different scope from what the query covers.",
        ),
        "missing_limitation": FaultQuestion(
            "Does `answer` present a partial or empty result in `results` as if it were complete?",
            "The answer seems to leave out a limit of the result.",
        ),
        "off_topic": FaultQuestion(
            "Is `answer` about something other than what `question` asks?",
            "The answer does not seem to address the question.",
        ),
    },
}
