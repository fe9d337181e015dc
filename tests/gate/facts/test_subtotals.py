"""Subtotals that only their codes mark."""

import random

import pytest

from askproof.catalog.facts import subtotals

SUM = {"metric": "amount", "aggregation": "sum"}
ACCOUNTS = {"1000": ["1100", "1200"], "1100": ["1110", "1120"], "2000": ["2100", "2200", "2300"]}
TREES = {
    "padded": ACCOUNTS,
    "nines": {"1999": ["1010", "1020"], "2999": ["2010", "2020", "2110"]},
    "prefix": {"10": ["101", "102"], "11": ["111", "112"], "111": ["1111"]},
    "dotted": {"1.0": ["1.1", "1.10", "1.2"], "1.1": ["1.1.1", "1.1.2"], "10.0": ["10.1", "10.2"]},
    "letters": {"DE": ["DE1", "DE2"], "DE1": ["DE11", "DE12"], "FR": ["FR1", "FR2"]},
    "pairs": {"0000": ["1000", "1100"], "1000": ["1001", "1002"], "1100": ["1101", "1110"]},
    "regions": {"00": [f"{one:02}" for one in range(1, 17)]},
    "under a zero": {"00": ["10", "20"], "10": ["11", "12"], "20": ["21", "22"]},
    "under a word": {"TOTAL": ["A", "B"], "A": ["A01", "A02"], "B": ["B05", "B06"]},
    "named": {"4000 Sales": ["4100 Food", "4200 Drink"], "5000 Costs": ["5100 Rent", "5200 Wages"]},
}


def rows_of(tree, years=(2022, 2023), seed=1):
    """Rows of a year, a code, its depth and its amount; and the sum of those that are no totals."""
    numbers, rows = random.Random(seed), []

    def add(year, code, depth):
        amount = sum(add(year, one, depth + 1) for one in tree.get(code, ())) or numbers.randint(500, 90_000)
        rows.append([year, code, depth, amount])
        return amount

    tops = [one for one in tree if not any(one in parts for parts in tree.values())]
    return rows, sum(add(year, one, 1) for year in years for one in tops)


def text_of(rows, header="year,code,level,amount"):
    return "\n".join([header, *(",".join(map(str, one)) for one in rows)]) + "\n"


def figures(rows):
    return text_of([(year, code, amount) for year, code, _, amount in rows], "year,code,amount")


def sql(analyst, text):
    return analyst.run({"kind": "sql", "sql": text})


def remarks(outcome):
    return [one.kind for one in outcome.notes if one.kind in ("fact", "suggested_fact")]


@pytest.fixture
def scans(monkeypatch):
    made, scan = [], subtotals._scanned
    monkeypatch.setattr(subtotals, "_scanned", lambda *given: made.append(given) or scan(*given))
    return made


@pytest.mark.parametrize("tree", TREES.values(), ids=TREES)
def test_subtotals_are_left_out(connect, tree):
    rows, whole = rows_of(tree)
    random.Random(2).shuffle(rows)
    analyst = connect("data", figures(rows))
    outcome = analyst.ask("total amount")
    assert outcome.rows == [[whole]]
    assert analyst.replay(outcome.receipt).replay.matches
    (right,) = sql(analyst, "SELECT sum(amount) FROM data").candidates
    assert sql(analyst, right).rows == [[whole]]


def test_one_column_of_accounts_is_enough(connect):
    rows, whole = rows_of(ACCOUNTS, years=[2023])
    text = text_of(
        sorted((code, f"Item {at}", one) for at, (_, code, _, one) in enumerate(rows)), "account,name,amount"
    )
    assert connect("data", text).ask("total amount").rows == [[whole]]


@pytest.mark.parametrize("order", ["year", "code", "none"])
def test_subtotals_past_the_sample_are_found_in_one_scan(connect, scans, order):
    rows, whole = rows_of(ACCOUNTS, years=range(1400, 2000))
    random.Random(2).shuffle(rows)
    rows.sort(key=lambda row: {"year": row[0], "code": row[1], "none": 0}[order])
    assert connect("data", figures(rows)).run({**SUM, "apply_facts": True}).rows == [[whole]]
    assert len(scans) == 1


def test_of_rounded_figures_the_published_total_is_taken(connect):
    rows, _ = rows_of(TREES["under a zero"], years=range(2018, 2024))
    rows = [[*row[:3], round(row[3] / 10)] for row in rows]
    published = sum(row[3] for row in rows if row[1] == "00")
    assert connect("data", figures(rows)).ask("total amount").rows == [[published]]


