import json

import pytest
from analyst.models.scripts import (
    EAST,
    EAST_AGAIN,
    EAST_ANSWER,
    EAST_SQL,
    REGIONS,
    REGIONS_ANSWER,
    REGIONS_ROWS,
    REGIONS_SQL,
    REGIONS_TYPED,
    verdicts,
)
from stand_ins import Hang, Http, query, sql

from askproof.review.faults import FAULTS

CHECKPOINTS = ("clarity", "intent", "grounding")
PASSED = [(one, "passed") for one in CHECKPOINTS]


@pytest.fixture(params=["builtin", "model"])
def planner(request, model):
    """The stand-ins that plan: none, or one."""
    return [] if request.param == "builtin" else [model(REGIONS_TYPED, REGIONS_ANSWER)]


def test_three_passes_verify_with_one_call_each(analyst, planner, judge):
    reviewer = judge(0.12)
    outcome = analyst(*planner, reviewer).ask(REGIONS)
    assert (outcome.trust, outcome.rows, verdicts(outcome)) == ("verified", REGIONS_ROWS, PASSED)
    assert verdicts(outcome, "rules") == PASSED[1:]
    assert reviewer.checkpoints == list(CHECKPOINTS)
    assert {one.probability for one in outcome.reviews if one.by != "rules"} == {0.12}
    assert reviewer.requests[2].body["state"]["results"][0]["rows"] == REGIONS_ROWS


def test_rules_alone_never_verify(analyst, planner):
    outcome = analyst(*planner).ask(REGIONS)
    assert (outcome.trust, {one.by for one in outcome.reviews}) == ("checked", {"rules"})
    assert "No reviewer" in outcome.trust_reason


@pytest.mark.parametrize("checkpoint", CHECKPOINTS)
def test_an_unsure_reviewer_leaves_it_checked(analyst, planner, judge, checkpoint):
    outcome = analyst(*planner, judge(**{checkpoint: 0.5})).ask(REGIONS)
    assert (outcome.trust, outcome.rows) == ("checked", REGIONS_ROWS)
    assert [(one.checkpoint, one.probability) for one in outcome.reviews if one.verdict == "no_opinion"] == [
        (checkpoint, 0.5)
    ]
    assert "unsure" in outcome.trust_reason


@pytest.mark.parametrize(
    ("probability", "settings", "trust"),
    [
        (0.3, {}, "verified"),
        (0.31, {}, "checked"),
        (0.69, {}, "checked"),
        (0.7, {}, "unverified"),
        (0.45, {"pass_at": 0.5}, "verified"),
        (0.45, {"flag_at": 0.4}, "unverified"),
    ],
)
def test_the_worst_fault_meets_the_thresholds(analyst, judge, probability, settings, trust):
    assert analyst(judge(grounding={"wrong_scope": probability}), **settings).ask(REGIONS).trust == trust


def test_flagged_clarity_asks_back_before_any_planning(analyst, planner, judge):
    outcome = analyst(*planner, judge(clarity={"vague_measure": 0.9})).ask("Who is our best customer?")
    assert (outcome.status, verdicts(outcome)) == ("needs_clarification", [("clarity", "flagged")])
    assert not any(server.requests for server in planner)
    assert len(outcome.candidates) >= 2
    assert all(analyst().ask(one).status == "ok" for one in outcome.candidates)


@pytest.mark.parametrize("fault", FAULTS["clarity"])
@pytest.mark.parametrize("question", [REGIONS, "How are things going lately?"])
def test_every_kind_of_unclarity_comes_with_options_that_work(analyst, judge, question, fault):
    outcome = analyst(judge(clarity={fault: 0.9})).ask(question)
    assert len(outcome.candidates) >= 2
    assert all(analyst().ask(one).status == "ok" for one in outcome.candidates)


def test_an_option_that_was_offered_is_not_asked_about_again(analyst, judge):
    chat = analyst(judge(clarity=0.9)).chat()
    assert chat.ask("Who is our best customer?").status == "needs_clarification"
    outcome = chat.ask("1")
    assert (outcome.status, outcome.trust) == ("ok", "unverified")


