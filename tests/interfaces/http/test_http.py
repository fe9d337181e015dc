import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from interfaces.running import LISTING, TOTAL, UNFILTERED, WRITES, sql
from interfaces.world import HIDDEN_CELL, ORDERS, UUID, total

import askproof

JSON = {"Content-Type": "application/json"}


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


def test_an_outcome_is_the_librarys_own_and_its_receipt_replays_both_ways(server, world):
    served = server.call("all-person", "/run", TOTAL)
    with askproof.connect(world / "data") as analyst:
        assert analyst.run(TOTAL).to_dict() == served
        assert analyst.replay(served["receipt"]).replay.matches
    for receipt in (served["receipt"], served["receipt"]["id"]):
        assert server.call("all-person", "/replay", {"receipt": receipt})["replay"]["matches"]
    plan = server.call("all-person", "/explain", TOTAL)
    assert (plan["plan_hash"], plan["rows"]) == (served["plan_hash"], [])


def test_a_conversation_is_held_by_its_caller_and_grants_nothing(server):
    state = None
    for said in ("takings means amount", "total takings", "by region"):
        reply = server.call("all-person", "/chat", {"question": said, "state": state})
        state = reply["state"]
        assert "askproof.yaml" not in reply["answer"]
    assert dict(reply["rows"])["west"] == total("west")
    assert server.call("east-agent", "/chat", {"question": "total takings by region", "state": state})[
        "rows"
    ] == [["east", total("east")]]
    opening = {"lessons": [{"clause": "x", "definitions": {"policy": {}}}]}
    assert (
        server.call("east-agent", "/chat", {"question": "total amount", "state": opening})["status"]
        == "rejected"
    )
    offered = server.call("east-agent", "/complete?text=total amount in ")["completions"]
    assert "west" not in str(offered)


def test_check_flags_a_wrong_figure(server):
    work = {"question": "What is the amount of order 5?", "sql": "SELECT amount FROM orders WHERE id = 5"}
    trust = [server.call("all-person", "/check", work | {"answer": f"It is {n}."})["trust"] for n in (16, 61)]
    assert trust == ["checked", "unverified"]


@pytest.mark.parametrize("region", ["east", "west"])
def test_each_tenant_gets_its_own_total_by_every_route(server, region):
    who, filtered = f"{region}-agent", f"{UNFILTERED} WHERE amount > 0"
    replies = [
        server.call(who, "/run", TOTAL),
        server.call(who, "/run", sql(filtered)),
        server.call(who, "/ask", {"question": "total amount"}),
        server.call(who, "/check", {"question": "total amount above 0", "sql": filtered}),
        server.call(who, "/tools/queryData", {"request": TOTAL}),
        server.call(who, "/tools/run_sql", {"sql": filtered}),
        server.call(who, "/replay", {"receipt": server.call("all-person", "/run", TOTAL)["receipt"]}),
    ]
    assert [reply["rows"] for reply in replies] == [[[total(region)]]] * len(replies)
    assert not replies[-1]["replay"]["matches"]


def test_what_a_tenant_may_not_see_is_in_no_listing_hint_or_error(server):
    stranger = {"conditions": [{"column": "name", "value": "Zed"}]}
    replies = [
        server.send("east-agent", "/sources"),
        server.send("east-agent", "/sources", params={"search": "tax number odd"}),
        server.send("east-agent", "/tools/listSources", {}),
        server.send("east-agent", "/tools/inspect_schema", {}),
        server.send("east-agent", "/run", {"source_name": "customers", "fields": ["*"]}),
        server.send("east-agent", "/run", {"source_name": "customers", "fields": ["tax_numbr"]}),
        server.send("east-agent", "/run", TOTAL | {"filter": stranger}),
        server.send("east-agent", "/run", sql("SELECT * FROM customers WHERE id > 0")),
        server.send("east-agent", "/ask", {"question": "customers by tax"}),
    ]
    said = "".join(reply.text for reply in replies)
    assert "Ada" in said
    assert not [word for word in ("tax_number", HIDDEN_CELL, "Dee", '"odd"') if word in said]
    denied = server.send("east-agent", "/run", {"source_name": "odd", "fields": ["n"]})
    assert refusal(denied) == (403, "policy_denied_source")


