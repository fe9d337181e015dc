"""Facts about data, from a file to an answer: found, applied, asked back, overridden and replayed."""

import json
import random
import sqlite3
from contextlib import closing

import pytest

import askproof

ORDERS = """invoice_no,day,invoice_total,delivery,item,qty,unit_price
7,2024-05-01,34,4,Tea,2,5
7,2024-05-01,34,4,Pot,1,20
8,2024-06-02,14,4,Tea,2,5
9,2024-06-09,66,6,Pot,2,20
9,2024-06-09,66,6,Cup,5,4
"""
LINES = "Order No,Channel,Item,Sales\nA,web,x,60\nA,web,y,70\nB,web,x,20\nC,shop,y,200\nC,shop,z,10\n"
FIRST_LINE = """Name,Status,Total,Lineitem name,Lineitem quantity
#11,paid,30,Cap,1
#11,,,Hat,2
#12,refunded,9,Cap,4
#13,paid,50,Hat,8
#13,,,Cap,16
"""
STAFF = "as_of,team,headcount\n" + "".join(
    f"2024-{month:02}-01,{team},{size + month}\n"
    for month in range(1, 7)
    for team, size in (("a", 20), ("b", 40))
)
BY_PARTS = "year,month,headcount\n2023,11,50\n2023,12,51\n2024,1,53\n2024,2,52\n"
BY_NAME = "month,headcount\nJan,50\nFeb,51\nMar,53\nApr,52\n"
RUNNING = "day,town,cases,cumulative_cases\n" + "".join(
    f"2024-01-0{day},{town},{size},{size * day}\n"
    for town, size, days in (("x", 2, 5), ("y", 7, 3))
    for day in range(1, days + 1)
)
STATEMENT = """date,memo,amount,balance
2024-02-01,pay,900.00,1000.00
2024-02-03,rent,-400.00,600.00
2024-02-09,food,-35.50,564.50
2024-02-20,fuel,-60.00,504.50
2024-02-20,refund,12.25,516.75
2024-02-20,cafe,-4.00,512.75
"""
SIDES = "date,payee,amount,dr_cr\n2024-01-02,a,70,DR\n2024-01-03,b,500,CR\n2024-01-09,a,30,DR\n"
MONEY = "client,fee,ccy\nAda,10,EUR\nBo,900,JPY\nAda,5,EUR\n"
CUBE = "shop,sex,visits\n" + "".join(
    f"{shop},{sex},{visits}\n"
    for shop, each in (("Total", (4, 6, 10)), ("n", (1, 2, 3)), ("s", (3, 4, 7)))
    for sex, visits in zip(("f", "m", "All"), each, strict=True)
)
NATIONS = "Entity,Year,Value\n" + "".join(
    f"{name},{year},{size + year - 2020}\n"
    for name, size in (("World", 500), ("Asia", 300), ("India", 140), ("Japan", 20), ("Kenya", 9))
    for year in (2020, 2021)
)
FILMS = "title,genres,gross\na,Drama;Comedy,1\nb,Comedy,2\nc,Docudrama; Drama,4\nd,Docudrama,8\n"
GERMAN = (
    "Rechnungsnr;Artikel;Positionsbetrag;Rechnungsbetrag\nR1;a;10;35\nR1;b;25;35\nR2;a;7;19\nR2;c;12;19\n"
)
HOMES = "year,nation,homes\n" + "".join(
    f"{year},{name},{size}\n"
    for year, each in ((2023, (731, 602, 88, 41)), (2024, (770, 645, 79, 46)))
    for name, size in zip(("Britain", "England", "Scotland", "Wales"), each, strict=True)
)
ROLLUP = "shop,item,units\nn,x,41\nn,y,72\nn,,113\ns,x,15\ns,y,98\ns,,113\n,,226\n"
OUTLINE = "cost,spent\nStaff,9130\nPay,8017\nTraining,1113\nSite,2754\nRent,2101\nPower,653\n"
OF_WHICH = "function,spent\nTransport,900\nof which: rail,300\nHealth,700\n"
BALANCES = (
    "day,memo,amount\n2024-03-01,Opening balance,500\n2024-03-02,a,-20\n2024-03-05,b,70\n2024-03-08,c,5\n"
)
UNION = "geo,nights\nEuropean Union,900\nFrance,200\nSpain,300\nNorway,40\n"
BIN_CARD = (
    "day,rec,iss,remaining\n2024-01-02,90,,290\n2024-01-03,,12,278\n2024-01-09,,31,247\n2024-01-20,40,,287\n"
)
DEALS = "deal,amount,item,part price\nAda,70,x,30\nAda,70,y,40\nBo,95,x,35\nBo,95,z,60\nCy,10,y,10\n"
LISTS = "who,skills\na,\"['java', 'sql']\"\nb,['java']\nc,['javascript']\n"
ALLERGENS = "dish,allergens\na,Milk/Egg\nb,Egg/Soy\nc,Soy/Milk\nd,Milk\n"


