"""The briefing, exploring, interpretations, contests, analyses and answers of several findings."""

import json
import re
from typing import get_args

import pytest
from analyst.models.scripts import (
    EAST,
    EAST_ANSWER,
    EAST_SQL,
    REGIONS,
    REGIONS_ROWS,
    REGIONS_SQL,
    REGIONS_TYPED,
)
from stand_ins import call, query, sql

import askproof
from askproof.planners.llm.language import ANALYSES, TYPED_QUERIES
from askproof.spec.analysis import AnalysisName

TOTAL = {"name": "total", "metric": "amount", "aggregation": "sum"}
BY_REGION = query(source_name="sales", metrics=[TOTAL], group_by="region")
BY_MONTH = query(
    source_name="sales", metrics=[TOTAL, {"name": "n", "aggregation": "count"}], group_by={"grain": "month"}
)
INFLATED = (
    "SELECT SUM(a.amount) AS total FROM sales a JOIN sales b ON a.region = b.region WHERE a.region = 'East'"
)


def prompt(server):
    return server.requests[0].body["messages"][0]["content"]


def test_the_briefing_says_what_the_tables_hold(analyst, model):
    server = model(EAST_SQL, EAST_ANSWER)
    analyst(server).ask(EAST)
    for part in (
        "table sales, 5 rows",
        "['East', 'West', 'North']",
        "[2025-01-05 to 2025-03-31]",
        "stored as text",
    ):
        assert part in prompt(server)
    assert "CARD-" not in prompt(server)


def test_with_schema_only_the_briefing_holds_no_value(analyst, model):
    server = model(REGIONS_TYPED, "done")
    analyst(server, schema_only=True).ask(REGIONS)
    assert "table sales, 5 rows" in prompt(server)
    assert not [one for one in ("East", "Ada", "2025-01-05") if one in server.heard]


def test_a_rare_value_is_given_only_if_the_question_names_it(analyst, model):
    rows = [{"city": f"Town {n}", "sold": n} for n in range(99)] + [{"city": "SAN JOSE (CA)", "sold": 1}]
    server = model("Which?")
    analyst(server, source={"shops": rows}).ask("How many were sold in San Jose?")
    assert "shops.city = 'SAN JOSE (CA)'" in prompt(server)
    assert "Town" not in prompt(server)


def test_a_common_word_names_no_stored_value(analyst, model):
    server = model("Which?")
    analyst(server, source={"shops": [{"state": f"S{n}"} for n in range(99)] + [{"state": "IN"}]}).ask(
        "How many shops are in the list?"
    )
    assert "'IN'" not in prompt(server)


def test_the_tool_describes_the_whole_language():
    definitions = askproof.QueryRequest.model_json_schema()["$defs"]
    names = {name for one in definitions.values() for name in one["properties"]}
    choices = {
        word
        for listed in re.findall(r'"enum": (\[.*?\])', json.dumps(definitions))
        for word in json.loads(listed)
    }
    assert (names | choices) - set(re.findall(r"\w+", TYPED_QUERIES)) == {"kind", "version"}
    assert set(get_args(AnalysisName)) <= set(re.findall(r"\w+", ANALYSES))


def test_an_exploring_query_is_neither_judged_nor_part_of_the_answer(analyst, model, judge):
    look = call("run_sql", sql=INFLATED, explore=True)
    server, reviewer = model(look, EAST_SQL, EAST_ANSWER), judge()
    outcome = analyst(server, reviewer).ask(EAST)
    assert (outcome.trust, outcome.rows, outcome.supporting) == ("verified", [[300]], [])
    assert reviewer.checkpoints == ["clarity", "intent", "grounding"]
    assert [json.loads(one).get("id") for one in server.tool_results] == [None, "r1"]


def test_no_figure_can_rest_on_an_exploring_query(analyst, model):
    look = call("run_sql", sql=INFLATED, explore=True)
    assert analyst(model(look, "It is 600.")).ask(EAST).error.code == "no_query"
    assert analyst(model(look, EAST_SQL, "It is 600.")).ask(EAST).trust == "unverified"


def test_exploring_waits_for_approval_as_any_sql_does(analyst, model):
    server = model(call("run_sql", **REGIONS_SQL.arguments, explore=True), EAST_SQL, EAST_ANSWER)
    connected = analyst(server)
    assert connected.resume(connected.ask(EAST).approval.id).answer == EAST_ANSWER
    waiting = analyst(model(call("run_sql", **REGIONS_SQL.arguments, explore=True))).ask(EAST)
    outcome = analyst().resume(waiting.approval.id)
    assert (outcome.rows, outcome.trust) == (REGIONS_ROWS, "unverified")


def test_an_interpretation_reaches_the_user_and_the_reviewer_but_grounds_no_figure(analyst, model, judge):
    said = "Gross amounts, about 812"
    stated = call("run_sql", **EAST_SQL.arguments, interpretation=said)
    reviewer = judge()
    outcome = analyst(model(stated, EAST_ANSWER), reviewer).ask(EAST)
    assert f"The model's interpretation: {said}" in outcome.assumptions
    assert reviewer.requests[1].body["state"]["query"]["interpretation"] == said
    assert analyst(model(stated, "It is 812.")).ask(EAST).trust == "unverified"


