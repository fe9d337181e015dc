"""`check`: its verdict, the reviewer, and how it meets approval, the row cap and the policy."""

import json
import subprocess
import sys

import pytest
from stand_ins.systemone import SystemOneServer

import askproof

QUESTION = "Total amount by status"
UNFILTERED = "SELECT status, sum(amount) AS amount FROM orders GROUP BY status"
PAID = ("Total amount of paid orders", "SELECT sum(amount) AS amount FROM orders WHERE status = 'paid'")


def verdicts(outcome):
    return [(one.checkpoint, one.by, one.verdict) for one in outcome.reviews]


def test_a_faithful_answer_is_checked_and_linked_to_its_cell(connect):
    analyst = connect()
    outcome = analyst.check(*PAID, answer="Paid orders come to **$111.50**.")
    assert (outcome.trust, outcome.rows) == ("checked", [[111.5]])
    assert verdicts(outcome) == [("intent", "rules", "passed"), ("grounding", "rules", "passed")]
    (figure,) = outcome.to_dict()["figures"]
    assert figure["cells"] == [{"result": 0, "row": 0, "column": "amount"}]
    assert outcome.answer[figure["start"] :].startswith("$111.50")
    assert analyst.replay(outcome.receipt.id).replay.matches


def test_an_altered_answer_is_unverified(connect):
    outcome = connect().check(*PAID, answer="Paid orders come to $115.10.")
    assert outcome.trust == "unverified"
    assert "$115.10 is not in the result" in outcome.trust_reason


def test_with_no_answer_no_grounding_is_shown(connect):
    assert verdicts(connect().check(*PAID)) == [("intent", "rules", "passed")]


def test_an_answer_alone_is_held_against_the_built_in_planner(connect):
    analyst = connect()
    assert analyst.check("What is the revenue?", answer="It is 111.5.").trust == "checked"
    assert analyst.check("What is the revenue?", answer="It is 157.5.").trust == "unverified"
    assert analyst.check("Will it rain?", answer="Yes.").status == "needs_clarification"


@pytest.mark.parametrize("policy", [{}, {"max_rows": 2}], ids=["approval", "row cap"])
def test_rows_that_run_would_not_give_are_judged_but_not_shown(connect, policy):
    analyst = connect(policy=policy, approve=(lambda pending: True) if policy else None)
    right = analyst.check(QUESTION, sql=UNFILTERED, answer="Paid orders lead.")
    wrong = analyst.check(QUESTION, sql=UNFILTERED, answer="Open orders are the highest, at 40.5.")
    assert (right.trust, wrong.trust) == ("checked", "unverified")
    assert (right.rows, right.truncated, right.total_rows, right.receipt) == ([], True, None, None)
    assert not any(cell in json.dumps(wrong.to_dict()) for cell in ("111.5", "refunded"))
    assert analyst.approvals() == []
    with pytest.raises(Exception, match="has no rows"):
        right.to_arrow()


def test_an_approver_decides(connect):
    assert len(connect(approve=lambda pending: True).check(QUESTION, sql=UNFILTERED).rows) == 3
    refused = connect(approve=lambda pending: False).check(QUESTION, sql=UNFILTERED, answer="Paid is 111.5.")
    assert (refused.error.code, refused.trust) == ("approval_refused", None)
    assert "grounding" not in [one.checkpoint for one in refused.reviews]


def test_a_scan_of_a_large_table_waits_for_a_person(connect):
    outcome = connect(policy={"large_table_rows": 5}).check(QUESTION, sql=UNFILTERED)
    assert (outcome.status, outcome.trust) == ("needs_approval", None)


def test_an_answer_that_cannot_be_checked_does_not_pass(connect):
    sql = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 30000) SELECT i FROM n"
    outcome = connect().check("Count to 30000", sql=sql, answer="It ends at 7.")
    assert ("grounding", "rules", "no_opinion") in verdicts(outcome)
    assert outcome.trust == "unverified"


