"""Facts that the data only suggests are asked about once, and clean data that looks alike is left alone."""

import pytest

from askproof.catalog.facts.name_roles import RULES, role_by_name
from askproof.catalog.facts.names import name_words

RAIN = "day,rain\n" + "".join(f"2024-01-0{at},{mm}\n" for at, mm in enumerate((2, -999, 4, 0, 6, 8), 1))
FISCAL = (
    "paid,fiscal_year,spend\n2024-06-30,2024,1\n2024-07-01,2025,2\n2025-06-02,2025,4\n2025-08-01,2026,8\n"
)
POLICIES = "policy_no,peril,premium\n" + "".join(
    f"P{at},{peril},{300 + 7 * at}\n" for at in range(5) for peril in ("fire", "theft")
)
DISKS = "snapshot_date,host,used\n" + "".join(
    f"2024-01-0{day},{host},{size + day}\n" for day in (1, 2, 3) for host, size in (("a", 100), ("b", 400))
)
TOWNS = "town,seats\nLeeds,1\nleeds,2\nLEEDS,4\nYork,5\nYork,3\n"


@pytest.mark.parametrize(
    ("text", "question", "first", "second"),
    [
        (RAIN, "average rain", [[4]], [[-979 / 6]]),
        (FISCAL, "total spend in FY2025", [[6]], [[12]]),
        (POLICIES, "total premium", [[1570]], [[3140]]),
        (DISKS, "total used", [[506]], [[1512]]),
        ("type,amount\nSale,70\nRefund,20\nSale,5\n", "total amount", [["Sale", 75], ["Refund", 20]], [[95]]),
        ("cycle,cost\nMonthly,7\nAnnual,90\n", "total cost", [["Annual", 90], ["Monthly", 7]], [[97]]),
        ("kind,value\npressure,990\nhumidity,70\n", "total value", [["pressure", 990], ["humidity", 70]], [[1060]]),
        ("state,homes\nCanada,950\nYukon,9\nQuebec,80\nOntario,99\n", "total homes", [[188]], [[1138]]),
        ("currency,cost\nUSD,70\n,20\n,5\n", "total cost", [["USD", 70], [None, 25]], [[95]]),
        ("ref,who,fee\nA1,x,5\nA2,y,6\nA2,y,6\n", "total fee", [[11]], [[17]]),
        ("term,enrollment\nFall 2023,90\nSpring 2024,92\nFall 2024,95\n", "total enrollment", [[95]], [[277]]),
        ("as at,cattle\n2024-01-31,90\n2024-02-29,92\n", "total cattle", [[92]], [[182]]),
    ],
    ids=range(12),
)  # fmt: skip
def test_each_option_gives_its_own_answer(connect, text, question, first, second):
    analyst = connect("data", text)
    asked = analyst.ask(question)
    assert asked.status == "needs_clarification"
    outcomes = [analyst.ask(one) for one in asked.candidates]
    assert [one.rows for one in outcomes] == [first, second]
    assert analyst.replay(outcomes[0].receipt.model_dump(mode="json")).replay.matches


