"""Changing or deleting what is hidden changes nothing that the tenant sees, through any interface."""

import asyncio
import json
import os
import re
from typing import get_args

import mcp
import pytest
from interfaces.running import running, sql
from policy.worlds import HIDDEN_WORDS, random_world
from stand_ins import ChatServer, query
from stand_ins import sql as sql_call
from typer.testing import CliRunner

import askproof
from askproof.interfaces.cli import build_app
from askproof.interfaces.http.audit import AuditLog
from askproof.interfaces.http.callers import Callers
from askproof.interfaces.http.dispatch import Dispatcher
from askproof.interfaces.mcp.server import build_server
from askproof.spec.analysis import AnalysisName

SEEDS = range(int(os.environ.get("ASKPROOF_TEST_POLICY_SEEDS", "3")))
TODAY = "2025-07-01"
# A hash of the whole file, the receipt id that covers it, and an approval's random id.
EXCEPTED = re.compile(r'data_hash\\?": ?\\?"\w+|\b(?:rc|ap|rs)_\w+')


def where(column, op, value):
    return {"conditions": [{"column": column, "op": op, "value": value}]}


def requests_for(world):
    hub, lookup, _, child, grandchild = world.tables
    huge = {"op": "multiply", "left": "amount", "right": 10**17}
    for name in world.tables:
        yield {"source_name": name, "fields": ["*"]}
        yield {"source_name": name, "metric": "weight", "aggregation": "sum", "group_by": "label"}
        yield sql(f"SELECT * FROM {name} WHERE amount < 1e12 ORDER BY serial")
    for name in (hub, child):
        total = {"source_name": name, "metric": "amount", "aggregation": "sum"}
        yield total | {"filter": where("label", "eq", "Red")}
        yield total | {"filter": where("label", "eq", "gren")}
        yield total | {"filter": {"time_filter": "1999"}}
        yield total | {"filter": where({"op": "multiply", "left": huge, "right": 10**17}, "gt", 1)}
        yield total | {"group_by": {"column": "day", "grain": "month"}}
        yield total | {"group_by": "secret"}
        yield sql(f"SELECT count(*) FROM {name} WHERE CAST(replace(label, 'hush', 'x') AS TEXT) <> ''")
        yield sql(f"SELECT serial FROM {name} WHERE abs(amount * 1000000000000) > 0 ORDER BY 1")
        yield sql(f"SELECT max(secret) FROM all_{name}")
    for one, other in ((child, hub), (child, lookup), (grandchild, hub), (hub, child)):
        yield {"source_name": one, "metric": "amount", "aggregation": "avg", "group_by": f"{other}.label"}
    yield {"source_name": hub, "fields": ["id"], "filter": {"not": {"has": [{"source": child}]}}}
    yield sql(f"SELECT sum(a.amount) FROM {child} a JOIN {hub} b ON a.label = b.label WHERE a.amount > 0")
    bound = {"source": child, "field": "amount", "parameter": "values"}
    yield {"kind": "computation", "module": "stats", "function": "describe", "bindings": [bound]}


def questions_for(world):
    hub, lookup, _, child, _ = world.tables
    return [
        f"how many {child}",
        f"total amount of {child} by {hub} label",
        f"top 3 {lookup} by amount",
        f"average amount of {child} by month",
        f"total amount of {child} where label is gren",
        f"{hub} with no {child}",
        f"number of {hub} by zone",
        "total weight in 1999",
    ]


