"""Prose against rows."""

import random
from datetime import date, datetime
from decimal import Decimal

import pytest

from askproof.review.rules import ground
from askproof.spec.outcome import Figure
from askproof.spec.values import Result
from benchmarks.altered_answers import is_flagged, written

REGIONS = Result(
    ("region", "revenue"), ("text", "float"), [("West", 1_200_000), ("East", 35_000), ("North", 15_000)]
)


def problems(answer, result=REGIONS, **more):
    return " ".join(ground(answer, "Revenue by region", [result], **more).problems)


def test_written_answers_meet_the_bar():
    flagged = [(one, bool(ground(one.text, one.question, [one.result]).problems)) for one in written("seen")]
    assert [one.text for one, flag in flagged if flag and one.change is None] == []
    caught = [flag for one, flag in flagged if one.change]
    assert sum(caught) >= 0.95 * len(caught)


@pytest.mark.parametrize(
    ("name", "most_flagged"), [("reports", 0.02), ("files", 0.04), ("business", 0.03), ("worked", 0.02)]
)
def test_dense_reports_meet_the_bar(name, most_flagged):
    flagged = [(one.change is not None, is_flagged(one)) for one in written(name)]
    faithful, altered = ([flag for changed, flag in flagged if changed == side] for side in (False, True))
    assert sum(faithful) <= most_flagged * len(faithful)
    assert sum(altered) >= 0.88 * len(altered)


STATES = Result(
    ("state", "sales", "orders"),
    ("text", "float", "integer"),
    [("CA", 11_900.5, 70), ("NY", 11_200.0, 40), ("TX", 6_300.0, 50)],
)
YEARS = Result(("sales_2023", "sales_2024"), ("float", "float"), [(2_840.0, 2_650.0)])
SUBJECTS = Result(("maths", "science", "history"), ("float",) * 3, [(64.8, 61.2, 61.6)])
TARGETS = Result(
    ("region", "sales", "target"),
    ("text", "integer", "integer"),
    [("West", 90, 150), ("East", 130, 120), ("North", 75, 70)],
)
WAITS = Result(("median_wait", "avg_wait"), ("float", "float"), [(62.0, 83.2)])
THOUSANDS = Result(("receipts_thousands",), ("integer",), [(35_041_000,)])


@pytest.mark.parametrize(
    ("result", "true", "false"),
    [
        (STATES, "California sold $11,901.", "Texas sold $11,901."),
        (STATES, "CA and NY each sold $11–12K.", "CA and NY each sold $15–16K."),
        (STATES, "CA leads, followed by NY.", "CA leads with $11,901, followed by TX."),
        (STATES, "NY has the highest sales per order.", "CA has the highest sales per order."),
        (STATES, "The average order is $183.75.", "The average order is $138.75."),
        (STATES, "In 2024, orders over $250 came to $29,401.", "In 2024, orders over $250 came to $24,901."),
        (YEARS, "Sales fell by 190.", "Sales rose by 190."),
        (YEARS, "Sales were 2,650 in 2024.", "Sales were 2,650 in 2023."),
        (THOUSANDS, "Receipts were $35.0 billion.", "Receipts were $35.0 million."),
        (STATES, "TX sold the least in 2024.", "NY sold the least in 2024."),
        (STATES, "TX sold less than the other two combined.", "CA sold more than the other two combined."),
        (STATES, "Two states sold more than $10,000.", "Three states sold more than $10,000."),
        (STATES, "NY has the highest yield ($280).", "NY has the lowest yield ($280)."),
        (STATES, "CA is the largest, at $11,901.", "CA is the smallest, at $11,901."),
        (STATES, "Orders ran at $125–280 each.", "Orders ran at $125–380 each."),
        (STATES, "Sales were 6% higher in CA than in NY.", "Sales were up 6% on last year."),
        (STATES, "TX takes 79 orders per $10,000.", "TX takes 97 orders per $10,000."),
        (STATES, "Excluding TX, CA has 52% of sales.", "Excluding TX, CA has 62% of sales."),
        (STATES, "CA sold $11,901 against $6,300, 89% more.", "CA sold $11,901 against $6,300, 47% less."),
        (STATES, "NY is pricier, at $280 an order vs $170.", "NY is cheaper, at $280 an order vs $170."),
        (STATES, "CA and NY together sold more than TX.", "NY and TX together sold less than CA."),
        (
            TARGETS,
            "Two of the three regions met their target.",
            "Three of the three regions met their target.",
        ),
        (TARGETS, "The gap is widest in West.", "The gap is widest in East."),
        (TARGETS, "There were 90 sales in West.", "All three regions are above target."),
        (
            WAITS,
            "The median is 62. The mean is higher, at 83.",
            "The median is 62. The mean is lower, at 83.",
        ),
        (
            TARGETS,
            "North and West are close, with West ahead by 15.",
            "North and West are close, with North ahead by 15.",
        ),
        (SUBJECTS, "Science is the weakest subject.", "History is the weakest subject."),
    ],
)
def test_a_true_sentence_is_told_from_its_false_twin(result, true, false):
    requests = [{"sql": "SELECT 1 FROM orders WHERE year(day) = 2024 AND amount > 250"}]
    assert ground(true, "Sales", [result], requests=requests).problems == ()
    assert ground(false, "Sales", [result], requests=requests).problems


