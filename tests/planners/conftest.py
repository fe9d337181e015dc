import duckdb
import pytest
from planners.office_files import write_all

import askproof


@pytest.fixture(scope="session")
def office(tmp_path_factory):
    folder = tmp_path_factory.mktemp("office")
    write_all(folder)
    return folder


@pytest.fixture
def demo():
    with askproof.connect(demo=True, today="2026-01-15") as analyst:
        yield analyst


@pytest.fixture
def database():
    with duckdb.connect(config={"threads": 1}) as database:
        yield database
