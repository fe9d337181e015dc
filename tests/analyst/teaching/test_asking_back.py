import json
import random

import pytest

import askproof
from askproof.analyst.teaching.clauses import lesson, split_clause, with_clauses
from askproof.spec.ambiguity import option

BY_MONTH = "total amt_usd by month"
DAY_FIRST = [["2024-02-01", 12], ["2024-04-01", 9]]
MONTH_FIRST = [["2024-01-01", 5], ["2024-03-01", 16]]


def test_each_candidate_works_alone_is_stated_and_replays(sales):
    asked = askproof.connect(sales).ask(BY_MONTH + "?")
    assert "Day or month first?" in asked.question
    assert asked.candidates == [f"{BY_MONTH}, reading dates {part} first" for part in ("day", "month")]
    answers = [askproof.connect(sales).ask(one) for one in asked.candidates]
    assert [one.rows for one in answers] == [DAY_FIRST, MONTH_FIRST]
    assert "Reading dates day first." in answers[0].assumptions
    assert answers[0].receipt.id != answers[1].receipt.id
    for answer in answers:
        for receipt in (json.loads(json.dumps(answer.to_dict())), answer.receipt.id):
            replayed = askproof.connect(sales).replay(receipt)
            assert replayed.replay.matches
            assert replayed.rows == answer.rows


def test_nobody_is_asked_if_every_option_gives_the_same_rows(sales):
    analyst = askproof.connect(sales)
    assert analyst.ask("total amt_usd in 2024").rows == [[21]]
    chat = analyst.chat()
    chat.ask("total amt_usd in 2024")
    assert chat.ask(BY_MONTH).status == "needs_clarification"


def test_clauses_stack(write):
    (path,) = write(
        sales="date,amount\n01/02/2024,5\n03/02/2024,tbd\n03/04/2024,9\n03/04/2024,1\n02/02/2024,2\n"
    )
    question = "total amount by month"
    for _ in range(2):
        question = askproof.connect(path).ask(question).candidates[0]
    assert "treating 'tbd' as empty" in question
    assert askproof.connect(path).ask(question).rows == [["2024-02-01", 7], ["2024-04-01", 10]]


def test_a_typed_request_is_told_what_would_settle_it(sales):
    request = {
        "source_name": "sales",
        "aggregation": "count",
        "group_by": {"column": "date", "grain": "month"},
    }
    analyst = askproof.connect(sales)
    refused = analyst.run(request)
    assert refused.error.code == "ambiguous_data"
    assert "date_order: dmy" in refused.error.message
    piece = refused.ambiguity.options[0].definitions
    taught = analyst.taught([{"clause": "reading dates day first", "definitions": piece}])
    assert taught.run(request).rows == [["2024-02-01", 2], ["2024-04-01", 1]]
    assert analyst.run(request).status == "error"


@pytest.mark.parametrize(
    ("reply", "rows"),
    [("1", DAY_FIRST), ("the second", MONTH_FIRST), ("day first", DAY_FIRST), ("Month first.", MONTH_FIRST)],
)
def test_a_pick_holds_for_its_conversation_only(sales, reply, rows):
    analyst = askproof.connect(sales)
    chat = analyst.chat()
    chat.ask(BY_MONTH)
    assert chat.ask(reply).rows == rows
    assert [row[0] for row in chat.ask("how many sales by month").rows] == [row[0] for row in rows]
    assert analyst.chat().ask(BY_MONTH).status == "needs_clarification"


def test_a_later_clause_overrules_a_pick(sales):
    chat = askproof.connect(sales).chat()
    chat.ask(f"{BY_MONTH}, reading dates day first")
    assert chat.ask(f"{BY_MONTH}, reading dates month first").rows == MONTH_FIRST
    assert [one["clause"] for one in chat.lessons] == ["reading dates month first"]


def test_a_reply_that_adds_words_keeps_the_question(sales):
    chat = askproof.connect(sales).chat()
    chat.ask(BY_MONTH)
    assert chat.ask("in East").status == "needs_clarification"
    assert chat.ask("1").rows == [["2024-02-01", 5], ["2024-04-01", 9]]


def test_lessons_are_plain_data(sales, tmp_path):
    chat = askproof.connect(sales).chat()
    chat.ask(f"{BY_MONTH}, reading dates day first")
    stored = json.loads(json.dumps(chat.lessons))
    restored = askproof.connect(sales).chat(stored)
    assert restored.ask(BY_MONTH).rows == DAY_FIRST
    (tmp_path / "exported.yaml").write_text(restored.to_yaml())
    assert askproof.connect(sales, config="exported.yaml").ask(BY_MONTH).rows == DAY_FIRST
    restored.lessons = []
    assert restored.ask(BY_MONTH).status == "needs_clarification"


def test_a_query_that_waits_for_approval_keeps_its_lessons(sales):
    analyst = askproof.connect(sales)
    taught = analyst.taught(analyst.ask(f"{BY_MONTH}, reading dates month first").lessons)
    waiting = taught.run({"kind": "sql", "sql": "SELECT max(month(date)) FROM sales"})
    assert askproof.connect(sales).resume(waiting.approval.id).rows == [[3]]


@pytest.mark.parametrize("seed", range(8))
def test_a_clause_reads_back_whatever_the_names_are(seed):
    rng = random.Random(seed)
    parts = ["in", "and", "to", "by", "Net, gross", "No.", "(a)", "été", "mean", "=", "taking"]
    names = list(dict.fromkeys(f"{' '.join(rng.sample(parts, 2))} {letter}" for letter in "pqrstu"))
    tables = {source: [dict.fromkeys(names[2:], 1)] for source in names[:2]}
    source, parent, *fields = names
    options = [
        option("means", source=source, name="net sales", field=fields[0]),
        option("date_field", source=parent, field=fields[1]),
        option("link", source=source, link_fields=fields[:2], parent=parent, parent_fields=fields[2:]),
    ]

    def read_back(session):
        lessons = [lesson(session.catalog, one) for one in options]
        question, found = with_clauses("total by kind, taking all?", [one.clause for one in lessons]), []
        for _ in lessons:
            question, new = split_clause(session.catalog, question)
            found += new
        assert (question, found) == ("total by kind, taking all", lessons)

    askproof.connect(tables)._context().retry_on_change(read_back)