def test_results_are_paged_and_belong_to_their_tenant(server):
    preview = server.call("east-agent", "/run", LISTING)
    assert (preview["truncated"], len(preview["rows"]), preview["total_rows"]) == (True, 200, 300)
    path = f"/results/{preview['result_id']}"
    rest = server.call("east-person", path, params={"offset": 200})
    assert preview["rows"] + rest["rows"] == [[one[0], one[2]] for one in ORDERS if one[1] in (1, 3)]
    assert refusal(server.send("west-person", path)) == (404, "result_not_found")
    by_id = {"receipt": preview["receipt"]["id"]}
    assert refusal(server.send("west-person", "/replay", by_id)) == (404, "receipt_not_found")


def test_approving_is_a_right_of_its_own_within_one_tenant_and_good_once(server):
    approval = server.call("east-agent", "/run", sql(UNFILTERED))["approval"]
    path, yes = f"/approvals/{approval['id']}", {"approved": True}
    assert approval in server.call("east-person", "/approvals")["approvals"]
    assert approval not in server.call("west-person", "/approvals")["approvals"]
    assert refusal(server.send("east-agent", path, yes)) == (403, "approval_not_allowed")
    assert refusal(server.send("west-person", path, yes)) == (404, "approval_not_found")
    for unclear in ({}, {"approved": "no"}):
        assert server.send("east-person", path, unclear).status_code == 422
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda _: server.call("east-person", path, yes), range(6)))
    (ran,) = [reply for reply in replies if reply["status"] == "ok"]
    assert ran["rows"] == [[total("east")]]
    assert server.call("east-agent", "/replay", {"receipt": ran["receipt"]["id"]})["rows"] == ran["rows"]


def test_a_refused_query_does_not_run_and_no_route_goes_round_approval(server):
    statement = "SELECT max(amount) FROM orders"
    path = f"/approvals/{server.call('west-agent', '/run', sql(statement))['approval']['id']}"
    assert server.call("west-person", path, {"approved": False})["error"]["code"] == "approval_refused"
    assert server.send("west-person", path, {"approved": True}).status_code == 404
    forged = server.call("west-agent", "/run", sql("SELECT 1"))["receipt"] | {"request": sql(statement)}
    replies = [
        server.call("west-agent", "/replay", {"receipt": forged}),
        server.call("west-agent", "/check", {"question": "largest amount", "sql": statement}),
    ]
    assert (replies[0]["status"], [reply["rows"] for reply in replies]) == ("needs_approval", [[], []])
    assert "1798" not in json.dumps([{**reply, "plan_hash": None, "approval": None} for reply in replies])


@pytest.mark.parametrize("statement", WRITES)
def test_no_route_writes(server, world, statement):
    before = (world / "data" / "shop.sqlite").read_bytes()
    forged = server.call("all-person", "/run", TOTAL)["receipt"] | {"request": sql(statement)}
    for path, body in {
        "/run": sql(statement),
        "/explain": sql(statement),
        "/check": {"question": "orders", "sql": statement},
        "/replay": {"receipt": forged},
        "/tools/run_sql": {"sql": statement},
    }.items():
        assert refusal(server.send("all-person", path, body)) == (422, "unsafe_sql"), path
    assert (world / "data" / "shop.sqlite").read_bytes() == before


def test_odd_values_travel_as_strict_json(server):
    request = {"source_name": "odd", "fields": ["ratio", "price", "id", "raw"], "order_by": [{"column": "n"}]}
    rows = json.loads(server.send("all-person", "/run", request).text, parse_constant=pytest.fail)["rows"]
    assert rows[0] == ["NaN", 0.1, UUID, {"base64": "//4="}]
    assert [row[0] for row in rows[1:3]] == ["Infinity", None]
    assert rows[3][1] == "12345678901234567.00000000000000000001"


