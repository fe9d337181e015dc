from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Each test gets its own store."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("ASKPROOF_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def shared_data():
    """Public reference data, which is kept beside the project and not in it."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("no public reference data in ../shared/data")
    return folder


def _schema_on(kind):
    from conformance.servers import SERVERS

    schema = SERVERS[kind]()
    yield schema
    schema.drop()


@pytest.fixture
def postgres():
    yield from _schema_on("postgres")


@pytest.fixture
def trino():
    yield from _schema_on("trino")


@pytest.fixture(params=["postgres", "trino"])
def remote(request):
    """An empty schema on each real server in turn."""
    return request.getfixturevalue(request.param)
