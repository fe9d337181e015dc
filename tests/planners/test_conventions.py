"""Files whose meaning rests on a convention: end dates, signed amounts, daily levels and names of rows."""

import pytest

import askproof


@pytest.fixture
def ask(tmp_path):
    def ask(name, text, question):
        (path := tmp_path / f"{name}.csv").write_text(text)
        with askproof.connect(path, today="2026-01-15") as analyst:
            return analyst.ask(question)

    return ask


STAFF = (
    "name,hire_date,termination_date\nAda,2020-01-01,\nBo,2021-01-01,2024-05-01\nCy,2022-01-01,2026-06-30\n"
)
STATEMENT = "date,payee,amount\n2025-01-01,Work,900\n2025-01-02,Shop,-40\n2025-01-03,Rent,-500\n"
STOCK = "date,product,stock\n2025-01-01,Nut,5\n2025-01-01,Bolt,7\n2025-01-02,Nut,4\n2025-01-02,Bolt,6\n"


def test_current_rows_are_those_that_have_not_ended(ask):
    assert ask("employees", STAFF, "how many current employees").rows == [[2]]
    everyone = ask("employees", STAFF, "how many employees")
    assert everyone.rows == [[3]]
    assert any("'current' leaves them out" in one for one in everyone.assumptions)


@pytest.mark.parametrize(("question", "total"), [("total spending", 540), ("total income", 900)])
def test_a_statement_is_split_by_sign(ask, question, total):
    assert ask("transactions", STATEMENT, question).rows == [[total]]


def test_levels_are_not_added_over_days(ask):
    outcome = ask("inventory", STOCK, "total stock")
    assert outcome.status == "needs_clarification"
    assert ask("inventory", STOCK, outcome.candidates[0]).rows == [[10]]


ACCOUNTS = "Account,Plan,Seats,Churn Date\nAcme,Pro,4,\nBirch,Pro,8,2025-03-01\nCedar,Free,1,\nDune,Free,3,\n"


@pytest.mark.parametrize(
    ("question", "row"),
    [
        ("average seats for Pro accounts", [6]),
        ("what percentage of accounts are on the Pro plan", [50, 2, 4]),
        ("how many accounts have not churned", [3]),
    ],
)
def test_a_field_that_names_each_row_stands_for_the_rows(ask, question, row):
    assert ask("subscriptions", ACCOUNTS, question).rows == [row]
