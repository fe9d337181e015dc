"""Faults that lie one query below the one that shows them."""

import pytest

import askproof


@pytest.fixture
def demo():
    with askproof.connect(demo=True, approve=lambda pending: True) as analyst:
        yield analyst


def test_a_join_in_a_cte_inflates_the_sum_over_it(demo):
    sql = (
        "WITH sold AS (SELECT p.price FROM products p JOIN orders o ON o.product_id = p.id) "
        "SELECT sum(price) FROM sold"
    )
    outcome = demo.check("What is the total price of the products?", sql=sql)
    assert outcome.trust == "unverified"
    assert "sum(price) is inflated by a join" in outcome.trust_reason


def test_a_tie_at_the_limit_is_said(demo):
    outcome = demo.check(
        "Which order has the highest quantity?", sql="SELECT id FROM orders ORDER BY quantity DESC LIMIT 1"
    )
    assert any("tie at the cut" in one for one in outcome.assumptions)