def test_a_rule_whose_probe_fails_does_not_pass(connect, monkeypatch):
    from askproof import AskproofError
    from askproof.analyst.probe import GateProbe

    def slow(self, text):
        raise AskproofError("It took too long.", code="timeout")

    monkeypatch.setattr(GateProbe, "sql", slow)
    outcome = connect().check(*PAID)
    assert verdicts(outcome) == [("intent", "rules", "no_opinion")]
    assert (outcome.trust, outcome.trust_reason) == (
        "unverified",
        "Could not check the filters' values: It took too long.",
    )


def test_findings_show_nothing_that_the_policy_hides(connect):
    france = {"customers": {"conditions": [{"column": "country", "value": "France"}]}}
    analyst = connect(policy={"row_filters": france})
    hidden, absent = (
        analyst.check(f"Customers in {name}", sql=f"SELECT name FROM customers WHERE country = '{name}'")
        for name in ("Japan", "Nepal")
    )
    assert hidden.trust_reason.replace("Japan", "Nepal") == absent.trust_reason
    assert connect(policy={"allow_sql": False}).check(*PAID).error.code == "policy_denied_sql"


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (("q", "DELETE FROM orders"), "unsafe_sql"),
        (("q", "SELECT nothing FROM orders"), "unknown_field"),
        (("q", 5), "invalid_intent"),
        (("", "SELECT 1"), "invalid_intent"),
        (("q",), "invalid_intent"),
        (("q", "SELECT 1", "x" * 20_001), "invalid_intent"),
        (("q", "SELECT 1", ["x"]), "invalid_intent"),
    ],
)
def test_bad_input_is_rejected(connect, arguments, code):
    outcome = connect().check(*arguments)
    assert (outcome.status, outcome.error.code, outcome.trust) == ("rejected", code, None)


def test_only_a_reviewer_makes_it_verified(connect):
    with SystemOneServer() as server:
        analyst = connect(**server.options)
        assert analyst.check(*PAID, answer="It is 111.5.").trust == "verified"
        assert sorted(server.checkpoints) == ["clarity", "grounding", "intent"]
        assert analyst.check(*PAID, answer="It is 11.5.").trust == "unverified"
    for fault in ({"intent": 0.9}, {"clarity": 0.9}):
        with SystemOneServer(**fault) as server:
            assert connect(**server.options).check(*PAID).trust == "unverified"


def test_withheld_rows_do_not_reach_the_reviewer(connect):
    with SystemOneServer() as server:
        outcome = connect(**server.options).check(QUESTION, sql=UNFILTERED, answer="Paid orders lead.")
        assert "grounding" not in server.checkpoints
    assert outcome.trust == "checked"
    assert ("grounding", "stand-in-reviewer", "no_opinion") in verdicts(outcome)


@pytest.mark.parametrize(
    ("arguments", "code", "said"),
    [
        (["--sql", PAID[1], "--answer", "It is 111.5."], 0, "Trust: checked"),
        (["--sql", PAID[1].replace("paid", "Paid")], 5, "It holds 'paid'"),
        ([], 2, "--sql"),
    ],
)
def test_the_command(shop_folder, arguments, code, said):
    command = [
        sys.executable,
        "-m",
        "askproof",
        "check",
        "-s",
        shop_folder / "shop.sqlite",
        "--question",
        PAID[0],
    ]
    done = subprocess.run([*command, *arguments], capture_output=True, text=True, check=False)
    assert done.returncode == code
    assert said in done.stdout + done.stderr


def test_a_scale_that_the_data_does_not_give_is_a_choice_only_where_it_is_usual(tmp_path):
    (tmp_path / "firms.csv").write_text("firm,revenue,price\nAcme,20.96,31.5\nBolt,11.2,7.25\n")
    with askproof.connect(tmp_path / "firms.csv", approve=lambda _: True) as analyst:

        def check(answer):
            return analyst.check("List the firms", sql="SELECT * FROM firms", answer=answer)

        usual = check("Acme has revenue of $20.96B, and Bolt $11.2B.")
        assert usual.trust == "checked"
        assert "The answer takes revenue to be in billions, which the data does not say." in usual.assumptions
        assert check("Acme has revenue of $20.96B, and Bolt $11.2M.").trust == "unverified"
        assert check("Acme has revenue of $20.96K.").trust == "unverified"
        assert check("Acme has a price of $31.5M.").trust == "unverified"
