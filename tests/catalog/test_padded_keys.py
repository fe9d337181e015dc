"""Keys that one file writes with leading zeros, and another without."""

import pytest

import askproof


@pytest.mark.parametrize(
    ("parent", "child", "keys"),
    [("05", "", (1, 2, 3)), ("", "05", (1, 2, 3)), ("05", "03", (1, 2, 3)), ("02", "", (9, 10, 11))],
    ids=["parent", "child", "both", "some keys"],
)
def test_a_link_is_offered_and_then_matches_every_key(tmp_path, parent, child, keys):
    customers = "".join(
        f"{key:{parent}},{city}\n" for key, city in zip(keys, ("York", "York", "Hull"), strict=True)
    )
    orders = "".join(f"o{at},{key:{child}},{2**at}\n" for at, key in enumerate((*keys, keys[0])))
    (tmp_path / "customers.csv").write_text(f"customer_id,city\n{customers}")
    (tmp_path / "orders.csv").write_text(f"order_id,customer_id,amount\n{orders}")
    with askproof.connect(tmp_path) as analyst:
        (option,) = analyst.ask("total amount by city").candidates
        outcome = analyst.ask(option)
        assert outcome.rows == [["York", 11], ["Hull", 4]]
        assert analyst.replay(outcome.receipt.model_dump(mode="json")).replay.matches
        typed = {
            "source_name": "orders",
            "metric": "amount",
            "aggregation": "sum",
            "group_by": "customers.city",
        }
        assert "leading zeros" in analyst.run(typed).question
