import json
import random
import sqlite3
from contextlib import closing

import jsonschema
import pytest
from interfaces.running import LISTING, TOTAL, UNFILTERED, WRITES, sql
from interfaces.world import ORDERS, UUID
from pydantic_ai import Agent
from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel

import askproof
from askproof.interfaces.tools.views import MAX_BYTES, OUTPUT_SCHEMA, size

NPV = {"kind": "computation", "module": "finance", "function": "npv", "args": [0.1, [-100, 60, 60]]}


@pytest.fixture
def analyst(world):
    with askproof.connect(world / "data") as connected:
        yield connected


@pytest.fixture
def tools(analyst):
    return askproof.agent_tools(analyst, allow_sql=True)


def pages(query, request):
    page = query(request=request)
    yield page
    while "next_offset" in page:
        page = query(result_id=page["result_id"], offset=page["next_offset"])
        yield page


def test_schemas_are_small_valid_and_leave_no_room_for_sql_or_policy(analyst):
    tools = askproof.agent_tools(analyst)
    assert list(tools) == ["listSources", "explainQuery", "queryData"]
    assert size([tool.for_openai() for tool in tools.values()]) < 18_000
    for tool in tools.values():
        schema = tool.for_anthropic()["input_schema"]
        jsonschema.Draft202012Validator.check_schema(schema)
        assert schema.keys() <= {"type", "properties", "required"}
        assert (schema["type"], len(tool.description) <= 1024) == ("object", True)
        assert not [key for key in ('"sql"', '"policy"', '"ge":', '"gt":') if key in json.dumps(schema)]
    valid = jsonschema.Draft202012Validator(tools["queryData"].input_schema).is_valid
    assert all(valid({"request": request}) for request in (TOTAL, LISTING, NPV))
    assert not any(valid({"request": one}) for one in (sql("SELECT 1"), TOTAL | {"aggregation": "total"}))


@pytest.mark.parametrize("name", ["explainQuery", "queryData"])
def test_sql_and_policy_are_refused_however_they_are_sent(tools, name):
    for request in (sql("SELECT 1"), json.dumps(sql("SELECT 1")), askproof.SqlRequest(sql="SELECT 1")):
        assert tools[name](request=request)["error"]["code"] == "unsupported_operation"
    assert tools[name](request=TOTAL, policy={})["status"] == "rejected"
    assert tools[name](request=TOTAL | {"policy": {}})["status"] == "rejected"


def test_no_input_makes_a_tool_raise(tools):
    rng = random.Random(8)
    keys = [*TOTAL, *NPV, *(key for tool in tools.values() for key in tool.input_schema["properties"])]
    leaves = [
        None,
        True,
        -1,
        0,
        2**70,
        float("nan"),
        "",
        "orders",
        "sum",
        "\ud800",
        "\0",
        "{",
        b"x",
        object(),
    ]

    def value(depth):
        if depth == 0 or rng.random() < 0.3:
            return rng.choice(leaves)
        items = [value(depth - 1) for _ in range(rng.randrange(3))]
        return items if rng.random() < 0.2 else {rng.choice(keys): item for item in items}

    for tool in tools.values():
        inputs = [{rng.choice(list(tool.input_schema["properties"])): value(2)} for _ in range(150)]
        for given in [*inputs, *leaves, "[" * 100_000]:
            reply = tool(given)
            json.dumps(reply, allow_nan=False, ensure_ascii=False).encode()
            assert jsonschema.Draft202012Validator(OUTPUT_SCHEMA).is_valid(reply)
            assert reply.get("error", {}).get("code") != "internal_error", given