def test_flagged_intent_gets_the_reason_and_one_revision(analyst, model, judge):
    server = model(EAST_SQL, EAST_AGAIN, EAST_ANSWER)
    outcome = analyst(server, judge(intent=[{"wrong_measure": 0.9}, 0.1])).ask(EAST)
    assert FAULTS["intent"]["wrong_measure"].finding in server.tool_results[0]
    assert "300" not in server.tool_results[0]
    assert (outcome.trust, outcome.request["sql"]) == ("verified", EAST_AGAIN.arguments["sql"])
    assert [
        (one.verdict, one.withdrawn)
        for one in outcome.reviews
        if one.checkpoint == "intent" and one.by != "rules"
    ] == [
        ("flagged", True),
        ("passed", False),
    ]


def test_flagged_again_is_unverified_and_there_is_no_third_try(analyst, model, judge):
    reviewer = judge(intent=[0.9, 0.9, 0.0])
    outcome = analyst(model(EAST_SQL, EAST_AGAIN, EAST_SQL, EAST_ANSWER), reviewer).ask(EAST)
    assert (outcome.status, outcome.trust, outcome.rows) == ("ok", "unverified", [[300]])
    assert outcome.request["sql"] == EAST_AGAIN.arguments["sql"]
    assert reviewer.checkpoints.count("intent") == 2


def test_a_model_that_will_not_revise_leaves_its_query_unverified(analyst, model, judge):
    outcome = analyst(model(EAST_SQL, "It is surely 812."), judge(intent=0.9)).ask(EAST)
    assert (outcome.trust, outcome.rows) == ("unverified", [[300]])
    assert "812" not in outcome.answer


def test_the_same_query_is_not_cleared_by_a_reviewer_gone_silent(analyst, model, judge):
    reviewer = judge(intent=[0.9, Http(400, {})])
    assert analyst(model(EAST_SQL, EAST_SQL, EAST_ANSWER), reviewer).ask(EAST).trust == "unverified"


def test_the_built_in_planner_has_no_revision_to_make(analyst, judge):
    outcome = analyst(judge(intent=0.9)).ask(REGIONS)
    assert (outcome.trust, outcome.rows) == ("unverified", REGIONS_ROWS)


def test_nobody_approves_a_query_that_is_then_withdrawn(analyst, model, judge):
    shown = []
    first = sql("SELECT region, SUM(units) AS withdrawn FROM sales GROUP BY region")
    server = model(first, REGIONS_SQL, REGIONS_ANSWER)
    connected = analyst(
        server, judge(intent=[0.9, 0.1]), approve=lambda pending: not shown.append(pending.sql)
    )
    assert connected.ask(REGIONS).trust == "verified"
    assert len(shown) == 1
    assert "withdrawn" not in shown[0]


def test_flagged_grounding_is_a_draft_with_its_sql_and_rows(analyst, planner, judge):
    outcome = analyst(*planner, judge(grounding=0.9)).ask(REGIONS)
    assert (outcome.status, outcome.trust, outcome.rows) == ("ok", "unverified", REGIONS_ROWS)
    assert outcome.answer
    assert "SELECT" in outcome.sql


# The rules


WRONG_QUERIES = {
    "a value that is not stored": "SELECT SUM(amount) FROM sales WHERE region = 'Eastern'",
    "the wrong aggregate": "SELECT AVG(amount) FROM sales WHERE region = 'East'",
}


@pytest.mark.parametrize("wrong", WRONG_QUERIES.values(), ids=WRONG_QUERIES)
def test_a_finding_of_the_rules_feeds_the_revision(analyst, model, wrong):
    server = model(sql(wrong), EAST_SQL, EAST_ANSWER)
    outcome = analyst(server).ask(EAST)
    assert (outcome.trust, outcome.rows, outcome.supporting) == ("checked", [[300]], [])
    assert outcome.reviews[0].withdrawn
    assert outcome.reviews[0].findings[0] in json.loads(server.tool_results[0])["reasons"]


@pytest.mark.parametrize("wrong", WRONG_QUERIES.values(), ids=WRONG_QUERIES)
def test_a_reviewer_cannot_lift_a_finding_of_the_rules(analyst, model, judge, wrong):
    assert analyst(model(sql(wrong), sql(wrong), "Here it is."), judge(0)).ask(EAST).trust == "unverified"


def test_the_built_in_planners_other_result_is_a_choice_and_no_finding(analyst, model, judge):
    doubled, reviewer = sql("SELECT SUM(amount * 2) AS total FROM sales WHERE region = 'East'"), judge(0)
    outcome = analyst(model(doubled, "It is {r1.total}."), reviewer).ask(EAST)
    assert (outcome.trust, outcome.rows) == ("verified", [[600]])
    assert any("gives another result: 300" in one for one in outcome.assumptions)
    assert "gives another result: 300" in json.dumps(reviewer.requests[-1].body["state"])