def test_a_file_name_is_never_read_and_nothing_is_written_beside_the_data(server, world):
    (world / "saved.json").write_text(server.send("all-person", "/run", TOTAL).text)
    (world / "request.json").write_text(json.dumps(TOTAL))
    for name in ("saved.json", str(world / "saved.json")):
        for given in (name, {"receipt": name}):
            assert server.call("all-person", "/replay", {"receipt": given})["status"] == "rejected"
    for path, body in [
        ("/run", "request.json"),
        ("/run", {"source_name": "request.json", "fields": ["*"]}),
        ("/run", sql("SELECT * FROM 'request.json' WHERE metric = 'amount'")),
        ("/run", sql("SELECT * FROM pragma_database_list WHERE seq = 0")),
        ("/check", {"question": "total", "sql": "request.json"}),
        ("/ask", {"question": "total amount", "save": True}),
    ]:
        reply = server.send("all-person", path, body)
        assert (reply.json()["status"], str(world) in reply.text) == ("rejected", False), body
    assert not list(world.rglob("askproof.yaml"))


@pytest.mark.parametrize(
    ("who", "headers", "expected"),
    [
        (None, {}, (401, "unauthorized")),
        ("nobody", {}, (401, "unauthorized")),
        ("all-person", {"Host": "rebound.example"}, (403, "host_not_allowed")),
        ("all-person", {"Host": "localhost.example"}, (403, "host_not_allowed")),
        ("all-person", {"Origin": "https://other.example"}, (403, "origin_not_allowed")),
        ("all-person", {"Origin": "null"}, (403, "origin_not_allowed")),
        ("all-person", {"Content-Type": "text/plain"}, (415, "unsupported_media_type")),
    ],
)
def test_the_door_refuses_and_records(server, who, headers, expected):
    assert refusal(server.send(who, "/run", TOTAL, headers=headers)) == expected
    assert (server.audit()[-1]["action"], server.audit()[-1]["code"]) == ("POST /run", expected[1])


def test_a_named_origin_may_call_and_health_needs_no_token(server):
    page = {"Origin": "https://app.example.com"}
    asked = server.client.options("/run", headers=page | {"Access-Control-Request-Method": "POST"})
    for reply in (asked, server.send("east-agent", "/run", TOTAL, headers=page)):
        assert (reply.status_code, reply.headers["access-control-allow-origin"]) == (200, page["Origin"])
    assert server.call(None, "/health") == {"status": "ok", "version": askproof.__version__}


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        pytest.param(b" " * 2_000_001, (413, "request_too_large"), id="large"),
        pytest.param([b" " * 500_000] * 5, (413, "request_too_large"), id="chunked"),
        pytest.param(b"[" * 70 + b"]" * 70, (413, "request_too_large"), id="deep"),
        pytest.param(b"[" * 500_000, (413, "request_too_large"), id="very deep"),
        (b'{"limit": NaN}', (400, "invalid_json")),
        (b'{"limit": 1, "limit": 2}', (400, "invalid_json")),
        (b'{"metric": "\\ud800"}', (400, "invalid_json")),
        (b"\xff{", (400, "invalid_json")),
        (b"", (422, "invalid_intent")),
        (b'{"metric": "amount", "aggregation": "sum", "policy": {}}', (422, "invalid_intent")),
    ],
)
def test_bad_bodies_get_a_clear_refusal(server, content, expected):
    assert refusal(server.send("all-person", "/run", content=content, headers=JSON)) == expected


def test_unknown_routes_and_parameters_are_outcomes_too(server):
    assert refusal(server.send("all-person", "/docs")) == (404, "route_not_found")
    assert refusal(server.send("all-person", "/run")) == (405, "method_not_allowed")
    assert refusal(server.send("all-person", "/sources?serach=x")) == (422, "invalid_intent")


def test_the_audit_log_says_who_ran_what_and_holds_no_secret_or_cell(server):
    request = {"source_name": "customers", "fields": ["tax_number"]}
    receipt = server.call("all-person", "/run", request)["receipt"]["id"]
    server.send("east-agent", "/run", request)
    keys = ("tenant", "token", "action", "input", "status", "code", "receipt")
    assert [tuple(map(line.get, keys)) for line in server.audit()[-2:]] == [
        ("all", "person", "POST /run", request, "ok", None, receipt),
        ("east", "agent", "POST /run", request, "rejected", "policy_denied_field", None),
    ]
    assert not [word for word in ("-0123456789", HIDDEN_CELL) if word in json.dumps(server.audit())]
    assert (server.home / "audit.jsonl").stat().st_mode & 0o077 == 0
