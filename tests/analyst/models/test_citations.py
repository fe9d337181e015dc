"""Figures that a model cites, and code writes."""

import random
from datetime import date
from decimal import Decimal

import pytest
from analyst.models.scripts import EAST, EAST_ANSWER, EAST_SQL, REGIONS, REGIONS_TYPED
from stand_ins import query

from askproof.analyst.llm.citations import Citable, fill
from askproof.spec.values import Result

SALES = Result(
    ("region", "month", "net sales", "share", "pct", "year"),
    ("text", "date", "decimal", "float", "float", "integer"),
    [
        ("East", date(2025, 1, 1), Decimal("1250000.50"), 0.625, 62.5, 2025),
        ("Bo's {r1}", date(2025, 2, 1), Decimal("500000.00"), 0.25, 25.0, 2024),
        ("West", date(2025, 2, 1), None, 0.0, 0.0, 2023),
    ],
)
RESULTS = {"r1": Citable(1, SALES, ("share",)), "r2": Citable(0, Result(("n",), ("integer",), [(1200,)]))}


@pytest.mark.parametrize(
    ("text", "written", "derivation"),
    [
        ("{r2.n}", "1,200", "cell"),
        ("{{ r2.N }}", "1,200", "cell"),
        ('{r1["net sales"][0]}', "1,250,000.50", "cell"),
        ('{r1.net_sales["east"]:short}', "1.3M", "cell"),
        ('{r1.net_sales["2025-01"]:,.0f}', "1,250,001", "cell"),
        ("""{r1.net_sales["Bo's {r1}", "2025-02"]}""", "500,000", "cell"),
        ("{r1.year[-1]}", "2023", "cell"),
        ("{r1.share[0]}", "62.5%", "cell"),
        ("{r1.share[0]}%", "62.5%", "cell"),
        ("{r1.pct[0]:.1f}%", "62.5%", "cell"),
        ("{sum(r1.net_sales)}", "1,750,000.50", "total"),
        ("{avg(r1.pct[:2])}", "43.75", "average"),
        ("{max(r1.pct)}", "62.50", "cell"),
        ("{count(r1)}", "3", "count"),
        ("{abs(r1.net_sales[1] - r1.net_sales[0])}", "750,000.50", "difference"),
        ("{r1.pct[1] / sum(r1.pct):.0%}", "29%", "share"),
        ("{r1.pct[1] / r1.pct[0]} percent", "40.0%", "ratio"),
        ("{r1.pct[0] / r1.pct[1]:.1f} times", "2.5 times", "ratio"),
        ("{(r1.pct[0] - r1.pct[1]) / r1.pct[1]:+.0%}", "+150%", "change"),
        ("{100 * r1.pct[1] / r1.pct[0]:.0f}%", "40%", "arithmetic"),
        ("{r2.n / 12}", "100", "arithmetic"),
    ],
)
def test_a_citation_becomes_a_linked_figure(text, written, derivation):
    filled = fill(f"It is {text}.", RESULTS)
    assert (filled.text, filled.problems) == (f"It is {written}.", ())
    (figure,) = filled.figures
    assert (figure.derivation, figure.start, filled.text[6:].startswith(figure.text)) == (derivation, 6, True)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("{r3.n}", "only r1, r2"),
        ("{r1.sales[0]}", "net sales"),
        ("{r1.pct}", "3 rows"),
        ("{r1.pct[3]}", "count from 0"),
        ('{r1.pct["South"]}', "0 rows"),
        ('{r1.pct["2025-02"]}', "2 rows"),
        ("{r1.pct[0] / r1.pct[2]}", "divides by zero"),
        ("{r1.net_sales[2] + r2.n}", "not a number"),
        ("{r2.n + 812}", "812 is neither"),
        ("{r2.n / 1000}K", ":short"),
        ("{r1.pct[0]:.0%}", "percentage already"),
        ("{r2.n ** r2.n}", "write a cell as"),
        ("{print(r2.n)}", "write a cell as"),
    ],
)
def test_a_citation_that_cannot_be_filled_says_why(text, told):
    filled = fill(text, RESULTS)
    assert (filled.text[:3], filled.figures) == ("[?]", ())
    assert told in filled.problems[0]


def test_text_stays_text():
    filled = fill("{r1.region[1]} has {braces} and {1 + 1}.", RESULTS)
    assert (filled.text, filled.figures) == ("Bo's {r1} has {braces} and {1 + 1}.", ())


def test_no_citation_makes_it_raise():
    rng = random.Random(16)
    parts = [
        "r1",
        "r2",
        ".pct",
        ".n",
        "[",
        "]",
        "0",
        "-",
        ":",
        "(",
        ")",
        "sum",
        "/",
        '"East"',
        ",",
        "%",
        "\0",
        "1e999",
    ]
    for _ in range(5_000):
        filled = fill("{" + "".join(rng.choices(parts, k=rng.randrange(1, 9))) + "}", RESULTS)
        assert all(filled.text[one.start :].startswith(one.text) and one.cells for one in filled.figures)


def test_an_answer_links_its_cited_figures_to_their_cells(analyst, model):
    total = "r1.sum_amount"
    prose = (
        f'East has {{{total}["East"]}}, which is {{{total}["East"] / sum({total}):.1%}} of {{sum({total})}}.'
    )
    named = query(
        source_name="sales",
        group_by="region",
        metrics=[{"name": "sum_amount", "metric": "amount", "aggregation": "sum"}],
    )
    outcome = analyst(model(named, prose)).ask(REGIONS)
    assert (outcome.answer, outcome.trust) == ("East has 300, which is 64.5% of 465.", "checked")
    assert [[cell.row for cell in one.cells] for one in outcome.figures] == [[0], [0, None], [None]]


def test_a_bad_citation_gets_the_rewrite_and_then_is_a_draft(analyst, model):
    server = model(EAST_SQL, "It is {r1.sum}.", "The total amount in the East region is {r1.total}.")
    assert analyst(server).ask(EAST).answer == EAST_ANSWER
    assert "the columns of r1 are total" in server.heard
    outcome = analyst(model(EAST_SQL, "It is {r1.sum}.")).ask(EAST)
    assert (outcome.answer, outcome.trust) == ("It is [?].", "unverified")


@pytest.mark.parametrize(
    "prose",
    [
        "The total in the East is {max(r1.total)} million.",
        'West has the highest total, {r1.total["West"]}.',
        'The total for West is {r1.total["East"]}.',
    ],
)
def test_the_words_around_a_cited_figure_are_still_checked(analyst, model, prose):
    request = REGIONS_TYPED.arguments["request"] | {"metric": None, "aggregation": None}
    named = query(**request, metrics=[{"name": "total", "metric": "amount", "aggregation": "sum"}])
    outcome = analyst(model(named, prose)).ask(REGIONS)
    assert (outcome.trust, "[?]" in outcome.answer) == ("unverified", False)