def test_a_contest_is_shown_but_does_not_lift_what_code_proved(analyst, model, judge):
    server = model(
        sql(INFLATED), call("run_sql", sql=INFLATED, contest="Pairs are meant."), "It is {r1.total}."
    )
    outcome = analyst(server, judge(0)).ask(EAST)
    assert (outcome.trust, outcome.rows) == ("unverified", [[600]])
    assert "The model contests this: Pairs are meant." in outcome.trust_reason
    assert sum("Pairs are meant." in one for one in outcome.assumptions) == 1


def test_a_reviewer_hears_a_contest_and_the_user_sees_both(analyst, model, judge):
    again = call("run_sql", **EAST_SQL.arguments, contest="The question names the East.")
    reviewer = judge(intent=[0.9, 0.1])
    outcome = analyst(model(EAST_SQL, again, EAST_ANSWER), reviewer).ask(EAST)
    assert outcome.trust == "verified"
    assert reviewer.requests[2].body["state"]["query"]["contest"] == "The question names the East."
    assert any("The query seems" in one and "names the East" in one for one in outcome.assumptions)


def test_an_answer_has_findings_with_their_receipts_and_the_table_and_chart_that_it_chose(analyst, model):
    findings = ['East brought {r2.total["East"]}.', 'February brought {r1.total["2025-02"]}.']
    answer = call(
        "answer",
        text="Sales came to {sum(r1.total)}.",
        findings=findings,
        main="r1",
        chart="bars",
        chart_columns=["n"],
    )
    connected = analyst(model([BY_MONTH, BY_REGION], answer))
    outcome = connected.ask("Review the sales")
    assert outcome.answer.startswith("Sales came to 465.\n- East brought 300.\n- February brought 250.")
    assert (outcome.trust, outcome.total_rows, outcome.supporting[0].rows) == ("checked", 3, REGIONS_ROWS)
    receipts = [(outcome.supporting[0].receipt.id,), (outcome.receipt.id,)]
    assert [one.receipts for one in outcome.findings] == receipts
    assert all(connected.replay(one).replay.matches for (one,) in receipts)
    about = outcome.chart()["usermeta"]
    assert (about["kind"], about["shows"].split(" by ")[0]) == ("bars", "n")


def test_a_model_runs_an_analysis_and_cites_any_of_its_tables(opened, model):
    def cite(body):
        summary = json.loads(body["messages"][-1]["content"])["more_tables"][0]
        at = next(at for at, cell in enumerate(summary["rows"][0]) if isinstance(cell, float))
        return f'One figure of it is {{{summary["id"]}["{summary["columns"][at]}"]}}.'

    change = query(kind="analysis", analysis="change", metric="revenue", period="2025-Q4")
    connected = opened(askproof.connect(demo=True, **model(change, cite).options))
    outcome = connected.ask("Why did revenue change in Q4 2025?")
    assert (outcome.trust, outcome.receipt.kind) == ("checked", "analysis"), outcome.trust_reason
    (cell,) = outcome.figures[0].cells
    assert cell.column in [one.name for one in outcome.supporting[cell.result - 1].columns]


def test_a_definition_is_stated_once(opened, model):
    queries = [query(metric="revenue", group_by="region"), query(metric="revenue")]
    outcome = opened(askproof.connect(demo=True, **model(queries, "It is {r2.revenue}.").options)).ask(
        "Review revenue"
    )
    assert outcome.answer.count("completed") == 1


def test_a_model_that_sends_a_failed_query_again_is_stopped(analyst, model):
    server = model(sql("SELECT nothing FROM sales WHERE id = 1"))
    assert (analyst(server).ask(EAST).status, len(server.requests)) == ("error", 2)


@pytest.fixture
def lines():
    """`order_total` is repeated on each line of an order."""
    rows = [
        {"order_id": order, "line": line, "quantity": 1 + (order + line) % 4, "order_total": 100 + 7 * order}
        for order in range(40)
        for line in range(1 + order % 3)
    ]
    return {"lines": rows}


def test_a_request_against_a_fact_goes_back_to_the_model_with_the_right_one(analyst, model, lines):
    def corrected(body):
        return query(**json.loads(json.loads(body["messages"][-1]["content"])["nearest_matches"][0]))

    naive = query(source_name="lines", metric="order_total", aggregation="sum")
    server = model(naive, corrected, "Here it is.")
    outcome = analyst(server, source=lines).ask("What do the orders come to?")
    assert outcome.rows == [[sum(100 + 7 * order for order in range(40))]]
    assert "fact: order_total is repeated" in prompt(server)
    assert analyst(model(naive, "I give up."), source=lines).ask("What do they come to?").status == "error"


def test_as_stored_is_shown_and_reviewed(analyst, model, judge, lines):
    stored = query(source_name="lines", metric="order_total", aggregation="sum", as_stored=True)
    reviewer = judge()
    outcome = analyst(model(stored, stored, "Here it is."), reviewer, source=lines).ask(
        "Add up the column as it is"
    )
    assert "as stored" in outcome.answer
    assert reviewer.requests[1].body["state"]["query"]["as_stored"] is True


def test_a_suggested_fact_gets_the_revision_and_is_then_only_a_caution(analyst, model):
    rows = [{"month_end": f"2025-{month:02}-28", "balance": 500 - month * month % 7} for month in range(1, 7)]
    total = query(source_name="bank", metric="balance", aggregation="sum")
    server = model(total, total, "Here it is.")
    outcome = analyst(server, source={"bank": rows}).ask("What is the total balance?")
    assert "query_flagged" in server.tool_results[0]
    assert "rows" in json.loads(server.tool_results[1])
    assert outcome.status == "needs_clarification" or "seems to be" in outcome.answer
