"""A currency that is kept in a parent table holds for the amounts of its children."""

import pytest

import askproof

ACCOUNTS = "account_id,name,currency\n1,Ada,EUR\n2,Bo,JPY\n3,Cy,EUR\n"
INVOICES = "invoice_id,account_id,status\n10,1,paid\n11,2,paid\n12,3,open\n"
LINES = "invoice_id,item,amount\n10,tea,4\n10,pot,20\n11,tea,900\n12,tea,6\n"
TOTAL = {"source_name": "invoice_lines", "metric": "amount", "aggregation": "sum"}
APART = [["EUR", 30], ["JPY", 900]]


@pytest.fixture
def connect(tmp_path):
    def connect(accounts=ACCOUNTS):
        for name, text in (("accounts", accounts), ("invoices", INVOICES), ("invoice_lines", LINES)):
            (tmp_path / f"{name}.csv").write_text(text, encoding="utf-8")
        return askproof.connect(*sorted(tmp_path.glob("*.csv")), approve=lambda _: True)

    return connect


def test_a_question_gets_a_total_for_each_currency_and_replays(connect):
    with connect() as analyst:
        outcome = analyst.ask("total amount")
        assert sorted(outcome.rows) == APART
        assert "currency of their accounts" in outcome.answer
        assert analyst.replay(outcome).replay.differences == ()


def test_a_typed_request_is_asked_back_unless_it_keeps_to_one_currency(connect):
    euros = {"conditions": [{"column": "accounts.currency", "value": "EUR"}]}
    with connect() as analyst:
        assert analyst.run(TOTAL).status == "needs_clarification"
        assert analyst.run(TOTAL | {"filter": euros}).rows == [[30]]
        assert sorted(analyst.run(TOTAL | {"group_by": "accounts.currency"}).rows) == APART
        assert sorted(analyst.run(TOTAL | {"group_by": "invoice_id"}).rows) == [[10, 24], [11, 900], [12, 6]]


def test_one_currency_is_no_fact(connect):
    with connect(ACCOUNTS.replace("JPY", "EUR")) as analyst:
        assert analyst.run(TOTAL).rows == [[930]]


@pytest.mark.parametrize(
    ("sql", "status"),
    [
        ("SELECT sum(amount) FROM invoice_lines", "needs_clarification"),
        ("SELECT sum(amount) FROM {joined}", "needs_clarification"),
        ("SELECT currency, sum(amount) FROM {joined} GROUP BY currency", "ok"),
        ("SELECT sum(amount) FROM {joined} WHERE currency = 'EUR'", "ok"),
        ("SELECT invoice_id, sum(amount) FROM invoice_lines GROUP BY invoice_id", "ok"),
    ],
)
def test_sql_is_held_to_it(connect, sql, status):
    joined = "invoice_lines JOIN invoices USING (invoice_id) JOIN accounts USING (account_id)"
    with connect() as analyst:
        assert analyst.run({"kind": "sql", "sql": sql.format(joined=joined)}).status == status
