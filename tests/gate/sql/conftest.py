from contextlib import ExitStack

import pytest
from gate.sql.helpers import SHOP, always, make_database

import askproof


@pytest.fixture(scope="session", params=["sqlite", "duckdb"])
def engine(request):
    return request.param


@pytest.fixture(scope="session")
def shop_file(engine, tmp_path_factory):
    return make_database(tmp_path_factory.mktemp("shop") / f"shop.{engine}", SHOP)


@pytest.fixture
def connect(shop_file):
    """Opens the shop under a policy. Unless told otherwise, every query is approved."""
    with ExitStack() as stack:

        def opened(approve=always, today="2024-03-10", **policy):
            return stack.enter_context(
                askproof.connect(shop_file, policy=policy, approve=approve, today=today)
            )

        yield opened


@pytest.fixture
def shop(connect):
    return connect()
