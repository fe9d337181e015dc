"""The official client against real `askproof mcp` processes."""

import asyncio
import json
import sys
from contextlib import asynccontextmanager

import httpx2
import pytest
from interfaces.running import LISTING, TOTAL, UNFILTERED, WRITES, running
from interfaces.world import ORDERS, total
from mcp import Client, MCPError, StdioServerParameters, types
from mcp.client.streamable_http import streamable_http_client

# The older protocols ask the user in the middle of a call; the newer one, between two.
MODES = ["auto", "legacy"]


class Person:
    def __init__(self, *answers):
        self.answers, self.asked = list(answers), []

    async def __call__(self, context, params):
        self.asked.append(params.message)
        answer = self.answers.pop(0)
        if isinstance(answer, bool):
            return types.ElicitResult(action="accept", content={"approve": answer})
        return types.ElicitResult(action=answer)


async def call(client, name, **arguments):
    result = await client.call_tool(name, arguments)
    assert json.loads(result.content[0].text) == result.structured_content
    assert result.is_error == ("error" in result.structured_content)
    return result.structured_content


def over_stdio(world, home, *options):
    arguments = ["-m", "askproof", "mcp", "-s", str(world / "data"), *options]
    return StdioServerParameters(command=sys.executable, args=arguments, env={"ASKPROOF_HOME": str(home)})


@pytest.fixture(scope="module")
def http(world):
    options = ("-s", world / "data", "--tokens", world / "tokens.toml", "--allow-sql")
    with running(world / "home", "mcp", *options) as server:
        yield server


@asynccontextmanager
async def over_http(server, who, **options):
    async with (
        httpx2.AsyncClient(
            headers={"Authorization": f"Bearer {who}-0123456789"}, trust_env=False
        ) as transport,
        Client(streamable_http_client(server.url, http_client=transport), **options) as client,
    ):
        yield client


async def whole_journey(client, person, orders):
    tools = (await client.list_tools()).tools
    assert [one.name for one in tools] == [
        "listSources",
        "explainQuery",
        "queryData",
        "inspect_schema",
        "run_sql",
        "check",
    ]
    assert all(one.annotations.read_only_hint and one.output_schema for one in tools)
    work = {"question": "How many orders are there?", "sql": "SELECT COUNT(*) FROM orders"}
    for count, trust in ((len(orders), "checked"), (987_654, "unverified")):
        checked = await call(client, "check", **work, answer=f"There are {count} orders.")
        assert (checked["trust"], "rows" in checked) == (trust, False)
    for name in ("listSources", "inspect_schema"):
        assert "orders" in [one["name"] for one in (await call(client, name))["sources"]]
    plan = await call(client, "explainQuery", request=LISTING)
    page = await call(client, "queryData", request=LISTING)
    assert page["receipt"]["plan_hash"] == plan["preview_hash"]
    rows = page["rows"]
    while "next_offset" in page:
        page = await call(client, "queryData", result_id=page["result_id"], offset=page["next_offset"])
        rows += page["rows"]
    assert rows == [[one[0], one[2]] for one in orders]
    for statement in WRITES:
        assert (await call(client, "run_sql", sql=statement))["error"]["code"] == "unsafe_sql"
    assert (await call(client, "run_sql", sql=f"{UNFILTERED} WHERE id = 0"))["rows"] == [[1]]
    assert not person.asked
    approved, unticked, declined, closed = [await call(client, "run_sql", sql=UNFILTERED) for _ in range(4)]
    assert approved["rows"] == [[sum(one[2] for one in orders)]]
    assert [one["error"]["code"] for one in (unticked, declined)] == ["approval_refused"] * 2
    assert closed["status"] == "needs_approval"
    assert [closed["approval"]["sql"] in message for message in person.asked] == [True] * 4