def total(metric, **more):
    return {"metric": metric, "aggregation": "sum", **more}


def only(column, value, op="eq"):
    return {"conditions": [{"column": column, "op": op, "value": value}]}


BREACHES = [
    ("bills", ORDERS, total("invoice_total"), [[114]]),
    ("bills", ORDERS, {"metric": "delivery", "aggregation": "avg", "filter": only("day", "2024-06-01", "gt")}, [[5]]),
    ("bills", ORDERS, total("delivery", group_by={"grain": "month"}), [["2024-05-01", 4], ["2024-06-01", 10]]),
    ("orders", LINES, {"aggregation": "count"}, [[3]]),
    ("orders", FIRST_LINE, total("Lineitem quantity", filter=only("Status", "paid")), [[27]]),
    ("orders", FIRST_LINE, total("Lineitem quantity", group_by="Status"), [["paid", 27], ["refunded", 4]]),
    ("staff", STAFF, total("headcount"), [[72]]),
    ("staff", STAFF, total("headcount", group_by={"grain": "quarter"}), [["2024-01-01", 66], ["2024-04-01", 72]]),
    ("staff", BY_PARTS, total("headcount"), [[52]]),
    ("staff", BY_NAME, total("headcount"), [[52]]),
    ("towns", RUNNING, total("cumulative_cases"), [[31]]),
    ("bank", STATEMENT, total("balance"), [[512.75]]),
    ("bank", SIDES, total("amount"), [["CR", 500], ["DR", 100]]),
    ("fees", MONEY, total("fee"), [["JPY", 900], ["EUR", 15]]),
    ("visits", CUBE, total("visits"), [[10]]),
    ("visits", CUBE, total("visits", group_by="shop"), [["s", 7], ["n", 3]]),
    ("emissions", NATIONS, total("Value", filter=only("Year", 2021)), [[501]]),
    ("emissions", NATIONS, total("Value", filter=only("Year", 2021), group_by="Entity", limit=1), [["India", 141]]),
    ("films", FILMS, total("gross", filter=only("genres", "Drama")), [[5]]),
    ("belege", GERMAN, total("Rechnungsbetrag"), [[54]]),
    ("invoices", "Invoice,item,qty\n501,a,1\n501,b,2\n502,a,4\n503,a,1\n", {"aggregation": "count"}, [[3]]),
    ("invoices", "invoice_no,who,fee\nA1,x,5\nA2,y,6\nA2,y,6\n", {"aggregation": "count"}, [[2]]),
    ("jar", "entry,saved,running total\n1,40,40\n2,25,65\n3,70,135\n", total("running total"), [[135]]),
    ("fund", "day,raised so far\n2024-01-01,40\n2024-01-02,65\n2024-01-03,135\n", total("raised so far"), [[135]]),
    ("staff", "week,headcount\n2024-W09,50\n2024-W10,52\n2024-W11,51\n", total("headcount"), [[51]]),
    ("staff", "week,headcount\n9,50\n10,52\n11,51\n", total("headcount"), [[51]]),
    ("staff", STAFF.replace("headcount", "opening headcount"), total("opening headcount"), [[62]]),
    ("shops", "level,name,sales\nStore,a,70\nRegion,b,161\nStore,c,91\n", total("sales"), [[161]]),
    ("bank", "txn_amt,d_c\n9,D\n2,C\n", total("txn_amt"), [["D", 9], ["C", 2]]),
    ("staff", STAFF.replace("headcount", "head count"), total("head count"), [[72]]),
    ("tasks", "who,points\nAl & Bo,1\nBo & Cy,2\nCy & Al,4\nBo,8\n", total("points", filter=only("who", "Bo")), [[11]]),
    ("deals", DEALS, total("amount"), [[175]]),
    ("housing", HOMES, total("homes"), [[1501]]),
    ("cube", ROLLUP, total("units"), [[226]]),
    ("costs", OUTLINE, total("spent"), [[11884]]),
    ("costs", OF_WHICH, total("spent"), [[1600]]),
    ("bank", BALANCES + "2024-03-31,Closing balance,555\n", total("amount"), [[55]]),
    ("stays", UNION, total("nights", group_by="geo", limit=1), [["Spain", 300]]),
    ("bin", BIN_CARD, total("remaining"), [[287]]),
    ("people", LISTS, {"aggregation": "count", "filter": only("skills", "java")}, [[2]]),
    ("menu", ALLERGENS, {"aggregation": "count", "filter": only("allergens", "Milk")}, [[3]]),
    ("ekpo", "NETWR,WAERS\n9.50,USD\n70.25,MXN\n", total("NETWR"), [["MXN", 70.25], ["USD", 9.5]]),
    ("goods", "received,UoM\n9,KG\n7,TO\n3,KG\n", total("received"), [["KG", 12], ["TO", 7]]),
    ("terms", "length,kind\n9,months\n2,years\n", total("length"), [["months", 9], ["years", 2]]),
    ("moves", "qty,way\n9,IN\n2,OUT\n", total("qty"), [["IN", 9], ["OUT", 2]]),
    ("konto", "Bedrag,Af Bij\n9,Af\n2,Bij\n", total("Bedrag"), [["Af", 9], ["Bij", 2]]),
    ("plan", "amount,version\n9,Actual\n2,Prior Year\n", total("amount"), [["Actual", 9], ["Prior Year", 2]]),
]  # fmt: skip


