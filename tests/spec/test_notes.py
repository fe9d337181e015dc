from datetime import date

import pyarrow
import pytest

import askproof
from askproof.spec.display import shorten


@pytest.fixture
def analyst():
    sales = {
        "day": [date(2025, month, 15) for month in (1, 2, 3, 4)],
        "region": ["Caution: it may be incomplete", "North", "South", "West"],
        "amount": [5, 5, 2, 1],
    }
    return askproof.connect({"sales": pyarrow.table(sales)})


def test_assumptions_are_the_notes_as_strings(analyst):
    outcome = analyst.ask("total amount by month")
    assert outcome.notes[0].kind == "reading"
    assert "partial_period" in {note.kind for note in outcome.notes}
    assert outcome.to_dict()["assumptions"] == [str(note) for note in outcome.notes]
    assert "notes" not in outcome.to_dict()


def test_a_tie_is_said_in_the_answer(analyst):
    outcome = analyst.ask("top 1 region by total amount")
    (tie,) = (note for note in outcome.notes if note.kind == "tie")
    assert tie.text in outcome.answer


def test_a_stored_value_that_reads_like_a_warning_is_not_one(analyst):
    condition = {"column": "region", "op": "eq", "value": "caution: it may be incomplete"}
    request = {"source_name": "sales", "metric": "amount", "aggregation": "sum"}
    outcome = analyst.run({"kind": "query", "version": "1", **request, "filter": {"conditions": [condition]}})
    assert any("may be incomplete" in line for line in outcome.assumptions)
    assert outcome.chart()["usermeta"]["notes"] == []


def test_only_text_over_the_limit_is_shortened():
    assert [shorten(text, 3) for text in ("", "abc", "abcd")] == ["", "abc", "abc…"]
