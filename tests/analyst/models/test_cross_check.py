"""A second derivation must give the same result."""

import pytest
from analyst.models.scripts import (
    EAST,
    EAST_AGAIN,
    EAST_ANSWER,
    EAST_SQL,
    REGIONS,
    REGIONS_ANSWER,
    REGIONS_SQL,
    REGIONS_TYPED,
    verdicts,
)
from stand_ins import Http, sql

import askproof
from askproof.review.rules.agreement import same_answer
from askproof.spec.values import Result

VAGUE = "How did the East do?"
UNITS = sql("SELECT SUM(units) AS total FROM sales WHERE region = 'East'")


def second(server):
    return {"cross_check": server.options["model"], "cross_check_url": server.options["model_url"]}


def test_the_same_model_derives_it_again_in_a_fresh_context(analyst, model, judge):
    server, reviewer = model(EAST_SQL, EAST_ANSWER, EAST_AGAIN), judge()
    outcome = analyst(server, reviewer, cross_check=True).ask(EAST)
    assert (outcome.trust, outcome.second_reading, outcome.usage.requests) == ("verified", None, 6)
    assert verdicts(outcome, "cross-check") == [("intent", "passed")]
    assert [one["role"] for one in server.requests[2].body["messages"]] == ["system", "user"]
    assert "300" not in str(server.requests[2].body["messages"])


def test_another_result_makes_a_draft_with_both_readings(analyst, model, judge):
    other = model(UNITS, name="other")
    connected = analyst(model(EAST_SQL, EAST_ANSWER), judge(0), **second(other))
    outcome = connected.ask(VAGUE)
    assert (outcome.trust, outcome.rows, outcome.second_reading.rows) == ("unverified", [[300]], [[5]])
    assert "by other, gives another result: 5" in outcome.trust_reason
    assert connected.replay(outcome.second_reading.receipt).replay.matches


@pytest.mark.parametrize("reply", [Http(401, {}), "Which East?", sql("SELEC"), REGIONS_SQL, ""])
def test_a_cross_check_that_gives_no_result_is_never_a_pass(analyst, model, judge, reply):
    connected = analyst(model(EAST_SQL, EAST_ANSWER), judge(0), **second(model(reply, name="other")))
    outcome = connected.ask(EAST)
    assert (outcome.trust, verdicts(outcome, "cross-check")) == ("checked", [("intent", "no_opinion")])
    assert "The cross-check by other" in outcome.trust_reason
    assert connected.approvals() == []


def test_it_follows_an_approval_and_is_steered_from_a_second_one(analyst, model):
    connected = analyst(model(REGIONS_SQL, REGIONS_ANSWER, REGIONS_SQL, REGIONS_TYPED), cross_check=True)
    outcome = connected.resume(connected.ask(REGIONS).approval.id)
    assert verdicts(outcome, "cross-check") == [("intent", "passed")]


def test_a_model_can_cross_check_the_built_in_planner(analyst, model):
    outcome = analyst(**second(model(EAST_SQL))).ask(EAST)
    assert (outcome.receipt.decision_path, verdicts(outcome, "cross-check")) == (
        "builtin",
        [("intent", "passed")],
    )
    with pytest.raises(askproof.ConfigError, match="needs a model"):
        analyst(cross_check=True)


def test_with_schema_only_it_sees_no_cell(analyst, model):
    server = model(REGIONS_TYPED, "done", REGIONS_TYPED)
    outcome = analyst(server, cross_check=True, schema_only=True).ask(REGIONS)
    assert verdicts(outcome, "cross-check") == [("intent", "passed")]
    assert "East" not in server.heard


RANKED = [("East", 300), ("West", 125), ("North", 40)]


@pytest.mark.parametrize(
    ("first", "other", "same"),
    [
        (RANKED, RANKED[::-1], True),
        (RANKED, [(n, name, 1.5) for name, n in RANKED], True),
        (RANKED, [(f"id {at}", n) for at, (_, n) in enumerate(RANKED)], True),
        (RANKED, [(300, 125, 40)], True),
        (RANKED, RANKED[:1], True),
        ([("East",)], RANKED, True),
        ([(0.12345,)], [(12.3,)], True),
        ([], [], True),
        ([(0,)], [(0,)], True),
        (RANKED, RANKED[1:2], False),
        (RANKED, [("East", 125), ("West", 300), ("North", 40)], False),
        (RANKED, [(name, n + 1) for name, n in RANKED], False),
        ([("East", 300)], [("West", 300)], False),
        ([("East",)], [(300,)], False),
        ([("East",)], [("West",)], False),
        ([(0,)], [(5,)], False),
        ([(3,)], [(300,)], False),
        ([(3,)], [(3.4,)], False),
        ([(2024, 10), (2025, 20)], [(2024, 11), (2025, 20)], False),
        ([(None,)], [(5,)], False),
        ([], [(0,)], False),
    ],
)
def test_what_counts_as_the_same_result(first, other, same):
    def result(rows):
        width = len(rows[0]) if rows else 1
        return Result(tuple(f"c{at}" for at in range(width)), ("text",) * width, rows)

    assert (same_answer(result(first), result(other)), same_answer(result(other), result(first))) == (
        same,
        same,
    )