@pytest.mark.parametrize(("name", "text", "naive", "rows"), BREACHES, ids=range(len(BREACHES)))
def test_a_breach_is_asked_back_or_corrected_and_replays(connect, name, text, naive, rows):
    analyst = connect(name, text)
    asked = analyst.run(naive)
    assert asked.status == "needs_clarification"
    assert analyst.run(json.loads(asked.candidates[0])).rows == rows
    corrected = analyst.run({**naive, "apply_facts": True})
    assert corrected.rows == rows
    assert any(note.kind == "fact" and note.text in corrected.answer for note in corrected.notes)
    assert corrected.receipt.definitions["sources"][name]["fields"]
    assert analyst.replay(corrected.receipt.model_dump(mode="json")).replay.matches


@pytest.mark.parametrize(
    ("name", "text", "request_", "rows"),
    [
        ("bills", ORDERS, total("qty"), [[12]]),
        ("bills", ORDERS, {"metric": "revenue"}, [[100]]),
        ("orders", LINES, {"metric": "average order value"}, [[120]]),
        ("staff", STAFF, total("headcount", filter={"time_filter": "2024-02"}), [[64]]),
        ("bank", SIDES, {"metric": "spending"}, [[100]]),
        ("bank", STATEMENT, {"metric": "income"}, [[912.25]]),
        ("fees", MONEY, total("fee", filter=only("client", "Ada")), [[15]]),
        ("emissions", NATIONS, {"metric": "emissions", "filter": only("Entity", "Asia")}, [[601]]),
    ],
    ids=range(8),
)
def test_a_request_that_breaks_nothing_runs(connect, name, text, request_, rows):
    analyst = connect(name, text)
    outcome = analyst.run(request_)
    assert outcome.rows == rows
    assert analyst.replay(outcome.receipt.model_dump(mode="json")).replay.matches


def test_as_stored_runs_as_written_and_says_so(connect):
    analyst = connect("bills", ORDERS)
    for request in (total("invoice_total"), {"kind": "sql", "sql": "SELECT sum(invoice_total) FROM bills"}):
        outcome = analyst.run({**request, "as_stored": True})
        assert outcome.rows == [[214]]
        assert "as stored" in outcome.answer


def test_a_suggested_fact_cautions_a_program_and_asks_a_person(connect):
    analyst = connect("cash", "month_end,balance\n2024-01-31,100\n2024-02-29,104\n2024-03-31,99\n")
    ran = analyst.run(total("balance"))
    assert ran.rows == [[303]]
    assert "seems to be a snapshot" in ran.answer
    asked = analyst.ask("total balance")
    assert [analyst.ask(one).rows for one in asked.candidates] == [[[99]], [[303]]]


