import pytest

import askproof


@pytest.fixture
def connect(tmp_path):
    def connect(name, text, **options):
        (tmp_path / f"{name}.csv").write_text(text, encoding="utf-8")
        return askproof.connect(tmp_path / f"{name}.csv", approve=lambda _: True, **options)

    return connect
