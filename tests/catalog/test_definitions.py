import pytest
from gate.helpers import rows, said

import askproof

GOOD = """\
version: 1
sources:
  invoices:
    synonyms: [bills]
    date_field: day
    fields:
      total: {synonyms: [gross]}
metrics:
  paid:
    source: invoices
    expression: total
    aggregation: sum
    filter: status = 'paid' AND NOT total IS NULL
  per_line:
    source: invoices
    expression: paid / NULLIF(count(lines.id), 0)
"""


@pytest.fixture
def connect(shop_file, tmp_path):
    def with_text(text):
        (config := tmp_path / "askproof.yaml").write_text(text)
        return askproof.connect(shop_file, config=config)

    return with_text


def test_synonyms_and_metrics(connect):
    with connect(GOOD) as analyst:
        assert rows(analyst, source_name="bills", metric="gross", aggregation="max") == [[40]]
        outcome = analyst.run({"metric": "paid"})
        assert outcome.rows == [[55.1]]
        assert "status is “paid” and total has a value" in outcome.answer
        assert "status is “paid” and total has a value" in said(outcome)
        assert rows(analyst, metric="per_line") == [[551 / 30]]
        assert rows(analyst, metric="paid", aggregation="max") == [[40]]


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("version: 1", "version: 2", 1),
        ("  invoices:", "  invoises:", 3),
        ("synonyms: [bills]", "synonym: [bills]", 4),
        ("synonyms: [bills]", "path: nowhere.csv", 4),
        ("date_field: day", "date_field: status", 5),
        ("date_field: day", "date_field: a: b", 5),
        ("total: {", "totl: {", 7),
        ("expression: total", "expression: totl", 11),
        ("expression: total", "expression: read_csv(total)", 11),
        ("aggregation: sum", "aggregation: add", 12),
        ("status = 'paid'", "statuz = 'paid'", 13),
        ("  per_line:", "  paid:", 14),
        ("version: 1", "time_zone: Mars", 1),
        ("version: 1", "policy: {allowed_sources: }", 1),
        ("version: 1", "relationships: [{from: lines.nope, to: invoices.id}]", 1),
    ],
)
def test_a_mistake_is_reported_with_its_line(connect, old, new, line):
    with pytest.raises(askproof.ConfigError, match=f"askproof.yaml, line {line}: "):
        connect(GOOD.replace(old, new, 1))


def test_yaml_words_stay_words(tmp_path):
    (tmp_path / "t.csv").write_text("country,code\nNO,0123\nSE,0123\nNO,83\n")
    (config := tmp_path / "askproof.yaml").write_text(
        "sources: {t: {path: t.csv}}\npolicy:\n  row_filters:\n"
        "    t: {conditions: [{column: country, value: NO}, {column: code, value: 0123}]}\n"
    )
    with askproof.connect(config=config) as analyst:
        assert rows(analyst, fields=["*"]) == [["NO", "0123"]]


def test_a_file_that_expands_without_end_is_refused(connect):
    with pytest.raises(askproof.ConfigError, match="levels"):
        connect("sources: &again {a: *again}")
