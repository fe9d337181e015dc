"""What spares a person an approval: one for the conversation, small tables, and the row cap."""

import pytest
from analyst.models.scripts import REGIONS, REGIONS_ANSWER, REGIONS_ROWS, REGIONS_SQL
from stand_ins import sql

import askproof

BY_REGION = {"kind": "sql", **REGIONS_SQL.arguments}
NAMES = {"kind": "sql", "sql": "SELECT name FROM customers"}


def test_an_approval_for_the_conversation_covers_its_tables_there_only(analyst, model):
    connected = analyst(model(*[REGIONS_SQL, REGIONS_ANSWER] * 2, REGIONS_SQL))
    chat = connected.chat()
    waiting = chat.ask(REGIONS)
    assert waiting.approval.tables == ("sales",)
    assert chat.resume(waiting.approval.id, "conversation").rows == REGIONS_ROWS
    assert chat.ask(REGIONS).rows == REGIONS_ROWS
    others = [chat.run(NAMES), connected.run(BY_REGION), connected.chat().ask(REGIONS)]
    assert {one.status for one in others} == {"needs_approval"}


@pytest.mark.parametrize(("decision", "times"), [(True, 3), ("conversation", 1)])
def test_the_approver_may_answer_for_the_conversation(analyst, model, decision, times):
    asked = []
    count = sql("SELECT COUNT(*) AS n FROM sales")
    server = model(count, REGIONS_SQL, REGIONS_ANSWER, REGIONS_SQL, REGIONS_ANSWER)
    chat = analyst(server, approve=lambda pending: asked.append(pending) or decision).chat()
    assert [chat.ask("Summarize the sales").rows for _ in range(2)] == [REGIONS_ROWS] * 2
    assert len(asked) == times


def test_the_policy_can_exempt_small_tables_and_no_caller_can_widen_that(analyst):
    connected = analyst(policy={"small_table_rows": 4})
    assert (connected.run(NAMES).status, connected.run(BY_REGION).status) == ("ok", "needs_approval")
    for owner in (connected, analyst()):
        assert (
            owner.narrowed({"small_table_rows": 99}, caller="guest").run(BY_REGION).status == "needs_approval"
        )


@pytest.mark.parametrize(
    ("text", "large"),
    [
        ("SELECT * FROM sales", 99),
        ("SELECT * FROM sales ORDER BY id LIMIT 4", 5),
        ("SELECT substr(sold_on, 6), SUM(amount) FROM sales GROUP BY 1", 99),
        ("SELECT name, amount FROM sales JOIN customers ON customers.id = customer_id", 99),
    ],
)
def test_nobody_is_asked_to_approve_what_the_row_cap_would_refuse(analyst, text, large):
    asked = []
    for approve in (None, asked.append):
        connected = analyst(policy={"max_rows": 3, "large_table_rows": large}, approve=approve)
        assert connected.run({"kind": "sql", "sql": text}).error.code == "too_many_rows"
        assert (asked, connected.approvals()) == ([], [])


def test_what_fits_the_cap_still_waits_and_an_error_in_its_cells_waits_too(opened):
    connected = opened(askproof.connect({"t": [{"word": "secret"}]}))
    for text in ("SELECT word FROM t", "SELECT CAST(word AS INTEGER) FROM t"):
        outcome = connected.run({"kind": "sql", "sql": text})
        assert (outcome.status, "secret" in outcome.model_dump_json()) == ("needs_approval", False)
