import pytest

from askproof.catalog.config_file import read_config
from askproof.catalog.saved import SavedQuestions

VALUES = ["NO", "null", "0123", "12", "a: b # c", "two\nlines", "\u2028\x85", "销售", 1e-7, 1e20, 2.0, True]


@pytest.mark.parametrize(
    "text",
    [
        "version: 1  # ours\n",
        "version: 1  # ours\r\nquestions:\r\n",
        "questions: []\nversion: 1  # ours",
        "version: 1  # ours\nquestions:\n- question: Odd ones?\n  request: {aggregation: count}\n",
        "{version: 1}  # ours\n",
    ],
)
def test_a_saved_request_reads_back_as_it_was_and_the_rest_stays(tmp_path, text):
    (path := tmp_path / "askproof.yaml").write_bytes(text.encode())
    request = {
        "aggregation": "count",
        "filter": {"conditions": [{"column": "a", "op": "in", "values": VALUES}]},
    }
    SavedQuestions(read_config(path)).save(path, "odd ones", request)
    config = read_config(path)
    assert len(config.definitions.questions) == 1
    assert SavedQuestions(config).find("Odd ones?") == request
    assert "# ours" in path.read_text(encoding="utf-8")