@pytest.mark.parametrize(
    ("text", "field", "total"),
    [
        ("item,budget\nHall,5000\nFood,2000\nBand,2000\nCake,1000\n", "budget", 10000),
        ("player,goals\na,1\nb,2\nc,3\nd,1\ne,1\nf,2\n", "goals", 10),
        ("ref,price\na,19\nb,999\nc,49\nd,999\ne,29\n", "price", 2095),
        ("country,currency,desks\nPeru,PEN,4\nJapan,JPY,9\n", "desks", 13),
        ("day,plan,amount\n2024-01-02,Monthly,12\n2024-01-05,Annual,120\n", "amount", 132),
        ("region,sales\nUnited States,900\nEurope,90\nAsia,80\nOther,9\n", "sales", 1079),
        ("amount,plan\n9,Basic plan\n20,Pro plan\n", "amount", 29),
        ("day,amount,paid,balance\n2024-01-02,90,0,90\n2024-01-03,50,50,0\n2024-01-09,70,0,70\n", "balance", 160),
        ("segment,amount\nDirect sales,9\nNon-profit,20\n", "amount", 29),
        ("day,cash\n2024-01-01,90\n2024-01-02,92\n2024-01-03,95\n", "cash", 277),
        ("cycle,mrr_amount\nMonthly,7\nAnnual,9\n", "mrr_amount", 16),
        ("donor,gift\nAda,500\nTotal SA,900\nBo,300\nCy,250\n", "gift", 1950),
        ("day,staff_trained\n2024-01-31,10\n2024-02-29,11\n2024-03-31,10\n", "staff_trained", 31),
    ],
    ids=range(13),
)  # fmt: skip
def test_a_look_alike_is_added_up_with_no_remark(connect, text, field, total):
    outcome = connect("data", text).run({"metric": field, "aggregation": "sum"})
    assert outcome.rows == [[total]]
    assert not [one for one in outcome.notes if one.kind in ("fact", "suggested_fact")]


def test_a_question_merges_spellings_and_a_program_gets_them_as_stored(connect):
    analyst = connect("data", TOWNS)
    merged = analyst.ask("seats by town")
    assert (merged.columns[0].name, merged.rows) == ("town", [["York", 8], ["Leeds", 7]])
    assert analyst.replay(merged.receipt.model_dump(mode="json")).replay.matches
    assert analyst.ask("how many different towns").rows == [[2]]
    assert len(analyst.run({"metric": "seats", "aggregation": "sum", "group_by": "town"}).rows) == 4


def test_sql_that_counts_rows_of_a_rollup_is_corrected(connect):
    analyst = connect("data", "item,units\nx,141\ny,72\n,213\nz,0\n")
    asked = analyst.run({"kind": "sql", "sql": "SELECT sum(units) FROM data"})
    assert analyst.run({"kind": "sql", "sql": asked.candidates[0]}).rows == [[213]]


def test_sql_over_months_by_name_is_not_corrected_to_the_last_in_the_alphabet(connect):
    analyst = connect("data", "month,headcount\nJan 2024,50\nFeb 2024,51\nMar 2024,53\nApr 2024,52\n")
    asked = analyst.run({"kind": "sql", "sql": "SELECT sum(headcount) FROM data"})
    assert (asked.status, asked.candidates) == ("needs_clarification", [])


def test_sql_that_averages_a_code_gets_a_caution(connect):
    analyst = connect("data", RAIN)
    assert (
        "code for a missing value" in analyst.check("average rain", sql="SELECT avg(rain) FROM data").answer
    )
    assert (
        "code for" not in analyst.check("average rain", sql="SELECT avg(nullif(rain, -999)) FROM data").answer
    )


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Rechnungsbetrag", "invoice amount"),
        ("precio_unitario", "unit price"),
        ("N° facture", "invoice number"),
        ("Número de pedidos", "number order"),
        ("Cost/kg", "cost per kg"),
        ("Dr/Cr", "dr cr"),
        ("Data Source", "data source"),
    ],
)
def test_names_are_read_in_english(name, said):
    assert " ".join(name_words(name)) == said


def test_an_identifier_with_a_short_name_is_not_added_up_in_silence(connect):
    analyst = connect("data", "pid,bid\n1,5\n2,7\n")
    assert "an identifier" in analyst.run({"metric": "pid", "aggregation": "sum"}).answer
    assert "an identifier" not in analyst.run({"metric": "bid", "aggregation": "sum"}).answer


def test_a_figure_for_each_unit_is_a_rate():
    assert role_by_name("Cost/kg") == "rate"


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.example)
def test_no_rule_for_names_is_hidden_by_an_earlier_one(rule):
    assert next(one for one in RULES if one.holds(rule.example)) is rule