@pytest.mark.parametrize("mode", MODES)
def test_discover_explain_execute_page_approve_and_refuse_over_stdio(world, home, mode):
    async def drive():
        person = Person(True, False, "decline", "cancel")
        async with Client(
            over_stdio(world, home, "--allow-sql"), mode=mode, elicitation_callback=person
        ) as client:
            await whole_journey(client, person, ORDERS)

    asyncio.run(drive())
    lines = map(json.loads, (home / "audit.jsonl").read_text().splitlines())
    assert [one["input"]["approved"] for one in lines if one["action"] == "mcp approval"] == [
        True,
        False,
        False,
    ]


@pytest.mark.parametrize("mode", MODES)
def test_the_same_over_http_as_one_tenant(http, mode):
    async def drive():
        person = Person(True, False, "decline", "cancel")
        async with over_http(http, "east-person", mode=mode, elicitation_callback=person) as client:
            await whole_journey(client, person, [one for one in ORDERS if one[1] in (1, 3)])

    asyncio.run(drive())


def test_there_is_no_sql_tool_by_default_and_computations_leave_stdio_clean(world, home):
    async def drive():
        async with Client(over_stdio(world, home)) as client:
            assert len((await client.list_tools()).tools) == 3
            with pytest.raises(MCPError, match="no tool named"):
                await client.call_tool("run_sql", {"sql": "SELECT 1"})
            median = {"kind": "computation", "module": "stats", "function": "median", "args": [[1, 2, 9]]}
            assert (await call(client, "queryData", request=median))["value"] == 2
            odd = {"source_name": "odd", "fields": ["ratio"], "order_by": [{"column": "n"}], "limit": 3}
            assert (await call(client, "queryData", request=odd))["rows"] == [["NaN"], ["Infinity"], [None]]

    asyncio.run(drive())


@pytest.mark.parametrize("mode", MODES)
def test_a_client_that_cannot_ask_or_may_not_approve_gets_needs_approval(http, server, mode):
    async def drive(who, person):
        async with over_http(http, who, mode=mode, elicitation_callback=person) as client:
            return await call(client, "run_sql", sql=UNFILTERED)

    eager = Person(True)
    for who, person in (("west-person", None), ("west-agent", eager)):
        waiting = asyncio.run(drive(who, person))
        assert (waiting["status"], eager.asked) == ("needs_approval", [])
        # `askproof serve`, on the same sources, tokens and store, can settle it.
        ran = server.call("west-person", f"/approvals/{waiting['approval']['id']}", {"approved": True})
        assert ran["rows"] == [[total("west")]]


def test_tenants_keep_their_own_rows_and_results(http):
    async def drive():
        async with (
            over_http(http, "east-agent") as east,
            over_http(http, "west-agent", mode="legacy") as west,
        ):
            totals = await asyncio.gather(
                *(call(one, "queryData", request=TOTAL) for one in (east, west) * 5)
            )
            assert [one["rows"] for one in totals] == [[[total("east")]], [[total("west")]]] * 5
            result_id = (await call(east, "queryData", request=LISTING | {"limit": 30}))["result_id"]
            assert (await call(west, "queryData", result_id=result_id))["error"]["code"] == "result_not_found"

    asyncio.run(drive())


def test_http_checks_token_host_origin_and_whose_session_it_is(http):
    def post(who, body, **headers):
        accept = {"Accept": "application/json, text/event-stream"}
        return http.send(who, http.url, {"jsonrpc": "2.0", "id": 1, **body}, headers=accept | headers)

    client = {"name": "test", "version": "1"}
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client}
    start = {"method": "initialize", "params": hello}
    assert post(None, start).status_code == 401
    assert post("east-agent", start, Host="rebound.example").status_code == 403
    assert post("east-agent", start, Origin="https://other.example").status_code == 403
    session = {"Mcp-Session-Id": post("east-agent", start).headers["mcp-session-id"]}
    replies = [
        post(who, {"method": "ping"}, **session) for who in ("east-agent", "west-agent", "east-person")
    ]
    assert [reply.status_code for reply in replies] == [200, 404, 404]
