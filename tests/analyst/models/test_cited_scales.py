"""A cell that a model cites is written with its column's scale."""

import pytest
from stand_ins import query, sql

from askproof.analyst.llm.citations import Citable, fill
from askproof.spec.values import Result

ROWS = Result(("sales", "cost", "budget", "fee", "staff"), ("integer",) * 5, [(140411, 70000, 12, 1499, 10)])
RESULTS = {"r1": Citable(0, ROWS, scales=("thousand", "thousand", "million", "cents", ""))}
TOTAL = sql('SELECT sum("Sales ($000)") AS total FROM stores')
TYPED = query(metrics=[{"name": "total", "metric": "Sales ($000)", "aggregation": "sum"}])


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("${r1.sales}", "$140,411 thousand"),
        ("${r1.sales:short}", "$140.4M"),
        ("${r1.sales} thousand", "$140,411 thousand"),
        ("{r1.sales} ($000)", "140,411 ($000)"),
        ("£{r1.budget}m", "£12m"),
        ("{abs(r1.cost - r1.sales)}", "70,411 thousand"),
        ("{sum(r1.sales) / r1.staff:.0f}", "14,041 thousand"),
        ("{r1.sales - r1.budget:short}", "128.4M"),
        ("{r1.cost / r1.sales:.1%}", "49.9%"),
        ("{100 * r1.cost / r1.sales:.1f}%", "49.9%"),
        ("{r1.staff} in {count(r1)}", "10 in 1"),
        ("{r1.fee}", "1,499 cents"),
        ("{r1.fee} cents", "1,499 cents"),
        ("${r1.fee}", "$14.99"),
        ("{r1.fee} dollars", "14.99 dollars"),
        ("${r1.fee / 100}", "$14.99"),
        ("销售额为{r1.sales}美元", "销售额为140,411,000美元"),
        ("{r1.sales - r1.staff}", "[?]"),
    ],
)
def test_a_citation_says_its_scale_once(text, written):
    assert fill(text, RESULTS).text == written


@pytest.fixture
def stores(tmp_path):
    path = tmp_path / "stores.csv"
    path.write_text("store,Sales ($000)\nLeeds,90300\nYork,50111\n", encoding="utf-8")
    return path


@pytest.mark.parametrize("request_", [TOTAL, TYPED])
@pytest.mark.parametrize(
    ("draft", "said"),
    [("${r1.total}", "$140,411 thousand"), ("${r1.total:short}", "$140.4M"), ("$140.4 million",) * 2],
)
def test_a_models_answer_has_the_scale(analyst, model, stores, request_, draft, said):
    server = model(request_, f"Total sales are {draft}.")
    outcome = analyst(server, source=stores, approve=lambda _: True).ask("What are total sales?")
    assert (outcome.answer, outcome.trust) == (f"Total sales are {said}.", "checked")


@pytest.mark.parametrize("request_", [TOTAL, TYPED])
def test_a_model_that_leaves_the_scale_out_is_not_believed(analyst, model, stores, request_):
    server = model(request_, *["Total sales are $140,411."] * 2)
    outcome = analyst(server, source=stores, approve=lambda _: True).ask("What are total sales?")
    assert any("leaves out a scale" in finding for one in outcome.reviews for finding in one.findings)
    assert outcome.trust == "unverified" or "thousand" in outcome.answer


@pytest.mark.parametrize(
    ("analysis", "draft", "said"),
    [
        ({"analysis": "concentration", "group_by": "store"}, "${r1_summary.total}", "$140,411 thousand"),
        ({"analysis": "concentration", "group_by": "store"}, "$140.4 million", "$140.4 million"),
        ({"analysis": "overview"}, "$140.4 million, on 54 units", "$140.4 million, on 54 units"),
    ],
)
def test_an_analysis_keeps_the_scale_in_all_its_tables(analyst, model, tmp_path, analysis, draft, said):
    path = tmp_path / "stores.csv"
    path.write_text("store,Sales ($000),units\nLeeds,90300,23\nYork,50111,31\n", encoding="utf-8")

    def answered(text):
        server = model(query(kind="analysis", **analysis), *[f"Total sales are {text}."] * 2)
        return analyst(server, source=path).ask("How are sales?")

    outcome = answered(draft)
    assert (outcome.answer.partition(". ")[0].rstrip("."), outcome.trust) == (
        f"Total sales are {said}",
        "checked",
    )
    assert answered("$140,411").trust == "unverified"