def test_an_added_filter_is_a_choice_for_the_user_and_the_reviewer(analyst, model, judge):
    added = sql("SELECT SUM(amount) AS total FROM sales WHERE region = 'East' AND units > 3")
    reviewer = judge(intent=0.9)
    outcome = analyst(model(added, "It is {r1.total}.")).ask(EAST)
    assert (outcome.trust, any("units > 3" in one for one in outcome.assumptions)) == ("checked", True)
    assert analyst(model(added, added, "Here it is."), reviewer).ask(EAST).trust == "unverified"
    assert "units > 3" in reviewer.requests[1].body["state"]["query"]["choices"][0]


def test_an_inflated_sum_is_never_passed(analyst, model, judge):
    inflated = sql(
        "SELECT SUM(a.amount) FROM sales a JOIN sales b ON a.customer_id = b.customer_id WHERE a.region = 'East'"
    )
    outcome = analyst(model(inflated, inflated, "It is 900."), judge(0)).ask(EAST)
    assert (outcome.rows, outcome.trust) == ([[900]], "unverified")


def test_a_wrong_figure_is_sent_back_once(analyst, model, judge):
    server, reviewer = model(EAST_SQL, "The total is 812.", EAST_ANSWER), judge()
    outcome = analyst(server, reviewer).ask(EAST)
    assert (outcome.answer, outcome.trust) == (EAST_ANSWER, "verified")
    assert "812" in server.requests[-1].body["messages"][-1]["content"]
    assert reviewer.checkpoints == list(CHECKPOINTS)


@pytest.mark.parametrize("second", ["The total is 812.", "Sorry.", Http(400, {})])
def test_a_wrong_figure_that_is_not_put_right_stays_a_draft(analyst, model, judge, second):
    server = model(EAST_SQL, "The total is 812.", second, EAST_ANSWER)
    outcome = analyst(server, judge(0)).ask(EAST)
    assert (outcome.answer, outcome.trust, outcome.rows) == ("The total is 812.", "unverified", [[300]])


@pytest.mark.parametrize(("rewritten", "trust"), [(EAST_ANSWER, "verified"), ("It is 813.", "unverified")])
def test_query_and_prose_each_get_one_revision(analyst, model, judge, rewritten, trust):
    server = model(EAST_SQL, EAST_AGAIN, "The total is 812.", rewritten, EAST_ANSWER)
    assert analyst(server, judge(intent=[0.9, 0.1])).ask(EAST).trust == trust
    assert len(server.requests) == 4


@pytest.mark.parametrize(("count", "trust"), [(50, "checked"), (51, "unverified")])
def test_a_capped_result_is_not_taken_for_the_whole(analyst, model, count, trust):
    server = model(query(source_name="parts", fields=["name"]), "There are 50 parts in total.")
    rows = [{"name": f"part {chr(65 + n // 26)}{chr(65 + n % 26)}"} for n in range(count)]
    outcome = analyst(server, source={"parts": rows}, policy={"max_rows": 50}).ask("List the parts")
    assert (outcome.trust, outcome.truncated, outcome.total_rows) == (trust, count > 50, count)
    assert server.tool_results[0].startswith('{"notice":"Partial result') == (count > 50)


# It fails open, and visibly


def answering(answer, **usage):
    def reply(body):
        answers = dict.fromkeys(body["questions"], answer)
        return Http(
            200, {"model": "m", "usage": {"input_tokens": 1, "output_tokens": 1, **usage}, "answers": answers}
        )

    return reply


