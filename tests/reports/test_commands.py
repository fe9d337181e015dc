"""The commands, as a person or a scheduler runs them."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from interfaces.running import running

import askproof
from askproof import reports
from askproof.reports.verify import read_evidence

ROOT = Path(__file__).parents[2]


@pytest.fixture
def run(tmp_path):
    def run(line):
        command = [sys.executable, "-m", "askproof", *shlex.split(line)]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")

    return run


def test_the_readmes_review_is_built_for_two_months(run, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    lines = re.findall(r"^askproof ((?:report|verify) .*)", readme, re.M)
    assert len(lines) == 3
    for line in lines:
        done = run(line)
        assert done.returncode == 0, done.stdout + done.stderr
    with askproof.connect(demo=True) as analyst:
        for name, month in (("October", "2025-10"), ("November", "2025-11")):
            evidence = read_evidence(tmp_path / f"{name.lower()}.html")
            revenue = analyst.run({"metric": "revenue", "filter": {"time_filter": month}})
            assert evidence.title == f"Monthly review, {name} 2025"
            assert evidence.answers[0].main.rows == revenue.rows


def test_exit_codes_and_signing(run, sales, tmp_path):
    made = run("keygen key")
    (tmp_path / "r.md").write_text("{{ total amount; expect: under 5 }}")
    built = run("report r.md -s sales.csv --sign key --json")
    assert (made.returncode, built.returncode) == (0, 6)
    assert json.loads(built.stdout)["breaches"][0]["line"] == 1
    assert run("verify r.html --trust key.pub").returncode == 0
    page = tmp_path / "r.html"
    secret = (tmp_path / "key").read_text().splitlines()[1]
    assert secret not in made.stdout + built.stdout + built.stderr + page.read_text(encoding="utf-8")
    page.write_bytes(page.read_bytes().replace(b"1,200.25", b"1,300.25"))
    failed = run("verify r.html")
    assert failed.returncode == 1
    assert "'1,300.25', and its receipt '1,200.25'" in failed.stdout
    (tmp_path / "r.md").write_text("a\n{{ total flumph }}")
    stopped = run("report r.md -s sales.csv --out none.html")
    assert (stopped.returncode, "Line 2" in stopped.stderr, (tmp_path / "none.html").exists()) == (
        1,
        True,
        False,
    )


def test_ask_and_the_server_sign_outcomes(run, sales, key, tmp_path):
    saved, trust = tmp_path / "outcome.json", [f"{key}.pub"]
    saved.write_text(run("ask -s sales.csv --sign key 'total amount by region'").stdout, encoding="utf-8")
    assert reports.verify(saved, trust=trust).problems == []
    with running(tmp_path / "home", "serve", "-s", str(sales), "--sign", str(key)) as server:
        for path in ("/ask", "/chat"):
            saved.write_text(json.dumps(server.call(None, path, {"question": "total amount"})))
            assert reports.verify(saved, trust=trust).problems == []
