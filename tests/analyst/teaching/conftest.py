import pytest


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes files into an empty working folder, and gives their names."""
    monkeypatch.chdir(tmp_path)

    def files(**texts):
        for name, text in texts.items():
            (tmp_path / f"{name}.csv").write_text(text)
        return [f"{name}.csv" for name in texts]

    return files


@pytest.fixture
def sales(write):
    """Its dates can be read day first or month first."""
    return write(sales="date,region,amt_usd\n01/02/2024,East,5\n03/02/2024,West,7\n03/04/2024,East,9\n")[0]