@pytest.mark.parametrize("withheld", [("2300",), ("2300", 2023)], ids=["always", "once"])
def test_a_subtotal_with_a_part_withheld_is_asked_about(connect, withheld):
    rows, _ = rows_of(ACCOUNTS)
    rows = [row for row in rows if not {*withheld} <= {*row}]
    assert "'2000'" in connect("data", figures(rows)).ask("total amount").question


def test_a_total_by_name_is_found_beside_subtotals_by_code(connect):
    rows, whole = rows_of(ACCOUNTS, years=[2023])
    sexes = {"Total": 7, "M": 3, "F": 4}
    rows = [(sex, code, times * amount) for sex, times in sexes.items() for _, code, _, amount in rows]
    assert connect("data", text_of(rows, "sex,account,amount")).ask("total amount").rows == [[7 * whole]]


def test_a_few_round_figures_are_asked_about(connect):
    analyst = connect("data", "account,amount\n1000,500\n1100,200\n1200,300\n2100,700\n")
    assert [analyst.ask(one).rows for one in analyst.ask("total amount").candidates] == [[[1200]], [[1700]]]


def test_one_level_of_a_tree_keeps_its_totals(connect):
    rows, whole = rows_of(ACCOUNTS)
    analyst = connect("data", text_of(rows))
    deepest = sum(row[3] for row in rows if row[2] == 3)
    for op, values, total in (("eq", [2], whole), ("in", [1, 2], whole), ("in", [2, 3], whole)):
        rule = {"conditions": [{"column": "level", "op": op, "values": values}]}
        for request in (
            {**SUM, "filter": rule},
            {"metrics": [{**SUM, "filter": rule}, {**SUM, "name": "all"}]},
        ):
            outcome = analyst.run({**request, "apply_facts": True})
            assert set(outcome.rows[0]) == {total}
            assert analyst.replay(outcome.receipt).replay.matches
    by_level = [[1, whole], [2, whole], [3, deepest]]
    assert sorted(analyst.run({**SUM, "group_by": "level"}).rows) == by_level
    assert sql(analyst, "SELECT level, sum(amount) FROM data GROUP BY 1 ORDER BY 1").rows == by_level
    assert sql(analyst, "SELECT sum(amount) FROM data WHERE level = 2").rows == [[whole]]
    (right,) = sql(analyst, "SELECT sum(amount) FROM data WHERE level < 3").candidates
    assert sql(analyst, right).rows == [[whole]]


def test_subtotals_are_not_ranked_among_their_parts(connect):
    analyst = connect("data", text_of(rows_of(ACCOUNTS)[0]))
    codes = {str(row[0]) for row in analyst.run({**SUM, "group_by": "code", "apply_facts": True}).rows}
    assert codes == {"1110", "1120", "1200", "2100", "2200", "2300"}
    assert sql(analyst, "SELECT code, sum(amount) FROM data GROUP BY code").candidates


@pytest.mark.parametrize(
    "rows",
    [
        [(2023, code, at % 4 + 1) for at, code in enumerate(range(1, 400))],
        [(2023, *one) for one in {1000: 500, 1100: 200, 1200: 300, 2000: 50, 2100: 700, 2200: 90}.items()],
        [(year, code, 300) for year in range(2000, 2020) for code in (1000, 1100, 2000, 2100)],
        [(2023, code, amount) for code, amount in [(1000, 911), (1000, 1204), (1100, 1500), (1200, 615)]],
    ],
    ids=["small counts", "one of several", "equal", "a log"],
)  # fmt: skip
def test_a_coincidence_is_no_subtotal(connect, rows):
    outcome = connect("data", text_of(rows, "year,code,amount")).run(SUM)
    assert (outcome.rows, remarks(outcome)) == ([[sum(row[2] for row in rows)]], [])


def test_ordinary_accounts_cause_no_scan(connect, scans):
    numbers = random.Random(4)
    codes = {*ACCOUNTS, *(one for parts in ACCOUNTS.values() for one in parts)}
    rows = [(year, code, numbers.randint(1, 9000)) for year in range(1400, 2000) for code in sorted(codes)]
    assert not remarks(connect("data", text_of(rows, "year,code,amount")).run(SUM))
    assert not scans
