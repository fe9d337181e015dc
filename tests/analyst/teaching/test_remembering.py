from pathlib import Path

import pytest
from typer.testing import CliRunner

import askproof
from askproof.interfaces.cli import COMMANDS, build_app

BY_MONTH = "total amt_usd by month"
DAY_FIRST = [["2024-02-01", 12], ["2024-04-01", 9]]
EAST = {"row_filters": {"sales": {"conditions": [{"column": "region", "op": "eq", "value": "East"}]}}}
LAYOUTS = {
    "comments": "# Ours\nversion: 1   # do not change\n\nsources:\n  sales:\n    description: 'Till rolls'\n"
    "    fields:\n      region: { synonyms: [ area,zone ] }  # NO is Norway\n\n# The end\n",
    "wide and CRLF": "---\r\nsources:\r\n    sales:\r\n        description: >\r\n            Till\r\n"
    "            rolls\r\n        synonyms:\r\n        -   takings\r\npolicy: {max_rows: 50}\r\n",
    "long lines": "metrics:\n  units: {source: sales,\n          expression: count(*)}\ntime_zone:   UTC",
    "only comments": "# Nothing yet\n",
    "a byte order mark": "\ufeffversion: 1\nsources:\n",
}


def kept_in_order(before, after):
    lines = iter(after.splitlines())
    return all(line in lines for line in before.splitlines())


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_remember_that_adds_lines_and_changes_none(sales, text):
    path = Path("team.yaml")
    path.write_bytes(text.encode())
    analyst = askproof.connect(sales, config=path)
    tenant = analyst.narrowed(caller="ann")
    chat = analyst.chat()
    chat.ask(BY_MONTH)
    chat.ask("1")
    assert "team.yaml" in chat.ask("Remember that.").answer
    assert "team.yaml" in chat.ask("revenue means amt_usd").answer
    after = path.read_bytes().decode()
    assert kept_in_order(text, after)
    assert after.count("\r\n") == (after.count("\n") if "\r\n" in text else 0)
    for one in (analyst, tenant, askproof.connect(sales, config=path)):
        assert one.ask("total revenue by month").rows == DAY_FIRST


def test_a_word_that_is_taught_again_loses_its_old_meaning(write):
    (path,) = write(sales="gross,net\n10,8\n20,15\n")
    for field, total in (("gross", 30), ("net", 23)):
        chat = askproof.connect(path, find_config=True).chat()
        assert chat.ask(f"revenue means {field}").status == "ok"
        assert chat.ask("total revenue").rows == [[total]]
        assert askproof.connect().ask("total revenue").rows == [[total]]


@pytest.mark.parametrize(
    ("formula", "value"),
    [("qty * price", 70), ("qty times price", 70), ("price / qty", 6), ("max(price) - min(price)", 10)],
)
def test_a_word_can_mean_a_formula(write, formula, value):
    chat = askproof.connect(*write(lines="qty,price\n3,10\n2,20\n")).chat()
    assert chat.ask(f"spend means {formula}").status == "ok"
    assert chat.ask("spend").rows == [[value]]


def test_a_definition_answers_the_question_that_waited_for_it(write):
    chat = askproof.connect(*write(sales="region,a1,b2\nEast,5,1\nWest,7,1\n")).chat()
    assert chat.ask("total takings by region").status == "needs_clarification"
    assert sorted(chat.ask("takings means a1").rows) == [["East", 5], ["West", 7]]


def test_a_meaning_that_is_unknown_or_taken_writes_nothing(sales):
    chat = askproof.connect(sales).chat()
    assert "amt_usd" in chat.ask("revenue means amt_us").error.nearest_matches
    assert "already" in chat.ask("region means amt_usd").error.message
    assert "nothing to remember" in chat.ask("remember that").error.message
    assert not Path("askproof.yaml").exists()


def test_what_the_command_line_remembers_leaves_other_files_usable(sales, write):
    run, app = CliRunner().invoke, build_app(list(COMMANDS))
    said = run(app, ["chat", "-s", sales], input=f"{BY_MONTH}\nday first\nremember that\n")
    assert "Remembered in askproof.yaml" in said.output
    assert run(app, ["ask", "revenue means amt_usd", "-s", sales]).exit_code == 0
    assert run(app, ["ask", "total revenue by month", "-s", sales]).exit_code == 0
    assert run(app, ["ask", "total cost", "-s", *write(costs="cost\n1\n2\n")]).exit_code == 0


@pytest.mark.parametrize("is_narrowed", [True, False])
def test_a_tenant_teaches_only_its_own_conversation(sales, is_narrowed):
    owner = askproof.connect(sales)
    tenant = owner.narrowed(EAST, caller="ann") if is_narrowed else askproof.connect(sales, policy=EAST)
    chat = tenant.chat()
    assert "this conversation only" in chat.ask("takings means amt_usd").answer
    chat.ask("total takings by month")
    assert chat.ask("1").rows == [["2024-02-01", 5], ["2024-04-01", 9]]
    assert chat.ask("remember that").error.code == "not_allowed"
    assert not Path("askproof.yaml").exists()
    assert owner.ask(BY_MONTH).status == tenant.ask(BY_MONTH).status == "needs_clarification"


def test_a_single_question_never_writes(sales):
    analyst = askproof.connect(sales)
    analyst.ask("revenue means amt_usd")
    analyst.ask("total revenue, taking revenue to mean amt_usd")
    assert not Path("askproof.yaml").exists()


@pytest.mark.parametrize(
    "clause", ["taking row 3 as the header", "treating 'West' as empty", "reading the first row as data"]
)
def test_a_tenant_cannot_have_the_file_read_another_way(sales, clause):
    outcome = askproof.connect(sales, policy=EAST).ask(f"list sales, {clause}")
    assert outcome.error.code == "not_allowed"


def test_a_tenant_cannot_choose_the_dates_that_its_filter_rests_on(write):
    (path,) = write(sales="day,paid,amount\n2024-01-05,01/02/2024,5\n2024-06-05,03/04/2024,7\n")
    policy = {"row_filters": {"sales": {"time_filter": "2024-01", "time_column": "day"}}}
    outcome = askproof.connect(path, policy=policy).ask("total amount, reading dates day first")
    assert outcome.error.code == "not_allowed"


def test_a_tenant_is_not_shown_cells_of_hidden_rows(write):
    (path,) = write(sales="region,amount\nEast,5\nEast,6\nEast,7\nEast,8\nWest,secret\n")
    assert "secret" not in str(askproof.connect(path, policy=EAST).ask("total amount").to_dict())


def test_a_taught_link_shows_no_source_that_the_policy_hides(sales, write):
    paths = [sales, *write(refunds="region,refund\nEast,1\nWest,2\n")]
    link = {"relationships": [{"from": "sales.region", "to": "refunds.region"}]}
    with pytest.raises(askproof.AskproofError, match="allows no source"):
        askproof.connect(*paths, policy=EAST).taught([{"clause": "linking", "definitions": link}])


@pytest.mark.parametrize(
    "piece", [{"policy": {"max_rows": 9}}, {"sources": {"other": {"path": "other.csv"}}}, {"metrics": 3}]
)
def test_a_receipt_cannot_bring_a_policy_or_a_path(sales, piece):
    analyst = askproof.connect(sales)
    receipt = analyst.ask("total amt_usd").to_dict()["receipt"]
    receipt["definitions"]["taught"] = [{"clause": "x", "definitions": piece}]
    assert analyst.replay(receipt).error.code == "invalid_config"
