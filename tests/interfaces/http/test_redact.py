import json

import askproof
from askproof.interfaces.http.redact import redact
from askproof.interfaces.tools import agent_tools
from askproof.spec.errors import AskproofError, ModelError, SourceError


def test_a_fault_is_withheld_by_its_code_whatever_its_words(caplog):
    for error in (
        SourceError("acme-share is gone"),
        ModelError("acme owes money"),
        AskproofError("DuckDB: acme"),
    ):
        shown = redact(askproof.Outcome.of_error(error)).error
        assert shown.code == error.code and "acme" not in shown.message and error.message in caplog.text
    ours = askproof.Outcome.of_error(AskproofError("Try 1 /2 of it.", code="timeout"))
    assert redact(ours) == ours


def test_a_tools_view_is_built_from_the_redacted_outcome(home):
    (home / "store.sqlite").write_text("This is no database, and is long enough to be taken for one.")
    with askproof.connect({"t": [{"path": "/etc/cell"}]}) as analyst:
        analyst.redact = redact
        view = agent_tools(analyst.narrowed(caller="t"))["queryData"](request={"fields": ["path"]})
    assert view["rows"] == [["/etc/cell"]]
    assert "Nothing was stored" in json.dumps(view) and str(home) not in json.dumps(view)
