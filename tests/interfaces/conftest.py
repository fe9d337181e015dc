import pytest
from interfaces import world as data
from interfaces.running import running


@pytest.fixture(scope="session")
def world(tmp_path_factory):
    return data.write(tmp_path_factory.mktemp("world"))


@pytest.fixture(scope="session")
def server(world):
    options = ("--tokens", world / "tokens.toml", "--allow-sql", "--allow-origin", "https://app.example.com")
    with running(world / "home", "serve", "-s", world / "data", *options, cwd=world) as started:
        yield started