def through_python(world, config):
    _, _, _, child, _ = world.tables
    with askproof.connect(config=config, today=TODAY) as outer:
        # Naming every source in a second policy must undo nothing.
        everything = [*world.tables, *(f"all_{one}" for one in world.tables if world.storage == "sqlite")]
        analyst = outer.narrowed(
            {"unfiltered_sources": everything, "allowed_sources": everything}, caller="t"
        )
        listed = {one.name for one in analyst.sources().sources}
        assert listed == world.visible().keys()
        for name, rows in world.visible().items():
            found = analyst.run({"source_name": name, "fields": ["serial"]})
            assert (found.status, found.rows) == ("ok", [[row["serial"]] for row in rows]), name
        yield analyst.sources()
        yield analyst.sources(search="label amount")
        yield analyst.suggestions()
        for request in requests_for(world):
            yield analyst.explain(request)
            yield (outcome := analyst.run(request))
            if outcome.approval:
                yield analyst.resume(outcome.approval.id)
            elif outcome.receipt:
                yield analyst.replay(outcome)
        for name in get_args(AnalysisName):
            yield analyst.run(
                {"kind": "analysis", "analysis": name, "source_name": child, "metric": "amount"}
            )
        for question in questions_for(world):
            yield (outcome := analyst.ask(question))
            yield from map(analyst.ask, outcome.candidates[:2])
        yield analyst.check("total amount", f"SELECT sum(amount) FROM {child}", "It is 12.")
        yield analyst.check(f"how many {child}", answer="There are 12.")


def through_a_model(world, config):
    hub, _, _, child, _ = world.tables
    steps = [query(source_name=child, aggregation="count", group_by=f"{hub}.label")]
    steps += [sql_call(f"SELECT max(amount) FROM {hub} WHERE label = 'gren'"), "Done."]
    with (
        ChatServer(*steps) as model,
        askproof.connect(config=config, today=TODAY, **model.options) as analyst,
    ):
        yield analyst.ask(f"how many {child} by {hub} label")
        yield [one.body for one in model.requests]


def through_mcp(world, config):
    async def calls(server):
        async with mcp.Client(server) as client:
            asked = [("listSources", {}), ("inspect_schema", {})]
            asked += [("queryData", {"request": one}) for one in requests_for(world) if "sql" not in one][:6]
            return [(await client.call_tool(*one)).structured_content for one in asked]

    with askproof.connect(config=config, today=TODAY) as analyst:
        dispatcher = Dispatcher(AuditLog(config.with_name("audit.log")), 4, networked=False)
        yield from asyncio.run(calls(build_server(dispatcher, Callers(analyst).local, allow_sql=True)))


def through_the_command_line(world, config):
    app = build_app(["ask", "sources"])
    for arguments in (["sources"], ["ask", questions_for(world)[1]]):
        done = CliRunner().invoke(app, [*arguments, "--config", str(config), "--today", TODAY])
        yield [done.exit_code, done.stdout]


def through_http(world, config):
    with running(askproof.home(), "serve", "--config", config, "--today", TODAY) as server:
        yield server.call(None, "/sources")
        yield from (server.call(None, "/run", one) for one in requests_for(world))
        yield from (server.call(None, "/ask", {"question": one}) for one in questions_for(world))


def seen(interface, world, folder):
    for one in interface(world, world.write(folder)):
        text = json.dumps(one.to_dict() if isinstance(one, askproof.Outcome) else one, indent=1)
        assert "internal_error" not in text
        # One request names a hidden word, and is repeated back.
        assert not any(word in text.replace("'hush', 'x'", "") for word in HIDDEN_WORDS), text
        yield EXCEPTED.sub("", text)


@pytest.mark.parametrize(
    ("interface", "seed"),
    [
        *((through_python, seed) for seed in SEEDS),
        *(
            (one, seed)
            for one in (through_a_model, through_mcp, through_the_command_line)
            for seed in SEEDS[::4]
        ),
        (through_http, 1),
    ],
)
def test_what_is_hidden_changes_nothing_that_is_seen(interface, seed, tmp_path, monkeypatch):
    world = random_world(seed)
    before = list(seen(interface, world, tmp_path))
    monkeypatch.setenv("ASKPROOF_HOME", str(tmp_path / "second"))
    for first, second in zip(before, seen(interface, world.twin(seed), tmp_path), strict=True):
        assert first == second
