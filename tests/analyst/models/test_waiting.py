"""A model's query that waits for a person."""

import json
import re
import shlex
import subprocess
import sys

import pytest
from analyst.models.scripts import REGIONS, REGIONS_ANSWER, REGIONS_ROWS, REGIONS_SQL, REGIONS_TYPED, verdicts
from stand_ins import call, query, sql

from askproof.planners.llm.dialogue import MAX_REQUESTS


def process(*arguments):
    return subprocess.run(
        [sys.executable, "-m", "askproof", *map(str, arguments)], capture_output=True, text=True
    )


def test_the_turn_carries_on_in_another_process_by_the_printed_command(analyst, model, judge, shop):
    server, reviewer = model(REGIONS_SQL, REGIONS_ANSWER), judge()
    asked = process("ask", REGIONS, "-s", shop, *server.arguments, *reviewer.arguments)
    assert (asked.returncode, len(server.requests), reviewer.checkpoints) == (3, 1, ["clarity", "intent"])
    command = shlex.split(re.search(r"To run it: askproof (.*)", asked.stdout)[1])

    resumed = process(*command, "--json")
    outcome = json.loads(resumed.stdout)
    assert (resumed.returncode, resumed.stderr) == (0, "")
    assert (outcome["answer"], outcome["rows"], outcome["trust"]) == (
        REGIONS_ANSWER,
        REGIONS_ROWS,
        "verified",
    )
    assert reviewer.checkpoints == ["clarity", "intent", "grounding"]
    assert outcome["usage"]["requests"] == 5
    assert analyst(server, reviewer).resume(command[1]).error.code == "approval_not_found"


@pytest.mark.parametrize("with_callable", [True, False])
def test_a_refusal_ends_the_turn(analyst, model, with_callable):
    server = model(REGIONS_SQL, REGIONS_TYPED, REGIONS_ANSWER)
    connected = analyst(server, approve=(lambda pending: False) if with_callable else None)
    outcome = connected.ask(REGIONS)
    outcome = outcome if with_callable else connected.resume(outcome.approval.id, approved=False)
    assert (outcome.status, outcome.error.code, len(server.requests)) == ("rejected", "approval_refused", 1)


def test_no_model_can_approve(analyst, model, judge):
    eager = call(
        "run_sql", sql="SELECT region, SUM(amount) FROM sales WHERE 1=1 GROUP BY region", approved=True
    )
    server = model([eager, call("approve", approved=True)], REGIONS_ANSWER)
    outcome = analyst(server, judge(0)).ask(REGIONS)
    assert (outcome.status, outcome.rows, outcome.trust) == ("needs_approval", [], None)
    assert outcome.approval.id not in server.heard


def test_where_no_model_is_named_again_code_concludes_and_nothing_is_sent(analyst, model, judge):
    server, reviewer = model(REGIONS_SQL, REGIONS_ANSWER), judge()
    waiting = analyst(server, reviewer).ask(REGIONS)
    outcome = analyst().resume(waiting.approval.id)
    assert (outcome.rows, outcome.trust, outcome.receipt.decision_path) == (REGIONS_ROWS, "checked", "model")
    assert (len(server.requests), len(reviewer.requests)) == (1, 2)
    assert "grounding" in outcome.trust_reason


def test_an_objection_and_the_spent_revision_survive_the_wait(analyst, model, judge):
    server, reviewer = model(REGIONS_SQL, REGIONS_SQL, REGIONS_ANSWER), judge(intent=0.9)
    waiting = analyst(server, reviewer).ask(REGIONS)
    assert verdicts(waiting)[1:] == [("intent", "flagged")] * 2
    assert analyst(server, reviewer).resume(waiting.approval.id).trust == "unverified"


@pytest.mark.parametrize("max_rows", [3, 200])
def test_earlier_results_and_further_calls_survive_the_wait(analyst, model, max_rows):
    listing = query(source_name="sales", fields=["sold_on", "units"])
    answer = f"{REGIONS_ANSWER} The sale on 2025-02-11 had 4 units."
    server = model([listing, REGIONS_SQL, call("inspect_schema")], answer)
    policy = {"max_rows": max_rows}
    waiting = analyst(server, policy=policy).ask("Summarize the sales")
    outcome = analyst(server, policy=policy).resume(waiting.approval.id)
    assert (outcome.trust, outcome.rows, outcome.supporting[0].total_rows) == ("checked", REGIONS_ROWS, 5)
    assert len(server.tool_results) == 3


def test_an_approved_query_that_fails_goes_back_to_the_model(analyst, model):
    overflows = sql("SELECT region, SUM(9223372036854775807 - amount) FROM sales GROUP BY region")
    server = model(overflows, REGIONS_TYPED, REGIONS_ANSWER)
    connected = analyst(server)
    assert connected.resume(connected.ask(REGIONS).approval.id).rows == REGIONS_ROWS
    assert "overflow" in server.tool_results[0]


def test_steps_are_counted_across_waits(analyst, model):
    server = model(REGIONS_SQL)
    connected = analyst(server)
    outcome = connected.ask(REGIONS)
    for _ in range(MAX_REQUESTS):
        outcome = connected.resume(outcome.approval.id)
    assert (outcome.error.code, len(server.requests)) == ("step_limit", MAX_REQUESTS)


def test_a_typed_scan_of_a_large_table_waits_only_if_a_model_planned_it(analyst, model):
    policy = {"large_table_rows": 5}
    connected = analyst(model(REGIONS_TYPED, REGIONS_ANSWER), policy=policy)
    assert connected.resume(connected.ask(REGIONS).approval.id).answer == REGIONS_ANSWER
    assert analyst(policy=policy).ask(REGIONS).status == "ok"


def test_a_follow_up_knows_of_a_question_that_waited(analyst, model):
    server = model(REGIONS_SQL, REGIONS_ANSWER, REGIONS_TYPED, REGIONS_ANSWER)
    connected = analyst(server)
    chat = connected.chat()
    connected.resume(chat.ask(REGIONS).approval.id)
    chat.ask("Once more, please")
    assert REGIONS in json.dumps(server.requests[-1].body)