@pytest.mark.parametrize(
    ("name", "text", "question", "sql", "rows"),
    [
        ("bills", ORDERS, "total invoice_total", "SELECT sum(invoice_total) FROM bills", [[114]]),
        ("orders", LINES, "how many orders", "SELECT count(*) FROM orders", [[3]]),
        ("staff", STAFF, "total headcount", "SELECT sum(s.headcount) FROM staff s", [[72]]),
        (
            "visits",
            CUBE,
            "total visits",
            "WITH v AS (SELECT * FROM visits) SELECT sum(visits) FROM v",
            [[10]],
        ),
    ],
    ids=range(4),
)
def test_sql_is_asked_back_and_fails_its_check(connect, name, text, question, sql, rows):
    analyst = connect(name, text)
    asked = analyst.run({"kind": "sql", "sql": sql})
    assert analyst.run({"kind": "sql", "sql": asked.candidates[0]}).rows == rows
    assert analyst.check(question, sql=sql).trust == "unverified"
    assert analyst.check(question, sql=asked.candidates[0]).trust == "checked"


def test_a_total_at_the_end_of_a_long_file_is_found(connect):
    amounts = [row % 89 for row in range(6_000)]
    rows = "".join(f"r{row % 7},p{row % 11},{amount}\n" for row, amount in enumerate(amounts))
    analyst = connect("report", f"region,product,amount\n{rows}All,All,{sum(amounts)}\nr1,p1,0\n")
    assert analyst.run(total("amount", apply_facts=True)).rows == [[sum(amounts)]]


def test_facts_come_only_from_the_rows_that_the_policy_shows(connect):
    analyst = connect("fees", MONEY, policy={"row_filters": {"fees": only("client", "Ada")}})
    assert analyst.run(total("fee")).rows == [[15]]


def test_numbers_stored_as_text_are_read_as_numbers(tmp_path):
    with closing(sqlite3.connect(tmp_path / "shop.db")) as database:
        database.executescript(
            "CREATE TABLE parts (name TEXT, cost TEXT);"
            "INSERT INTO parts VALUES ('a', '8.5'), ('b', '1,070'), ('c', NULL)"
        )
    analyst = askproof.connect(tmp_path / "shop.db")
    dearest = {"fields": ["name"], "order_by": [{"column": "cost", "direction": "desc"}], "limit": 1}
    for request, rows in [
        ({"metric": "cost", "aggregation": "max"}, [[1070]]),
        (total("cost", filter=only("cost", 9, "lt")), [[8.5]]),
        (dearest, [["b"]]),
    ]:
        assert analyst.run(request).status == "needs_clarification"
        assert analyst.run({**request, "apply_facts": True}).rows == rows


def test_a_declaration_wins_over_the_data(tmp_path):
    (tmp_path / "staff.csv").write_text(STAFF)
    (tmp_path / "askproof.yaml").write_text("sources: {staff: {fields: {headcount: {role: amount}}}}")
    analyst = askproof.connect(tmp_path / "staff.csv", config=tmp_path / "askproof.yaml")
    assert analyst.run(total("headcount")).rows == [[402]]


def test_sources_lists_facts_roles_and_implied_metrics(connect):
    (source,) = connect("bills", ORDERS).sources().sources
    assert {(one.field, one.standing) for one in source.facts} >= {("delivery", "proven")}
    assert {one.name: one.role for one in source.fields}["unit_price"] == "rate"
    assert "revenue" in [one.name for one in source.metrics]


@pytest.mark.parametrize("seed", range(8))
def test_coincidences_in_plain_sales_are_no_facts(connect, seed):
    rng = random.Random(seed)
    rows = "".join(
        f"{row},2024-{rng.randint(1, 12):02}-{rng.randint(1, 28):02},{rng.choice(['Total', 'Acme', 'Bolt', 'Cork'])},"
        f'{rng.choice(["All", "Men", "Women"])},"{rng.choice(["Paris, France", "Lyon, France", "Rome, Italy"])}",'
        f"{rng.choice(['Debit', 'Credit'])},{rng.randint(1, 3)},{rng.randint(5, 900)}\n"
        for row in range(rng.choice([12, 60, 400]))
    )
    header = "sale_id,date,supplier,audience,place,card_type,quantity,amount\n"
    (source,) = connect("sales", header + rows).sources().sources
    assert source.facts == ()
