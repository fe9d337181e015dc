from decimal import Decimal

import pyarrow as pa
import pytest


@pytest.fixture
def shop(remote):
    """A schema with customers and their orders, and no declared key."""
    amounts = pa.array(map(Decimal, ["10.10", "20.20", "30.30", "40.40"]), pa.decimal128(12, 2))
    remote.load(
        {
            "customers": pa.table(
                {"id": [1, 2, 3], "region": ["East", "West", "East"], "code": ["1", "hush", "3"]}
            ),
            "orders": pa.table(
                {
                    "id": [1, 2, 3, 4],
                    "customer_id": [1, 2, 3, 3],
                    "amount": amounts,
                    "weight": [1.5, 2.5, 3.0, 1.0],
                }
            ),
        }
    )
    return remote
