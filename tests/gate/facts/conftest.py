import json

import pytest

import askproof


@pytest.fixture
def connect(tmp_path):
    def connect(name, text, *, definitions=None, **options):
        if definitions:
            options["config"] = tmp_path / "askproof.yaml"
            options["config"].write_text(json.dumps(definitions), encoding="utf-8")
        (tmp_path / f"{name}.csv").write_text(text, encoding="utf-8")
        return askproof.connect(tmp_path / f"{name}.csv", approve=lambda _: True, **options)

    return connect
