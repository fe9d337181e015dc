"""The manual's examples run, its links lead somewhere, and it names every command."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

import askproof
from askproof.interfaces.cli import COMMANDS, build_app

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.S)
    assert found
    return found


@pytest.mark.parametrize("page", ["docs/queries.md", "docs/computations.md"])
def test_requests_run_on_the_demo(page):
    with askproof.connect(demo=True) as analyst:
        for example in examples(page, "json"):
            outcome = analyst.run(example)
            assert outcome.rows, outcome.error


@pytest.mark.parametrize("page", ["README.md", "docs/computations.md", "docs/reports.md"])
def test_python_examples_run(page, capsys):
    for example in examples(page, "python"):
        exec(example, {})
        assert "None" not in capsys.readouterr().out.split()


def test_the_definitions_example_opens(tmp_path):
    (tmp_path / "customers.csv").write_text("id,region\n1,West\n2,East\n")
    (tmp_path / "orders.csv").write_text(
        "customer_id,order_date,quantity,unit_price,status\n"
        "1,2025-01-01,2,5,completed\n1,2025-01-02,1,7,open\n2,2025-01-03,1,9,completed\n"
    )
    (config := tmp_path / "askproof.yaml").write_text(examples("docs/definitions.md", "yaml")[0])
    with askproof.connect(config=config) as analyst:
        assert analyst.run({"metric": "revenue_per_customer"}).rows == [[10]]


def test_the_tutorial_shows_what_its_commands_print(tmp_path, monkeypatch):
    """Wording may change; each amount that the page shows must be printed."""
    shutil.copy(ROOT / "examples/roastery.csv", tmp_path)
    monkeypatch.chdir(tmp_path)
    for step in re.split(r"^\$ askproof ", "".join(examples("docs/tutorial.md", "console")), flags=re.M)[1:]:
        line, _, shown = step.partition("\n")
        command, _, saved_as = line.partition(" > ")
        words, typed = shlex.split(command), "\n".join(re.findall(r"^> (.*)", shown, re.M))
        result = CliRunner().invoke(build_app(words[:1]), words, input=typed)
        assert result.exit_code == 0, result.output
        printed = result.stdout
        assert [one for one in re.findall(r"\d[\d,]*\.\d+", shown) if one not in printed] == [], line
        if saved_as:
            Path(saved_as).write_text(printed, encoding="utf-8")
    assert Path("askproof.yaml").read_text(encoding="utf-8") == examples("docs/tutorial.md", "yaml")[0]
    assert Path("profit.svg").exists() and Path("profit.xlsx").exists()


@pytest.mark.parametrize("page", ["docs/architecture.md", "docs/contributing.md"])
def test_the_paths_that_a_page_names_exist(page):
    paths = re.findall(r"`(\w+/[\w/]*(?:\.\w+)?)`", (ROOT / page).read_text(encoding="utf-8"))
    assert paths
    assert [
        one for one in paths if not any((top / one).exists() for top in (ROOT, ROOT / "src/askproof"))
    ] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_page_and_a_heading(page):
    prose = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S)
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        linked = page.parent / target if target else page
        assert linked.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings]


def test_every_command_and_page_is_listed():
    manual, readme = ((ROOT / page).read_text(encoding="utf-8") for page in ("docs/cli.md", "README.md"))
    assert [command for command in COMMANDS if f"| `{command}" not in manual] == []
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
