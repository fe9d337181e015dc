"""Faults that were seen on Windows and on other builds of Python, each tested by its cause."""

import json
import nturl2path
import os
import sqlite3
import subprocess
import sys
import urllib.request

import pytest
import typer.core

import askproof
from askproof.engines.locations import locate
from askproof.interfaces import cli
from askproof.spec.errors import missing_extra

# An ASCII locale stands in for a Windows code page.
NOT_UTF8 = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONIOENCODING": "cp1252"}
COMMAND = [sys.executable, "-m", "askproof"]


@pytest.fixture
def towns(tmp_path):
    (path := tmp_path / "towns.csv").write_text("town,label\nZürich,苏黎世\nBern,伯尔尼\n", encoding="utf-8")
    return path


def piped(towns, given):
    command = [*COMMAND, "sql", "-", "-s", towns]
    return subprocess.run(command, input=given, capture_output=True, env=os.environ | NOT_UTF8)


def test_pipes_are_utf8_whatever_the_code_page(towns):
    done = piped(towns, "SELECT label FROM towns WHERE town = 'Zürich'".encode("utf-8-sig"))
    assert "label is 苏黎世" in done.stdout.decode()


def test_input_in_another_encoding_is_refused_and_not_misread(towns):
    done = piped(towns, "SELECT label FROM towns WHERE town = 'Zürich'".encode("cp1252"))
    assert (done.returncode, done.stderr.strip()) == (1, b"Error: Standard input must be UTF-8.")


def test_a_reader_that_leaves_early_does_not_change_the_exit_code(towns):
    command = [*COMMAND, "run", json.dumps({"fields": ["town"]}), "-s", towns]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_the_command_line_library_is_told_to_leave_globs_alone(monkeypatch):
    given = {}
    monkeypatch.setattr(typer.core, "_main", lambda *arguments, **options: given.update(options))
    for module, name in ((cli, "_set_up_streams"), (cli.gc, "set_threshold"), (cli.atexit, "register")):
        monkeypatch.setattr(module, name, lambda *arguments: None)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))
    monkeypatch.setattr(sys, "argv", ["askproof", "sources", "-s", "*.csv"])
    monkeypatch.setenv("PYDANTIC_DISABLE_PLUGINS", "__all__")
    cli.main()
    assert given["windows_expand_args"] is False


def test_a_file_url_is_read_by_the_systems_own_rules(monkeypatch, towns):
    assert locate(towns.as_uri()).path == str(towns)
    monkeypatch.setattr(urllib.request, "url2pathname", nturl2path.url2pathname)
    assert locate("file:///Z:/my%20data/a.csv").path.endswith("Z:\\my data\\a.csv")
    assert locate("file://nas/share/a.csv").path.endswith("\\\\nas\\share\\a.csv")


def test_the_demo_needs_no_serialize(monkeypatch):
    def count():
        with askproof.connect(demo=True) as analyst:
            return analyst.run({"source_name": "customers", "aggregation": "count"})

    class Limited(sqlite3.Connection):
        serialize = None

    usual, connect = count(), sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *given, **named: connect(*given, **named, factory=Limited))
    monkeypatch.setattr(sqlite3, "Connection", type("Connection", (), {}))
    assert count().receipt == usual.receipt is not None


def test_a_hint_installs_from_the_source_folder():
    assert missing_extra("mcp").message.endswith('pip install ".[mcp]"')