SOON = {"retry-after-ms": 1}
FAILURES = {
    "too long": (Http(400, {"detail": {"error_type": "max_tokens_exceeded"}}), "max_tokens_exceeded"),
    "bad key": (Http(401, {"detail": {"error_type": "auth", "message": "Bad"}}), "ASKPROOF_REVIEWER_API_KEY"),
    "no credit": (Http(402, {"error": {"code": 402, "message": "Pay"}}), "no credit"),
    "no card": (
        Http(403, {"message": "Add a card", "error_type": "customer_verification_required"}),
        "Add a card",
    ),
    "firewall": (Http(403, "<!DOCTYPE html><title>Blocked</title>"), "firewall"),
    "no such path": (Http(404, {"error": "File Not Found"}), "HTTP 404"),
    "too large": (Http(413, {"error": "too much text"}), "too large"),
    "encoding": (Http(415, {"detail": "Unsupported"}), "HTTP 415"),
    "schema": (
        Http(422, {"detail": [{"loc": ["body"], "msg": "Field required", "type": "missing"}]}),
        "Field required",
    ),
    "rate": (Http(429, {"detail": "Slow down"}, SOON), "rate limit"),
    "rate, for a minute": (Http(429, {"detail": "Slow down"}, {"Retry-After": 60}), "rate limit"),
    "broken": (Http(500, "Oops", SOON), "HTTP 500"),
    "not a decision model": (Http(501, {"error": "Not supported"}, SOON), "HTTP 501"),
    "overloaded": (Http(529, {"detail": "Busy"}, SOON), "overloaded"),
    "not JSON": (Http(200, "<html>Hello</html>"), "malformed"),
    "not an object": (Http(200, []), "malformed"),
    "no usage": (Http(200, {"model": "m", "answers": {}}), "malformed"),
    "no answers": (Http(200, {"model": "m", "usage": {}, "answers": {}}), "no valid probability"),
    "a refusal": (answering({"type": "refusal"}), "refused"),
    "another dialect": (answering({"type": "boolean", "probability": 0.01}), "no valid probability"),
    "a fallback": (
        answering({"type": "choice", "choice": "no", "confidence": 0, "probabilities": {}}),
        "no valid probability",
    ),
    "above 1": (7.0, "stand-in-reviewer"),
    "below 0": (-1.0, "stand-in-reviewer"),
    "NaN": (float("nan"), "stand-in-reviewer"),
    "text": ("0.1", "malformed"),
    "null": (None, "malformed"),
    "truncated": (answering({"type": "noul", "noul": 0.01}, truncated=True), "only a part"),
}


@pytest.mark.parametrize(("failure", "reason"), FAILURES.values(), ids=FAILURES)
def test_a_failing_reviewer_has_no_opinion_at_any_checkpoint(analyst, judge, failure, reason):
    outcome = analyst(judge(failure)).ask(REGIONS)
    assert (outcome.trust, outcome.rows) == ("checked", REGIONS_ROWS)
    assert verdicts(outcome) == [(one, "no_opinion") for one in CHECKPOINTS]
    assert reason in outcome.trust_reason


def test_one_unanswered_question_is_no_pass_but_a_flag_still_counts(analyst, judge):
    reviewer = judge()
    reviewer.scripts["clarity"] = [reviewer.answers({"vague_measure": 0.0})]
    reviewer.scripts["intent"] = [reviewer.answers({"wrong_measure": 0.9})]
    assert verdicts(analyst(reviewer).ask(REGIONS))[:2] == [("clarity", "no_opinion"), ("intent", "flagged")]


def test_a_passing_hiccup_is_retried(analyst, judge):
    assert analyst(judge(intent=[Http(529, {}, SOON), 0.1])).ask(REGIONS).trust == "verified"


@pytest.mark.parametrize("hang", [Hang(), Hang(drip=True)])
def test_a_slow_reviewer_has_one_allowance_for_the_whole_question(analyst, planner, judge, hang):
    reviewer = judge(hang)
    outcome = analyst(*planner, reviewer, review_timeout=0.5).ask(REGIONS)
    assert (outcome.trust, verdicts(outcome)) == ("checked", [(one, "no_opinion") for one in CHECKPOINTS])
    assert len(reviewer.requests) <= 1


def test_a_reviewer_that_is_down_has_no_opinion(analyst, planner, judge):
    reviewer = judge()
    reviewer.close()
    outcome = analyst(*planner, reviewer).ask(REGIONS)
    assert outcome.trust == "checked"
    assert "cannot be reached" in outcome.trust_reason


@pytest.mark.parametrize(("probability", "trust"), [(0.1, "verified"), (0.5, "checked"), (True, "checked")])
def test_a_second_chat_model_can_review(analyst, planner, model, probability, trust):
    def review(body):
        return json.dumps(
            dict.fromkeys(body["response_format"]["json_schema"]["schema"]["required"], probability)
        )

    outcome = analyst(*planner, **model(review, name="second").as_reviewer).ask(REGIONS)
    assert (outcome.trust, len(verdicts(outcome, "second"))) == (trust, 3)


def test_a_chat_reviewer_that_only_talks_has_no_opinion(analyst, model):
    assert analyst(**model("Looks fine to me!").as_reviewer).ask(REGIONS).trust == "checked"