def test_a_figure_keeps_its_place_among_bold_marks():
    answer = "**West** made **$1.2M**, and East **35**,000."
    assert [(one.text, one.start) for one in ground(answer, "Revenue", [REGIONS]).figures][:1] == [
        ("$1.2M", 16)
    ]


def test_a_figure_that_code_wrote_is_kept_and_the_claim_beside_it_checked():
    figure = Figure(text="77.7", start=26, derivation="ratio")
    found = ground("North is the highest with 77.7.", "Revenue", [REGIONS], written=[figure])
    assert found.figures == (figure,)
    assert ["ranks North wrongly" in one for one in found.problems] == [True]


@pytest.mark.parametrize(
    ("answer", "derivation", "rows"),
    [
        ("West made $1.2M.", "cell", [0]),
        ("East是3.5万。", "cell", [1]),
        ("The total is 1,250,000.", "total", [None]),
        ("West has 96% of it.", "share", [0, None]),
        ("East made 20,000 more than North.", "difference", [1, 2]),
    ],
)
def test_a_figure_links_to_its_cells(answer, derivation, rows):
    found = ground(answer, "Revenue by region", [REGIONS])
    (figure,) = found.figures
    assert (found.problems, figure.derivation, [cell.row for cell in figure.cells]) == ((), derivation, rows)


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ("East made $1.2M.", "said of East, but it is the revenue of West"),
        ("The total is 35,000.", "only the revenue of East"),
        ("North is the highest.", "ranks North wrongly"),
        ("North made more than East.", "not true of the rows"),
        ("South made 15,000.", "South is not in the result"),
    ],
)
def test_a_finding_says_what_is_wrong(answer, said):
    assert said in problems(answer)


def test_a_preview_is_not_a_total():
    assert "only the 2 rows of the preview" in problems("In total, 1,235,000.", previewed=[2])
    assert "preview" in problems("There are 2 regions.", previewed=[2])
    assert problems("Here are the first 2 of 3 regions.", previewed=[2]) == ""


def test_no_prose_and_no_cell_breaks_it():
    chance = random.Random(5)
    pieces = [
        *(
            "West",
            "East",
            "highest",
            "fell",
            "more than",
            "from",
            "to",
            "total",
            "top",
            "of",
            "and",
            "1 in",
            "about",
        ),
        *(
            "0",
            "1",
            "2",
            "-3.5",
            "1e999",
            "9" * 400,
            "12%",
            "3.5万",
            "零分之一",
            "2024",
            "Q1",
            "May 31",
            "9:15",
            "13月",
        ),
        *(
            "|",
            "\n",
            "|---|---|\n",
            "(",
            ")",
            ",",
            ".",
            ":",
            "**",
            "最高",
            "比",
            "vs",
            "average",
            "each",
            "\ufffc",
            "İ",
        ),
    ]
    cells = [
        None,
        0,
        1,
        -3.5,
        float("nan"),
        float("inf"),
        10**400,
        Decimal("2.50"),
        "West",
        "East",
        "",
        " ",
        "(",
        "2024",
    ]
    cells += [date(2024, 5, 31), datetime(2024, 1, 1, 9, 15), True, b"x", [1], {"a": 1}, "2024-05", "İ"]
    for _ in range(1500):
        names = tuple(
            chance.sample(["region", "id", "year", "total", "change", "", "a|b"], chance.randint(1, 3))
        )
        kinds = [chance.sample(cells, 3) for _ in names]
        rows = [tuple(map(chance.choice, kinds)) for _ in range(chance.randint(0, 4))]
        answer = " ".join(chance.choices(pieces, k=chance.randint(1, 14)))
        found = ground(answer, "Which is the highest?", [Result(names, ("text",) * len(names), rows)])
        assert all(answer[one.start :].startswith(one.text) for one in found.figures)


def by_day(name, values):
    days = [date(2024, 3, at) for at in range(1, len(values) + 1)]
    return Result(("day", name), ("date", "float"), list(zip(days, values, strict=True)))


SMOG = Result(
    ("city", "max_pm"), ("text", "float"), [("Leeds", 40.0), ("York", 30.0), ("Hull", 55.0), ("Bath", 45.0)]
)
PATH = (100.0, 110.0, 120.0, 105.0, 106.0)


@pytest.mark.parametrize(
    ("result", "true", "false"),
    [
        (by_day("total_accidents", PATH), "3 March was the worst day.", "5 March was the worst day."),
        (by_day("total", PATH), "1 March was the worst day.", "3 March was the worst day."),
        (by_day("close", PATH), "4 March was the worst day.", "5 March was the worst day."),
        (by_day("sales", PATH), "The worst day was 4 March (−12.5%).", "The worst day was 4 March (105)."),
        (by_day("sales", PATH), "From 100 on the worst day to 120 on the best.",
         "From 100 on the worst day to 110 on the best."),
        (SMOG, "Leeds hit 40 on its worst day.", "Leeds had the worst day, at 40."),
    ],
    ids=range(6),
)  # fmt: skip
def test_the_worst_day_is_read_by_what_is_measured(result, true, false):
    assert not ground(true, "By day", [result]).problems
    assert ground(false, "By day", [result]).problems
