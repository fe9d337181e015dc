import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from analyst.models.scripts import (
    EAST,
    EAST_ANSWER,
    EAST_SQL,
    REGIONS,
    REGIONS_ANSWER,
    REGIONS_SQL,
    REGIONS_TYPED,
)
from stand_ins import Http, call, query, sql

import askproof
from askproof.analyst.llm.endpoints import GATEWAY, TYPESAFE, choose_models
from askproof.analyst.llm.outline import MAX_OUTLINE_BYTES
from askproof.spec.models import Models

MARKER, SECRET_NUMBER = "Zq7marker", "73919"


@pytest.fixture
def marked(tmp_path):
    path = tmp_path / "sales.csv"
    rows = [f"Garden & {MARKER},{SECRET_NUMBER},1,03/04/2025", "Tools,5,2,04/05/2025"]
    rows += [f"Tools,1,{n},05/06/2025" for n in range(30)] + [f"Tools,1,{MARKER},05/06/2025"]
    path.write_text("\n".join(["category,amount,units,sold", *rows]), encoding="utf-8")
    return path


def where(value):
    return {"conditions": [{"column": "category", "value": value}]}


def is_free_of_cells(*servers):
    heard = "".join(server.heard for server in servers).casefold().replace(",", "")
    return heard and MARKER.casefold() not in heard and SECRET_NUMBER not in heard


# Each brings a cell to the surface: in a result, a hint, a finding or an engine's error.
PRYING = [
    call("inspect_schema", search="sales"),
    call("find_values", source="sales", field="category"),
    query(source_name="sales", aggregation="count", filter=where("Toys")),
    query(source_name="sales", metric="units", aggregation="sum"),
    query(source_name="sales", metric="amount", aggregation="sum", filter={"time_filter": "2025"}),
    sql("SELECT SUM(amount) FROM sales WHERE category = 'Garden'"),
    sql("SELECT CAST(category AS INTEGER) FROM sales WHERE amount > 10"),
    query(source_name="sales", metric="amount", aggregation="sum", filter=where("garden")),
]


def test_by_default_the_model_sees_what_its_queries_give(analyst, model, marked):
    server = model(PRYING, "Done.")
    analyst(server, source=marked).ask("What is the total amount for garden?")
    assert not is_free_of_cells(server)
    assert SECRET_NUMBER not in json.dumps(server.requests[0].body)


@pytest.mark.parametrize("first", range(len(PRYING)))
def test_with_schema_only_no_cell_is_in_any_prompt_and_code_writes_the_answer(
    analyst, model, judge, marked, first
):
    server, reviewer = model(PRYING[first], PRYING[-1], "It is 1.", PRYING[-1], "It is 1."), judge()
    chat = analyst(server, reviewer, source=marked, schema_only=True).chat()
    chat.ask("What is the total amount for garden?")
    outcome = chat.ask("What is the total amount for garden?")
    assert (outcome.rows, outcome.trust) == ([[int(SECRET_NUMBER)]], "checked")
    assert "73,919" in outcome.answer
    assert "schema_only" in outcome.trust_reason
    assert is_free_of_cells(server, reviewer)


def test_with_schema_only_the_reviewer_sees_no_value_that_the_built_in_planner_found(analyst, judge, marked):
    reviewer = judge()
    chat = analyst(reviewer, source=marked, schema_only=True).chat()
    assert chat.ask("total amount in toys").status == "needs_clarification"
    assert MARKER in chat.ask("total amount for garden").model_dump_json()
    assert chat.ask("and by category?").status == "ok"
    assert is_free_of_cells(reviewer)


@pytest.mark.parametrize(("before", "after"), [(True, False), (False, True)])
def test_schema_only_on_either_side_of_a_wait_holds_after_it(analyst, model, judge, before, after):
    server, reviewer = (
        model(call("find_values", source="sales", field="region"), REGIONS_SQL, "done"),
        judge(),
    )
    waiting = analyst(server, reviewer, schema_only=before).ask(REGIONS)
    server.requests.clear()
    assert analyst(server, reviewer, schema_only=after).resume(waiting.approval.id).total_rows == 3
    assert "East" not in server.heard + reviewer.heard


@pytest.mark.parametrize(("region", "is_told"), [("East", False), (None, True)])
def test_the_model_is_not_told_how_hidden_rows_are_stored(analyst, model, shop, region, is_told):
    with closing(sqlite3.connect(shop)) as database, database:
        database.execute("UPDATE sales SET amount = 'N/A' WHERE region = 'North'")
    only = {"sales": {"conditions": [{"column": "region", "value": region}]}} if region else {}
    server = model("Done.")
    analyst(server, policy={"row_filters": only, "unfiltered_sources": ["customers"]}).ask("Total amount?")
    assert ("sales.amount are empty or say N/A" in server.heard, "North" in server.heard) == (
        is_told,
        is_told,
    )


