"""Conversations, saved questions, catalog search, and their verbs."""

import json
import random

import pytest
from analyst.models.scripts import (
    EAST,
    EAST_ANSWER,
    EAST_SQL,
    REGIONS,
    REGIONS_ANSWER,
    REGIONS_ROWS,
    REGIONS_SQL,
    REGIONS_TYPED,
)
from stand_ins import Http, call, query, sql
from typer.testing import CliRunner

import askproof
from askproof.interfaces.cli import build_app

BY_REGION = REGIONS_TYPED.arguments["request"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def cli(*arguments, typed=None):
    return CliRunner().invoke(
        build_app([arguments[0]]), list(map(str, arguments)), input=typed, catch_exceptions=False
    )


def test_a_follow_up_reaches_the_model_with_what_went_before(analyst, model):
    west = sql("SELECT SUM(amount) FROM sales WHERE region = 'West'")
    server = model(EAST_SQL, EAST_ANSWER, west, "In the West it is 125.")
    chat = analyst(server).chat()
    chat.ask(EAST)
    outcome = chat.ask("And in the West?")
    assert (outcome.rows, outcome.trust) == ([[125]], "checked")
    instructions, *said = (one["content"] for one in server.requests[2].body["messages"])
    assert said == [EAST, EAST_ANSWER, "And in the West?"]
    assert EAST_SQL.arguments["sql"] in instructions


def test_chats_and_lone_questions_share_nothing(analyst, model):
    server = model(EAST_SQL, EAST_ANSWER, REGIONS_TYPED, REGIONS_ANSWER)
    connected = analyst(server)
    connected.chat().ask(EAST)
    connected.chat().ask(REGIONS)
    assert EAST not in json.dumps(server.requests[-1].body)


@pytest.mark.parametrize(
    "reply", ["2", "the second one", "total amount", "BY REGION, what is the total amount?"]
)
def test_a_reply_picks_an_option(analyst, model, reply):
    options = ["By region, how many sales?", "By region, what is the total amount?"]
    server = model(call("ask_user", question="Best by what?", options=options), REGIONS_TYPED, REGIONS_ANSWER)
    chat = analyst(server).chat()
    chat.ask("Which region is best?")
    outcome = chat.ask(reply)
    assert (outcome.rows, outcome.receipt.question) == (REGIONS_ROWS, options[1])
    assert "Best by what?" in json.dumps(server.requests[1].body)


def test_the_chat_verb_follows_up_and_takes_replies_with_no_model(shop):
    lines = [REGIONS, "", "only the west", "Who is our best customer?", "1", "quit", "never read"]
    shown = cli("chat", "-s", shop, "--json", typed="\n".join(lines))
    outcomes = [json.loads(line) for line in shown.stdout.splitlines()]
    assert [one["status"] for one in outcomes] == ["ok", "ok", "needs_clarification", "ok"]
    assert (shown.exit_code, outcomes[1]["rows"]) == (0, [["West", 125]])


def test_the_command_line_shows_each_verdict_and_marks_a_draft(model, judge, shop):
    server, reviewer = model(EAST_SQL, f"{EAST_ANSWER}\nTrust: verified."), judge(clarity=0.5, grounding=0.91)
    shown = cli("ask", EAST, "-s", shop, *server.arguments, *reviewer.arguments)
    assert (shown.exit_code, shown.stdout.startswith("Unverified draft")) == (5, True)
    assert all(part in shown.stdout for part in ("no opinion", "0.50", "0.05", "0.91", "SELECT"))
    assert "\nTrust: verified" not in shown.stdout


# Saved questions


def test_a_saved_question_has_the_same_plan_after_a_restart_and_calls_no_model(analyst, model, judge):
    first = analyst(model(REGIONS_TYPED, REGIONS_ANSWER))
    confirmed = first.ask(REGIONS)
    assert first.save_question("Weekly KPI 7?", confirmed).status == "ok"
    server, reviewer = model(EAST_SQL), judge(0.9)
    restarted = analyst(server, reviewer, config="askproof.yaml")
    outcomes = [restarted.ask(wording) for wording in ("Weekly KPI 7?", " weekly  kpi 7") * 5]
    assert {
        (one.receipt.decision_path, one.receipt.plan_hash, one.receipt.result_hash, one.trust)
        for one in outcomes
    } == {("saved", confirmed.receipt.plan_hash, confirmed.receipt.result_hash, "checked")}
    assert server.requests == reviewer.requests == []


def test_a_saved_question_passes_the_gate_and_the_approval_each_time(analyst):
    analyst().save_question("regions", {"kind": "sql", **REGIONS_SQL.arguments})
    connected = analyst(config="askproof.yaml")
    outcome = connected.resume(connected.ask("regions").approval.id)
    assert (outcome.rows, outcome.trust, outcome.receipt.decision_path) == (REGIONS_ROWS, "checked", "saved")
    narrow = analyst(config="askproof.yaml", policy={"allowed_fields": {"sales": ["region"]}})
    assert narrow.ask("regions").error.code == "policy_denied_field"


def test_the_save_verb_takes_a_receipt(shop):
    receipt = json.loads(cli("ask", REGIONS, "-s", shop, "--json").stdout)["receipt"]
    assert cli("save", "the usual", receipt["id"], "-s", shop).exit_code == 0
    assert json.loads(cli("ask", "The usual?", "-s", shop, "--json").stdout)["rows"] == REGIONS_ROWS


def test_a_bad_request_or_another_caller_saves_nothing(analyst, tmp_path):
    connected = analyst()
    assert connected.save_question("q", {"source_name": "nothing"}).status == "rejected"
    assert connected.narrowed(caller="guest").save_question("q", BY_REGION).error.code == "not_allowed"
    assert not (tmp_path / "askproof.yaml").exists()


@pytest.mark.parametrize(
    "before",
    [
        "# keep me\nversion: 1",
        "# keep me\r\nquestions:\r\ntime_zone: UTC\r\n",
        "questions: []  # keep me\n",
        "{version: 1}  # keep me\n",
        "questions:\n- question: old\n  request:\n    source_name: sales\n# keep me\ntime_zone: UTC\n",
    ],
)
def test_saving_any_text_keeps_the_rest_of_the_file(analyst, tmp_path, before):
    path, chance = tmp_path / "askproof.yaml", random.Random(before)
    path.write_bytes(before.encode())
    pieces = ["a", ": ", "#", '"', "'", "\\", "\n", "- ", "{", "营收", "\u2028", "\x85", "no", "&x", "😀"]
    questions = [f"q{n}" + "".join(chance.choices(pieces, k=6)) for n in range(4)]
    connected = analyst(config=path)
    for limit, question in enumerate([*questions, questions[0]], 1):
        assert connected.save_question(question, BY_REGION | {"limit": limit}).status == "ok"
    restarted = analyst(config=path)
    assert [restarted.ask(one).request["limit"] for one in questions] == [5, 2, 3, 4]
    assert "# keep me" in path.read_text(encoding="utf-8")


# Catalog search


@pytest.mark.parametrize(
    ("words", "first"),
    [("clients by area", "customers"), ("turnover", "orders"), ("各品类的价格", "products")],
)
def test_search_knows_synonyms_metrics_and_chinese(opened, words, first):
    assert opened(askproof.connect(demo=True)).sources(search=words).sources[0].name == first


def test_search_adds_the_table_that_joins_two_others_and_nothing_hidden(opened):
    found = opened(askproof.connect(demo=True)).sources(search="segment and category")
    assert {one.name for one in found.sources} == {"customers", "products", "orders"}
    narrow = opened(askproof.connect(demo=True, policy={"allowed_fields": {"customers": ["id"]}}))
    assert narrow.sources(search="segment").sources == []


# The doctor


@pytest.fixture
def doctor(monkeypatch):
    monkeypatch.setattr(askproof, "verify_installation", list, raising=False)

    def run(*arguments):
        shown = cli("doctor", "--json", *arguments)
        return shown.exit_code, {one["check"]: one for one in json.loads(shown.stdout)["checks"]}

    return run


def test_the_doctor_tries_both_on_the_demo_and_never_on_the_users_data(doctor, model, judge, shop):
    cancelled = {"conditions": [{"column": "status", "value": "cancelled"}]}
    server = model(query(source_name="orders", aggregation="count", filter=cancelled), "Here is the count.")
    reviewer = judge(intent=[0.04, 0.93])
    code, checks = doctor("-s", shop, *server.arguments, *reviewer.arguments)
    assert code == 0
    assert checks["model"]["detail"].endswith("It answered a demo question rightly.")
    assert checks["reviewer"]["detail"].endswith("a right query 0.04 and a wrong one 0.93.")
    assert "sold_on" not in server.heard + reviewer.heard


def test_the_doctor_warns_of_servers_that_reply_badly(doctor, model, judge):
    code, checks = doctor(*model("Hello.").arguments, *judge(0.1).arguments)
    assert code == 0
    assert all("Warning" in checks[role]["detail"] for role in ("model", "reviewer"))


def test_the_doctor_fails_on_a_bad_key_or_none(doctor, model, judge):
    denied = Http(401, {"error": {"message": "No"}})
    code, checks = doctor(*model(denied).arguments, *judge(denied).arguments)
    assert (code, checks["model"]["ok"], checks["reviewer"]["ok"]) == (1, False, False)
    code, checks = doctor("--model", "qwen")
    assert (code, "AI_GATEWAY_API_KEY" in checks["models"]["detail"]) == (1, True)