def test_explain_gives_matches_and_the_hash_that_the_receipt_then_has(tools):
    request = TOTAL | {"group_by": "Region"}
    plan = tools["explainQuery"](request=request)
    assert not plan.keys() & {"rows", "receipt"}
    assert {"given": "Region", "resolved": "customers.region", "kind": "field", "match": "spelling"} in plan[
        "names"
    ]
    assert plan["preview_hash"] == tools["queryData"](request=request)["receipt"]["plan_hash"]
    computed = tools["queryData"](request=NPV)
    assert computed["value"] == pytest.approx(-100 + 60 / 1.1 + 60 / 1.21)
    assert tools["explainQuery"](request=NPV)["preview_hash"] == computed["receipt"]["invocation_hash"]


def test_every_listed_operation_runs_on_a_field_of_its_type(tools):
    listing = tools["listSources"](sources=["odd"])
    first = tools["queryData"](request={"source_name": "odd", "fields": ["*"], "order_by": [{"column": "n"}]})
    cuts = {"value": {}, "grain": {"grain": "year"}, "part": {"part": "weekday"}}
    cuts |= {"bucket_size": {"bucket_size": 5}, "bucket_edges": {"bucket_edges": [1]}}
    only_first = {"conditions": [{"column": "n", "value": 1}]}
    for field, cell in zip(listing["sources"][0]["fields"], first["rows"][0], strict=True):
        name, allowed = field["name"], listing["operations"][field["type"]]
        cell = 1 if cell == "NaN" else cell
        operands = {"in": {"values": [cell]}, "not_in": {"values": [cell]}, "between": {"values": [cell] * 2}}
        operands |= {op: {} for op in ("is_null", "is_not_null", "is_blank", "is_not_blank")}
        metrics = [
            {"metric": name, "aggregation": one, **({"percentile": 50} if one == "percentile" else {})}
            for one in allowed["aggregation"]
        ]
        conditions = [{"column": name, "op": op, **operands.get(op, {"value": cell})} for op in allowed["op"]]
        for part in [
            {"metrics": metrics, "filter": only_first},
            {"aggregation": "count", "filter": {"conditions": conditions}},
            *(
                {"aggregation": "count", "group_by": {"column": name, **cuts[cut]}}
                for cut in allowed["group_by"]
            ),
        ]:
            reply = tools["explainQuery"](request={"source_name": "odd", "as_stored": True, **part})
            assert reply["status"] == "ok", (part, reply)


def test_functions_are_listed_with_signatures_and_seeds(tools):
    best = tools["listSources"](capabilitySearch="net present value")["capabilities"][0]
    assert (best["signature"].split("(")[0], best["seed_required"]) == ("finance.npv", False)
    simulations = tools["listSources"](module="simulation")["capabilities"]
    assert {one["module"] for one in simulations} == {"simulation"}
    assert any(one["seed_required"] for one in simulations)
    assert "finance" in tools["listSources"](module="finanse")["error"]["nearest_matches"]


def test_500_tables_are_paged_within_a_budget_and_can_be_searched(tmp_path):
    names = [f"ledger_{n}" for n in range(498)]
    wide = [f"measure_with_a_long_name_{n}" for n in range(900)]
    with closing(sqlite3.connect(tmp_path / "many.sqlite")) as many:
        tables = "".join(f"CREATE TABLE {name} (code INTEGER, title TEXT, worth REAL);" for name in names)
        many.executescript(
            f"BEGIN; {tables} CREATE TABLE shipments (weight REAL); CREATE TABLE wide ({','.join(wide)}); COMMIT"
        )
    with askproof.connect(tmp_path / "many.sqlite") as analyst:
        listing = askproof.agent_tools(analyst)["listSources"]
        found = [listing()]
        while "next_cursor" in found[-1]:
            found.append(listing(cursor=found[-1]["next_cursor"]))
        searched, broad = listing(search="shipment weight"), listing(search="ledger")
    assert max(map(size, found)) < 20_000
    assert (next(iter(found[0])), found[0]["total_sources"]) == ("notice", 500)
    assert "`search`" in found[0]["notice"]
    listed = [one for page in found for one in page["sources"]]
    assert sorted(one["name"] for one in listed if not one.get("partial")) == sorted([*names, "shipments"])
    assert [field["name"] for one in listed if one["name"] == "wide" for field in one["fields"]] == wide
    assert [one["name"] for one in searched["sources"]] == ["shipments"]
    assert (broad["truncated"], broad["total_sources"]) == (True, 498)


