import random
import re
import sqlite3
import statistics
from pathlib import Path

import pytest

import askproof
from askproof.planners.builtin.vocabulary import keywords
from askproof.tooling.evaluate import read_cases

DEMO_CASES = read_cases(Path(__file__).with_name("cases") / "demo.jsonl")


def test_an_answer_restates_the_question_and_counts_nulls():
    rows = [{"team": "a", "amount": 5}, {"team": "a", "amount": None}, {"team": "b", "amount": 7}]
    with askproof.connect({"costs": rows}) as analyst:
        outcome = analyst.ask("averge amount by team")
    assert outcome.rows == [["b", 7], ["a", 5]]
    assert outcome.assumptions[0].startswith("Read as: average amount")
    assert "'averge' is read as 'average'." in outcome.assumptions
    assert any(one.startswith("1 row has no amount") for one in outcome.assumptions)


def test_a_question_back_names_the_words_and_offers_options(demo):
    outcome = demo.ask("revenue by weather and mood")
    assert outcome.status == "needs_clarification"
    assert all(word in outcome.question for word in ("'weather'", "'mood'"))
    assert "--" not in outcome.question
    assert len(outcome.candidates) > 1


def test_the_reading_accounts_for_each_meaningful_word(demo):
    reading = demo.ask("top 5 customers by revenue in Q3, excluding web orders").to_dict()["reading"]
    said = " ".join(one["words"] for one in reading).split()
    assert {"top", "5", "customers", "revenue", "Q3", "excluding", "web"} <= set(said)
    assert {"words": "Q3", "meaning": "in Q3 2025"} in reading


@pytest.mark.parametrize("text", ["", "rev", "revenue by ", "top 5 cus", "revenue in W"])
def test_each_completion_can_be_answered(demo, text):
    completed = demo.complete(text)
    assert completed
    assert all(one.lower().startswith(text.lower().rstrip()) for one in completed)
    assert {demo.ask(one).status for one in completed} == {"ok"}


def test_a_pronoun_keeps_the_earlier_scope_and_is_asked_about_without_one(demo):
    chat = demo.chat()
    top = chat.ask("top 5 customers")
    assert chat.ask("their total revenue").rows[0][0] == pytest.approx(sum(row[-1] for row in top.rows))
    assert demo.ask("their total revenue").status == "needs_clarification"


def test_a_loss_that_shrinks_is_a_rise():
    rows = [{"date": "2024-06-01", "profit": -10}, {"date": "2025-06-01", "profit": -5}]
    with askproof.connect({"results": rows}) as analyst:
        assert analyst.ask("profit in 2025 vs 2024").rows == [[-5, -10, 5, 0.5]]


def test_a_period_with_no_data_offers_the_latest(demo):
    assert "Revenue in 2025" in demo.ask("YTD revenue").candidates


def test_a_named_chart_is_chosen(demo):
    assert demo.ask("revenue by category as a pie chart").chart_choice.kind == "pie"


@pytest.mark.parametrize(
    "question",
    [
        "Who is our best customer?",
        "谁是我们最好的客户？",
        "revenue for toys",
        "revenue growth",
        "forecast revenue",
        "revenue on 3/4/2025",
        "What was our best month?",
    ],
)
def test_each_candidate_can_be_answered(demo, question):
    candidates = demo.ask(question).candidates
    assert len(candidates) > 1
    assert {demo.ask(one).status for one in candidates} == {"ok"}


def test_a_choice_of_dates_can_be_settled(office):
    with askproof.connect(office / "subscriptions.csv") as analyst:
        answers = [analyst.ask(one) for one in analyst.ask("MRR in 2025").candidates]
    columns = [one.request["filter"]["time_column"] for one in answers]
    assert columns[:2] == ["subscriptions.signup_date", "subscriptions.cancel_date"]


def test_each_suggestion_can_be_answered(office):
    for path in sorted(office.iterdir()):
        with askproof.connect(path) as analyst:
            suggested = analyst.suggestions(4)
            assert [analyst.ask(one).status for one in suggested] == ["ok"] * 4, suggested


