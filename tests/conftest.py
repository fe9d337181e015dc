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
