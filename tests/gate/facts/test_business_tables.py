"""Ordinary business tables get the facts, roles and metrics that an analyst would give them, and no others."""

from contextlib import ExitStack
from datetime import date, timedelta

import pytest

import askproof
from askproof.catalog.facts.model import Flag
from askproof.catalog.facts.name_roles import role_by_name


def csv(header, rows):
    return "\n".join([header, *(",".join(map(str, row)) for row in rows)]) + "\n"


def week(at):
    return date(2024, 1, 7) + timedelta(weeks=at)


def weekly(header):
    rows = (
        (week(at), store, size + at % 3, 7 * at)
        for at in range(20)
        for store, size in (("a", 90), ("b", 300))
    )
    return csv(f"week_ending,store,{header}", rows)


@pytest.fixture
def facts_of(tmp_path):
    def facts_of(**tables):
        for name, text in tables.items():
            (tmp_path / f"{name}.csv").write_text(text, encoding="utf-8")
        analyst = askproof.connect(*(tmp_path / f"{name}.csv" for name in tables))
        opened.enter_context(analyst)
        return analyst._context().retry_on_change(lambda session: session.catalog.facts)

    with ExitStack() as opened:
        yield facts_of


ACCOUNTS = csv(
    "account_no,member_no,open_date,balance,fees_ytd",
    ((100 + at, at // 2, week(at * at % 37), 50 + 13 * at, 3 + at) for at in range(30)),
)
BILLS = csv(
    "ledger_ref,flat,received_date,open_balance",
    ((f"L{at}", f"F{at % 5}", week(at // 5 * (at // 5)) if at % 7 else "", at % 4 * 9) for at in range(40)),
)
RENEWALS = csv(
    "renewal_id,loss_reason,renewed_arr",
    ((at, ("price", "fit")[at % 2], 0) if at < 20 else (at, "", 100 + at) for at in range(60)),
)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("trading", weekly("Staff Hrs,x")),
        ("trading", weekly("Staff Wages,x")),
        ("routes", weekly("seats,pax")),
        ("accounts", ACCOUNTS),
        ("rents", BILLS),
        ("renewals", RENEWALS),
        ("yogurt_purchases", "id,choice\n1,a\n1,b\n1,a\n2,c\n2,a\n"),
        ("deals", "lead_source,amount\nInbound,5\nOutbound,7\n"),
    ],
    ids=range(8),
)
def test_no_fact_is_found(facts_of, name, text):
    assert facts_of(**{name: text}).of(name) == []


@pytest.mark.parametrize("field", ["Staff", "Staff Total", "seats", "Leave Balance Hrs", "ClosingQty"])
def test_a_level_is_still_a_snapshot(facts_of, field):
    assert facts_of(data=weekly(f"{field},x")).level("data", field).kind == "snapshot"


def test_the_number_of_a_month_has_no_unit(facts_of):
    facts = facts_of(data="year,month,unit,value\n2024,1,kg,5\n2024,2,litre,7\n2024,3,kg,9\n")
    assert [one.field for one in facts.of("data")] == ["value"]


@pytest.mark.parametrize(
    ("role", "names"),
    [
        (
            "amount",
            "good_kg|poured_kg|Target £|Escalated to Tier 2|RunHrs|DownMins|downtime_min|Late Penalty",
        ),
        ("rate", "LeadTimeDays|days_to_decision|Days to close|termMonths|StdCostEach|RRP|Talk Time (s)"),
        ("number", "weight_kg|Target|Month Opened|Close"),
    ],
)
def test_a_plain_name_settles_the_role(role, names):
    assert {name: role_by_name(name) for name in names.split("|")} == dict.fromkeys(names.split("|"), role)


def test_a_name_is_read_beside_the_others(facts_of):
    facts = facts_of(plan="item,Mar,Apr,Orders (#)\na,5,6,3\nb,7,8,9\n", loans="loan,apr\na,5\nb,7\n")
    assert facts.role("plan", "Apr") == facts.role("plan", "Mar")
    assert (facts.role("loans", "apr"), facts.role("plan", "Orders (#)")) == ("rate", "amount")


@pytest.mark.parametrize(
    ("yes", "no", "is_flag"),
    [("married", "not married", True), ("Brand", "Non-brand", True), ("Brand", "Non-profit", False)],
)
def test_a_value_and_its_denial_are_a_flag(facts_of, yes, no, is_flag):
    found = facts_of(data=f"kind,n\n{no},1\n{yes},2\n").flag("data", "kind")
    assert found == (Flag(yes, no) if is_flag else None)


def test_such_a_flag_is_still_asked_for_by_its_values(connect):
    analyst = connect("searches", "query_type,clicks\nBrand,1\nNon-brand,20\nBrand,4\n")
    assert analyst.ask("total clicks for non-brand").rows == [[20]]
    assert analyst.ask("total clicks for brand").rows == [[5]]
    assert analyst.ask("total clicks by query type").rows == [["Non-brand", 20], ["Brand", 5]]


@pytest.mark.parametrize(
    ("name", "header", "revenue"),
    [
        ("payouts", "site,Food Sales (inc VAT),commission", "Food Sales (inc VAT)"),
        ("posts", "creator,attributed_revenue_usd,fee_usd", "attributed_revenue_usd"),
        ("orders", "vendor,amount,x", "amount"),
        ("games", "app,iap_revenue,ad_revenue", None),
        ("accounts", "company,annual_revenue,x", None),
        ("stores", "store,lost_sales,x", None),
        ("citations", "street,amount_paid,x", None),
        ("deals", "stage,amount,x", None),
        ("invoices", "supplier,amount,x", None),
    ],
)
def test_revenue_is_the_one_figure_of_takings(facts_of, name, header, revenue):
    found = facts_of(**{name: f"{header}\na,50,3\nb,70,4\n"}).implied("revenue")
    assert (found and found.metric.metric) == revenue


def test_a_supplier_marks_spending_only_where_nothing_is_sold(facts_of):
    parts = "part,supplier,weight\na,Acme,5\nb,Bolt,7\n"
    assert facts_of(parts=parts).is_spent("parts")
    facts = facts_of(parts=parts, sales="item,revenue\na,5\nb,9\n", bills="vendor,amount\nAcme,5\nBolt,7\n")
    assert [facts.is_spent(one) for one in ("parts", "sales", "bills")] == [False, False, True]
