"""A model's question is asked back by the same options as any other."""

import json

from stand_ins import query

BY_MONTH = {"metric": "amount", "aggregation": "sum", "group_by": {"column": "day", "grain": "month"}}


def test_a_model_never_sees_the_clause_and_cannot_pick_for_the_person(analyst, model, tmp_path):
    (path := tmp_path / "till.csv").write_text("day,amount\n01/02/2024,5\n03/02/2024,7\n")
    server = model(query(source_name="till", **BY_MONTH), query(source_name="till", **BY_MONTH), "It is 12.")
    chat = analyst(server, source=path).chat()
    assert chat.ask("Amount by month?").candidates[0] == "Amount by month, reading dates day first"
    assert len(server.requests) == 1
    assert chat.ask("1").rows == [["2024-02-01", 12]]
    assert "day first" not in json.dumps(server.requests[1].body["messages"][1:])


def test_an_option_that_quotes_a_cell_reaches_no_model_that_sees_only_the_schema(analyst, model, tmp_path):
    (path := tmp_path / "till.csv").write_text("item,amount\na,5\nb,7\nc,1\nd,2\ne,hush\n")
    total = query(source_name="till", metric="amount", aggregation="sum")
    server = model(total, total, "It is 15.", total, "It is 15.")
    chat = analyst(server, source=path, schema_only=True).chat()
    assert "hush" in chat.ask("Total amount?").candidates[0]
    assert chat.ask("1").rows == chat.ask("And again?").rows == [[15]]
    assert "hush" not in json.dumps([one.body for one in server.requests])
