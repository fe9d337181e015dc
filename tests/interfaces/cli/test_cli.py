import csv
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
from pyarrow import parquet
from typer.testing import CliRunner

from askproof.interfaces.cli import COMMANDS, build_app

ROOT = Path(__file__).parents[3]
LISTING = '{"source_name": "sales", "fields": ["note", "n"], "order_by": [{"column": "n"}]}'
NOTES = ["=1+1", "<r><t>x</t></r>", "[red]\x1b[2Jé"]


@pytest.fixture
def cli(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Path("sales.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("note", "n"), *((NOTES[n % 3], n) for n in range(250))])
    app = build_app(list(COMMANDS))
    return lambda *arguments: CliRunner().invoke(app, arguments, catch_exceptions=False)


def test_the_demo_answers_with_its_definition_and_the_printed_replay_works(cli):
    shown = cli("ask", "--demo", "What is the total revenue by product category?")
    assert shown.exit_code == 0
    assert all(
        part in shown.stdout for part in ("Electronics", "quantity × unit price", "completed", "checked")
    )
    replayed = cli(*re.search(r"Replay: +askproof (.*)", shown.stdout)[1].split())
    assert (replayed.exit_code, replayed.stdout.splitlines()[0]) == (0, "Replay matches.")


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (("ask", "--demo", "Who is our best customer?"), 3),
        (("run", "--demo", '{"metric": "revenu"}'), 4),
        (("run", "--demo", "revenue by month"), 1),
        (("ask", "-s", "nowhere.csv", "total"), 1),
        (("ask", "total"), 2),
        (("ask", "--demo", "--today", "soon", "revenue"), 1),
        (("explain", "--demo", '{"metric": "revenue"}'), 0),
        (("sources", "--demo"), 0),
    ],
)
def test_exit_codes_with_and_without_json(cli, arguments, code):
    assert cli(*arguments).exit_code == code
    printed = cli(*arguments, "--json")
    assert (printed.exit_code, json.loads(printed.stdout)["status"] == "ok") == (code, code == 0)


def test_a_saved_outcome_replays_until_a_cell_changes(cli):
    Path("saved.json").write_text(cli("run", "-s", "sales.csv", LISTING, "--json").stdout, encoding="utf-8")
    assert cli("replay", "saved.json", "-s", "sales.csv").exit_code == 0
    Path("sales.csv").write_bytes(Path("sales.csv").read_bytes().replace(b",249", b",248"))
    replayed = cli("replay", "saved.json", "-s", "sales.csv")
    assert (replayed.exit_code, "result, data" in replayed.stdout) == (1, True)


def test_cells_stay_text_in_the_terminal_and_in_files(cli):
    for name in ("all.csv", "all.xlsx", "all.parquet"):
        shown = cli("run", "-s", "sales.csv", LISTING, "--out", name).stdout
    assert "[red]\\x1b[2Jé" in shown
    assert parquet.read_table("all.parquet")["note"].to_pylist() == [NOTES[n % 3] for n in range(250)]
    lines = Path("all.csv").read_text(encoding="utf-8-sig").splitlines()
    assert (len(lines), lines[1]) == (251, "'=1+1,0")
    sheet = openpyxl.load_workbook("all.xlsx").active
    assert (sheet.max_row, sheet["A2"].value, sheet["A2"].data_type, sheet["A3"].value) == (
        251,
        "=1+1",
        "s",
        NOTES[1],
    )


def test_a_source_is_never_the_output(cli):
    before = Path("sales.csv").read_bytes()
    assert cli("run", "-s", "sales.csv", LISTING, "--out", "sales.csv").exit_code == 1
    assert Path("sales.csv").read_bytes() == before


@pytest.mark.parametrize("sources", [(), ("-s", "sales.csv"), ("-s", "sal*.csv")])
def test_init_drafts_a_file_that_works_and_overwrites_none(cli, sources):
    assert cli("init", *sources).exit_code == 0
    config = Path("askproof.yaml")
    config.write_text(re.sub(r"\n# ", "\n", config.read_text()))
    assert json.loads(cli("run", '{"metric": "my_total"}', "--json").stdout)["rows"] == [[sum(range(250))]]
    assert cli("init", *sources).exit_code == 1


def test_an_offline_answer_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "askproof", "ask", "--demo", "revenue by month"]
    done = subprocess.run(
        command, capture_output=True, text=True, env=os.environ | {"PYTHONIOENCODING": "ascii"}
    )
    imported = set(re.findall(r"\| +(\w+)$", done.stderr, re.M))
    assert (done.returncode, "sqlglot" in imported) == (0, True)
    assert not imported & {"scipy", "numpy", "pyarrow", "duckdb", "gradio", "pydantic_ai", "httpx", "fastapi"}


def test_a_command_that_uses_arrow_does_not_load_pandas(tmp_path):
    """Shipping is repeated on each line of an invoice, so it is summed over an inner result."""
    out, source = tmp_path / "out.parquet", ROOT / "examples" / "roastery.csv"
    command = [sys.executable, "-X", "importtime", "-m", "askproof", "ask", "total shipping"]
    done = subprocess.run([*command, "-s", source, "--out", out], capture_output=True, text=True, check=True)
    assert parquet.read_table(out).num_rows == 1
    assert "pyarrow.lib" in done.stderr
    assert "pandas.core" not in done.stderr
