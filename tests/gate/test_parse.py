from datetime import date

import pytest

from askproof.gate.parse import as_sent, parse_request


@pytest.mark.parametrize(
    ("given", "read"),
    [(1, "1"), (1.0, "1.0"), (float("nan"), "nan"), (2**70 + 1, str(2**70 + 1)), ((1,), "[1]"),
     (date(2025, 1, 2), "'2025-01-02'"), ({1: 2}, "{'1': 2}")],
)  # fmt: skip
def test_a_value_is_read_as_json_would_hold_it(given, read):
    request = parse_request(as_sent({"kind": "computation", "module": "m", "function": "f", "args": [given]}))
    assert repr(request.args[0]) == read


def test_a_request_shares_nothing_with_its_caller():
    flows = [1, 2]
    request = parse_request(as_sent({"kind": "computation", "module": "m", "function": "f", "args": [flows]}))
    flows.clear()
    assert request.args == ([1, 2],)
