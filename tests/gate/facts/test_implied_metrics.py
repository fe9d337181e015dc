"""Revenue and profit that nobody declared: where the data implies them, and where it does not."""

import pytest

import askproof

COSTED = "item,quantity,unit_price,unit_cost\nTea,2,5,3\nPot,1,20,12\nCup,5,4,1\n"
LINES = "sale_id,product_id,quantity,unit_price\n1,1,2,5\n2,2,1,20\n3,3,5,4\n4,1,3,6\n"
PRODUCTS = "product_id,name,unit_cost\n1,Tea,3\n2,Pot,12\n3,Cup,1\n"
WITH_PROFIT = "item,quantity,unit_price,unit_cost,{}\nTea,2,5,3,1\nPot,1,20,12,2\nCup,5,4,1,4\n"
PRICED = "item,{},unit_price\nTea,2,5\nPot,1,20\nCup,5,4\n"


@pytest.fixture
def run(tmp_path):
    def run(request, **tables):
        for name, text in tables.items():
            (tmp_path / f"{name}.csv").write_text(text)
        with askproof.connect(*(tmp_path / f"{name}.csv" for name in tables)) as analyst:
            outcome = analyst.run(request)
            if outcome.status == "ok":
                assert analyst.replay(outcome.receipt.model_dump(mode="json")).replay.matches
            return outcome

    return run


def test_profit_is_revenue_less_what_the_units_cost(run):
    outcome = run({"metric": "profit"}, sales=COSTED)
    assert outcome.rows == [[2 * (5 - 3) + (20 - 12) + 5 * (4 - 1)]]
    assert "before any other costs" in " ".join([outcome.answer, *outcome.assumptions])


def test_the_cost_may_be_in_a_linked_table(run):
    outcome = run({"metric": "profit"}, sales=LINES, products=PRODUCTS)
    assert outcome.rows == [[2 * (5 - 3) + (20 - 12) + 5 * (4 - 1) + 3 * (6 - 3)]]


@pytest.mark.parametrize(
    "tables",
    [
        {"sales": COSTED.replace("20,12", "20,")},
        {"sales": LINES, "products": PRODUCTS.replace("Pot,12", "Pot,")},
        {"sales": WITH_PROFIT.format("net_profit")},
    ],
    ids=["a blank cost", "a blank cost in a linked table", "a field of another profit"],
)
def test_no_profit_is_implied(run, tables):
    assert run({"metric": "revenue"}, **tables).status == "ok"
    assert run({"metric": "profit"}, **tables).status in ("rejected", "needs_clarification")


def test_a_profit_field_keeps_its_name(run):
    assert run({"metric": "profit", "aggregation": "sum"}, sales=WITH_PROFIT.format("profit")).rows == [[7]]


def test_revenue_counts_the_units_of_a_transaction(run):
    assert run({"metric": "revenue"}, sales=PRICED.format("transaction_qty")).rows == [[2 * 5 + 20 + 5 * 4]]


@pytest.mark.parametrize("quantity", ["qty_returned", "units_in_pack", "shipped_quantity"])
def test_revenue_is_not_the_sum_of_prices_beside_another_quantity(run, quantity):
    assert run({"metric": "revenue"}, sales=PRICED.format(quantity)).status in (
        "rejected",
        "needs_clarification",
    )