def test_non_latin_names_are_readable_in_the_prompt(analyst, model, judge, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "订单.csv").write_text("金额,Größe\n10,S\n32,M\n", encoding="utf-8")
    (tmp_path / "data" / "客户.csv").write_text("姓名\n王\n", encoding="utf-8")
    server, reviewer = (
        model(query(source_name="订单", metric="金额", aggregation="sum"), "订单的总金额是42。"),
        judge(),
    )
    outcome = analyst(server, reviewer, source=tmp_path / "data").ask("订单的总金额是多少？")
    assert (outcome.rows, outcome.answer, outcome.trust) == ([[42]], "订单的总金额是42。", "verified")
    for schema in (
        server.requests[0].body["messages"][0]["content"],
        reviewer.requests[0].body["state"]["schema"],
    ):
        assert all(name in schema for name in ("订单", "客户", "金额", "Größe"))
    assert "金额" in server.tool_results[0]
    assert "\\u" not in server.heard


@pytest.fixture
def warehouse(tmp_path):
    path = tmp_path / "warehouse.sqlite"
    columns = ", ".join(f"attribute_{n} TEXT" for n in range(12))
    others = [
        f"CREATE TABLE ledger_{n:03} (id INTEGER PRIMARY KEY, name TEXT, {columns});" for n in range(497)
    ]
    with closing(sqlite3.connect(path)) as database:
        database.executescript(f"""
            BEGIN; {"".join(others)}
            CREATE TABLE vendors (id INTEGER PRIMARY KEY, name TEXT);
            CREATE TABLE shipments (id INTEGER PRIMARY KEY, sender INTEGER REFERENCES vendors(id), weight REAL);
            CREATE TABLE wide ({", ".join(f"reading_{n} REAL" for n in range(1_500))}, humidity REAL);
            COMMIT;""")
    return path


def test_on_500_tables_the_prompt_stays_in_budget_and_holds_the_relevant_ones(
    analyst, model, judge, warehouse
):
    looks = [
        call("inspect_schema"),
        call("inspect_schema", search="humidity"),
        call("inspect_schema", search="ledger 321"),
    ]
    server, reviewer = model(looks, call("ask_user", question="Which?", options=["A"])), judge()
    analyst(server, reviewer, source=warehouse).ask("What is the total shipment weight by vendor name?")
    prompt, state = server.requests[0].body["messages"][0]["content"], reviewer.requests[0].body["state"]
    plain, humidity, ledger = server.tool_results
    for text in (prompt, state["schema"], plain):
        assert all(
            part in text for part in ("table shipments", "table vendors", "shipments.sender = vendors.id")
        )
        assert "more tables are not shown" in text
    assert all(len(text.encode()) < MAX_OUTLINE_BYTES + 3_000 for text in (prompt, plain, humidity, ledger))
    assert "humidity float" in humidity
    assert ledger.startswith("table ledger_321")


def test_the_reviewer_gets_the_conversation_and_the_metric_definitions(opened, judge):
    reviewer = judge()
    chat = opened(askproof.connect(demo=True, **reviewer.options)).chat()
    chat.ask("revenue by region")
    assert chat.ask("and by channel?").trust == "verified"
    for request in reviewer.requests[3:]:
        state = request.body["state"]
        assert state["conversation"][0]["user"] == "revenue by region"
        assert "metric revenue = " in state["schema"]
        assert "completed" in state["schema"]


def test_large_results_and_long_cells_are_cut_for_both_and_said_to_be(analyst, model, judge):
    rows = [{"n": n, "text": "word " * 2_000} for n in range(200)]
    server, reviewer = model(query(source_name="notes", fields=["n", "text"]), "Here they are."), judge()
    assert analyst(server, reviewer, source={"notes": rows}).ask("List the notes").total_rows == 200
    for view in (json.loads(server.tool_results[0]), reviewer.requests[-1].body["state"]["results"][0]):
        assert len(json.dumps(view)) < 12_000
        assert "of 200 rows" in view["notice"]


# Keys and addresses


def test_a_custom_url_gets_only_its_own_key(analyst, model, judge, monkeypatch):
    for name in (
        "AI_GATEWAY_API_KEY",
        "TYPESAFE_API_KEY",
        "OPENAI_API_KEY",
        "OPENAI_ORG_ID",
        "OPENAI_PROJECT_ID",
    ):
        monkeypatch.setenv(name, "vendor-secret")
    monkeypatch.setenv("ASKPROOF_REVIEWER_API_KEY", "for-the-reviewer")
    server, reviewer = model(EAST_SQL, EAST_ANSWER), judge()
    assert analyst(server, reviewer).ask(EAST).trust == "verified"
    assert {one.headers.get("authorization") for one in server.requests} == {None}
    assert {one.headers.get("authorization") for one in reviewer.requests} == {"Bearer for-the-reviewer"}
    assert "vendor-secret" not in repr(server.requests + reviewer.requests)