@pytest.mark.parametrize("rows", [25, 26, 600])
def test_only_a_capped_result_is_flagged_and_that_comes_first(tools, rows):
    found = list(pages(tools["queryData"], LISTING | {"limit": rows}))
    assert [row for page in found for row in page["rows"]] == [[one[0], one[2]] for one in ORDERS[:rows]]
    assert {(page["total_rows"], page["truncated"]) for page in found} == {(rows, rows > 25)}
    assert max(len(page["rows"]) for page in found) == 25
    assert next(iter(found[0])) == ("notice" if rows > 25 else "status")
    assert rows == 25 or (f"of {rows}" in found[0]["notice"] and "200" not in found[0]["answer"])


def test_long_cells_stay_within_the_byte_budget_and_any_cut_is_said():
    notes = [{"n": n, "note": "é" * 900 + str(n)} for n in range(20)]
    with askproof.connect({"notes": notes, "essay": [{"text": "x" * 100_000}]}) as analyst:
        query = askproof.agent_tools(analyst)["queryData"]
        found = list(pages(query, {"source_name": "notes", "fields": ["n", "note"]}))
        essay = query(request={"source_name": "essay", "fields": ["text"]})
    assert max(map(size, [*found, essay])) <= MAX_BYTES
    assert [row for page in found for row in page["rows"]] == [list(one.values()) for one in notes]
    assert (essay["truncated"], "cut short" in essay["notice"]) == (True, True)


def test_a_long_computed_value_is_paged_as_rows(tools):
    request = {
        "kind": "computation",
        "module": "timeseries",
        "function": "cumulative_sum",
        "args": [[1] * 60],
    }
    found = list(pages(tools["queryData"], request))
    assert [cell for page in found for (cell,) in page["rows"]] == list(range(1, 61))
    assert "value" not in found[0]


def test_odd_values_are_valid_json_and_distinct(tools):
    def rows(**request):
        return tools["queryData"](request={"source_name": "odd", **request})["rows"]

    assert rows(fields=["ratio", "big", "id", "raw"], order_by=[{"column": "n"}], limit=3) == [
        ["NaN", "9007199254740993", UUID, {"base64": "//4="}],
        ["Infinity", -1, "00000000-0000-0000-0000-000000000002", {"base64": ""}],
        [None] * 4,
    ]
    small = {"conditions": [{"column": "n", "op": "lt", "value": 3}]}
    assert rows(metric="price", aggregation="sum", filter=small) == [[0.3]]
    assert rows(fields=["n"], filter={"conditions": [{"column": "id", "value": UUID}]}) == [[1]]


def test_run_sql_refuses_writes_and_waits_for_approval(tools, world):
    before = (world / "data" / "shop.sqlite").read_bytes()
    assert [tools["run_sql"](sql=one)["error"]["code"] for one in WRITES] == ["unsafe_sql"] * 3
    assert (world / "data" / "shop.sqlite").read_bytes() == before
    waiting = tools["run_sql"](sql=UNFILTERED)
    assert (waiting["status"], "rows" in waiting) == ("needs_approval", False)


def test_a_pydantic_ai_agent_uses_the_toolset(analyst):
    def model(messages, info):
        assert [tool.name for tool in info.function_tools] == ["listSources", "explainQuery", "queryData"]
        if len(messages) == 1:
            return ModelResponse(parts=[ToolCallPart("queryData", {"request": TOTAL})])
        return ModelResponse(parts=[TextPart(str(messages[-1].parts[0].content["rows"]))])

    agent = Agent(FunctionModel(model), toolsets=[askproof.agent_toolset(analyst)])
    assert agent.run_sync("Total?").output == str([[sum(order[2] for order in ORDERS)]])