def test_hidden_fields_and_rows_are_not_offered():
    policy = {
        "allowed_fields": {"customers": ["id", "region"]},
        "row_filters": {"customers": {"conditions": [{"column": "region", "value": "East"}]}},
    }
    with askproof.connect(demo=True, policy=policy) as analyst:
        said = str([analyst.suggestions(30), analyst.ask("revenue in Narnia").to_dict()])
        assert analyst.ask("revenue by segment").status == "needs_clarification"
    assert "revenue" in said
    assert not any(word in said for word in ("segment", "Enterprise", "West"))


def test_correlation(demo):
    outcome = demo.ask("correlation between quantity and unit price in March")
    rows = demo.ask("list the quantity and unit price of orders in March").whole_rows()
    expected = statistics.correlation(
        *([float(cell) for cell in column] for column in zip(*rows, strict=True))
    )
    assert outcome.value["r"] == pytest.approx(expected)
    assert demo.replay(outcome.receipt.id).replay.matches


def test_a_forecast_leaves_out_a_month_that_has_only_begun():
    rows = [
        {"date": f"2025-{month:02}-{day:02}", "amount": 5 * month} for month in range(1, 7) for day in (1, 28)
    ]
    with askproof.connect({"sales": [*rows, {"date": "2025-07-02", "amount": 1}]}) as analyst:
        outcome = analyst.ask("forecast revenue for 2 months")
    assert [row[:2] for row in outcome.rows] == [
        ["2025-07-01", pytest.approx(70)],
        ["2025-08-01", pytest.approx(80)],
    ]


def test_an_unreadable_source_is_an_error(tmp_path):
    (tmp_path / "sales.parquet").write_bytes(b"PAR1 cut short")
    (tmp_path / "staff.csv").write_text("name,age\nAnn,30\n")
    with askproof.connect(tmp_path) as analyst:
        assert analyst.ask("total revenue by region").status == "error"
        assert analyst.ask("average age").rows == [[30]]


def test_a_long_question_is_refused(demo):
    assert "longer than" in demo.ask("revenue " + "by region " * 100).question
    assert demo.ask("revenue " * 1000).status == "rejected"


def test_a_rare_value_is_found_in_a_large_table(tmp_path):
    database = sqlite3.connect(tmp_path / "shop.sqlite")
    database.execute("CREATE TABLE orders (buyer TEXT, country TEXT, amount INTEGER)")
    rows = ((f"Firm X{at}", "Peru" if at == 100_500 else "Spain", at) for at in range(101_000))
    database.executemany("INSERT INTO orders VALUES (?, ?, ?)", rows)
    database.commit()
    database.close()
    with askproof.connect(tmp_path / "shop.sqlite") as analyst:
        assert analyst.ask("total amount in peru").rows == [[100_500]]
        assert analyst.ask('total amount for "Firm X99999"').rows == [[99_999]]


def test_an_unknown_word_is_never_passed_over(demo):
    for case in DEMO_CASES:
        words = case.question.split()
        for at in range(len(words) + 1):
            question = " ".join([*words[:at], "zorblax", *words[at:]])
            assert demo.ask(question).status == "needs_clarification", question


def test_jumbled_words_never_break_it(demo):
    rng = random.Random(5)
    grammar = sorted(keywords())
    names = [
        "revenue",
        "orders",
        "customers",
        "region",
        "price",
        "quantity",
        "West",
        "2025",
        "March",
        "5",
        "name",
    ]
    chat = demo.chat()
    for _ in range(600):
        question = " ".join(rng.choice(rng.choice([grammar, names])) for _ in range(rng.randint(1, 6)))
        assert chat.ask(question).status != "error", question


def test_the_examples_in_the_manual_are_answered():
    manual = (Path(__file__).parents[2] / "docs" / "questions.md").read_text(encoding="utf-8")
    examples = re.findall("`([^`]+)`", manual[manual.index("| figures |") : manual.index("Chinese needs")])
    assert len(examples) > 30
    with askproof.connect(demo=True, today="2025-12-31") as demo:
        assert [one for one in examples if demo.ask(one).trust != "checked"] == []