def test_a_key_that_a_server_echoes_is_not_shown(analyst, model, monkeypatch):
    monkeypatch.setenv("ASKPROOF_MODEL_API_KEY", "sk-private")
    outcome = analyst(model(Http(401, {"error": {"message": "Incorrect key: sk-private"}}))).ask(EAST)
    assert "Incorrect key" in outcome.error.message
    assert "sk-private" not in outcome.model_dump_json()


def test_a_local_server_is_not_reached_through_a_proxy(analyst, model, monkeypatch):
    proxy = model("From the proxy.")
    monkeypatch.setenv("http_proxy", proxy.address)
    monkeypatch.setenv("no_proxy", "")
    assert analyst(model(EAST_SQL, EAST_ANSWER)).ask(EAST).rows == [[300]]
    assert not proxy.requests


@pytest.mark.parametrize(
    ("keys", "name", "url", "key"),
    [
        (["TYPESAFE_API_KEY", "AI_GATEWAY_API_KEY"], "jev-latest", TYPESAFE, "TYPESAFE_API_KEY"),
        (["AI_GATEWAY_API_KEY"], "typesafe-ai/jev", f"{GATEWAY}/typesafe", "AI_GATEWAY_API_KEY"),
    ],
)
def test_jev_goes_direct_or_through_the_gateway(monkeypatch, keys, name, url, key):
    for variable in keys:
        monkeypatch.setenv(variable, variable)
    reviewer = choose_models(None, None, "jev", None, Models()).reviewer
    assert (reviewer.name, reviewer.url, reviewer.key, reviewer.protocol) == (name, url, key, "systemone")


def test_qwen_and_jev_work_through_a_gateway(analyst, model, judge, monkeypatch):
    server, reviewer = model(REGIONS_TYPED, REGIONS_ANSWER), judge()
    monkeypatch.setenv("AI_GATEWAY_API_KEY", "gateway-key")
    monkeypatch.setattr("askproof.analyst.llm.endpoints.GATEWAY", server.address)
    assert analyst(model="qwen").ask(REGIONS).answer == REGIONS_ANSWER
    monkeypatch.setattr("askproof.analyst.llm.endpoints.GATEWAY", reviewer.address)
    assert analyst(reviewer="jev").ask(REGIONS).trust == "verified"
    assert {
        (one.path, one.body["model"], one.headers["authorization"])
        for one in server.requests + reviewer.requests
    } == {
        ("/v1/chat/completions", "alibaba/qwen3.8-omni-flash", "Bearer gateway-key"),
        ("/typesafe/v1/systemone", "typesafe-ai/jev", "Bearer gateway-key"),
    }


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (lambda url: {"model": "qwen"}, "AI_GATEWAY_API_KEY"),
        (lambda url: {"reviewer": "jev"}, "TYPESAFE_API_KEY"),
        (lambda url: {"model": "llama3"}, "--model-url"),
        (lambda url: {"model_url": url}, "name"),
        (lambda url: {"model": "m", "model_url": url.removeprefix("http://")}, "must look like"),
        (lambda url: {"model": "m", "model_url": url.replace("//", "//me:secret@")}, "password"),
        (
            lambda url: {"model": "m", "model_url": url, "reviewer": "chat:M:latest", "reviewer_url": url},
            "own work",
        ),
        (lambda url: {"pass_at": 0.8}, "below"),
        (lambda url: {"review_timeout": float("nan")}, "above 0"),
    ],
)
def test_a_setting_that_cannot_work_is_refused_at_once(analyst, model, options, said):
    with pytest.raises(askproof.ConfigError, match=said):
        analyst(**options(model("").address))


def test_keys_and_a_found_file_send_nothing_and_load_no_model_library(model, shop, tmp_path):
    server = model("")
    config = tmp_path / "askproof.yaml"
    config.write_text(f"sources: {{shop: {{path: {shop.name}}}}}\n", encoding="utf-8")
    script = (
        f"import sys, askproof; print(askproof.connect().ask({REGIONS!r}).trust, "
        "[one for one in ('pydantic_ai', 'openai', 'typesafe_sdk', 'httpx2') if one in sys.modules])"
    )
    lying_about = dict.fromkeys(["AI_GATEWAY_API_KEY", "TYPESAFE_API_KEY", "OPENAI_API_KEY"], "key")
    lying_about |= dict.fromkeys(["TYPESAFE_BASE_URL", "OPENAI_BASE_URL"], server.address)
    done = subprocess.run(
        [sys.executable, "-c", script],
        cwd=tmp_path,
        env=os.environ | lying_about,
        capture_output=True,
        text=True,
    )
    assert (done.stdout, server.requests) == ("checked []\n", [])
    config.write_text(f"model: m\nmodel_url: {server.address}\n", encoding="utf-8")
    with pytest.raises(askproof.ConfigError, match="model"):
        askproof.connect(shop, config=config)
