"""The default model, `init --model` and the cross-check, on the command line."""

import json
import os
import subprocess
import sys

import pytest
import yaml
from analyst.models.scripts import EAST, EAST_ANSWER, EAST_SQL
from stand_ins import call, sql

import askproof


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("ASKPROOF_HOME", str(tmp_path / "home"))

    def process(*arguments):
        command = [sys.executable, "-m", "askproof", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, env=os.environ, input="")

    return process


def test_a_default_model_serves_ask_which_says_so_and_nothing_else(run, model, shop):
    server = model(EAST_SQL, EAST_ANSWER)
    assert run("settings", *server.arguments).returncode == 0
    with askproof.connect(shop) as analyst:
        assert analyst.ask(EAST).receipt.decision_path == "builtin"
    assert run("ask", EAST, "-s", shop, "--model", "none").stderr == ""
    assert not server.requests
    asked = run("ask", EAST, "-s", shop, "--json")
    assert json.loads(asked.stdout)["answer"] == EAST_ANSWER
    assert "Using the model stand-in-model, from your settings" in asked.stderr
    assert json.loads(run("settings", "--clear", "--json").stdout)["settings"] == {}


def test_findings_and_a_second_reading_are_printed(run, model, shop):
    answer = call("answer", text="The East did well.", findings=["It brought {r1.total}."])
    server = model(EAST_SQL, answer, sql("SELECT SUM(units) AS units FROM sales WHERE region = 'East'"))
    done = run("ask", "How did the East do?", "-s", shop, "--cross-check", *server.arguments)
    assert done.returncode == 5
    assert all(
        part in done.stdout for part in ("- It brought 300. (rc_", "cross-check's reading", "SUM(units)")
    )


def about(name, *synonyms, **more):
    return {"name": name, "description": f"About {name}.", "synonyms": list(synonyms), **more}


def test_a_models_draft_holds_once_a_person_accepts_it_and_then_works_offline(run, model, shop, tmp_path):
    sales = about("sales", "deals", "customers") | {
        "fields": [about("region", "territory"), about("missing", "gone")],
        "metrics": [
            about("bulk_takings", expression="sum(amount)", filter="units >= 4"),
            about("broken", expression="sum(nothing)", filter=""),
        ],
    }
    server = model(lambda body: json.dumps(sales if "table sales" in body["messages"][-1]["content"] else {}))
    done = run("init", "-s", shop, *server.arguments)
    assert "metric bulk_takings = sum(amount) of sales where units >= 4" in done.stdout, done.stderr
    assert "'broken'" in done.stdout
    assert not (tmp_path / "askproof.yaml").exists()

    config = (tmp_path / "askproof.draft.yaml").rename(tmp_path / "askproof.yaml")
    document = yaml.safe_load(config.read_text(encoding="utf-8"))
    assert (document["sources"]["sales"]["synonyms"], list(document["metrics"])) == (
        ["deals"],
        ["bulk_takings"],
    )
    with askproof.connect(config=config) as analyst:
        assert analyst.ask("bulk takings by territory").rows == [["East", 200], ["West", 75]]
