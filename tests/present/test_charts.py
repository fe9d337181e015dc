"""Charts, and an outcome in a notebook."""

import json
import random
import re
import subprocess
import sys
from datetime import date
from xml.etree import ElementTree

import pytest

import askproof

TOTAL = {"metric": "amount", "aggregation": "sum"}
MONTHLY = {"group_by": {"column": "day", "grain": "month"}, **TOTAL}


def run(columns, request, **options):
    with askproof.connect({"t": columns}, approve=lambda pending: True, **options) as analyst:
        outcome = analyst.run({"kind": "sql", "sql": request} if isinstance(request, str) else request)
    assert outcome.status == "ok", outcome.error
    return outcome


def drawn(chart, mark):
    """The attributes of each bar, dot or line in the picture itself."""
    groups = ElementTree.fromstring(chart.to_svg()).iter("{http://www.w3.org/2000/svg}g")
    return [
        path.attrib
        for group in groups
        if f"mark-{mark} role-mark" in group.get("class", "")
        for path in group
    ]


def months(*numbers):
    return {"day": [date(2025, one, 9) for one in numbers], "amount": list(numbers)}


@pytest.mark.parametrize(
    ("request_", "kind"),
    [
        (TOTAL, "number"),
        (MONTHLY, "line"),
        (MONTHLY | {"order": "desc", "limit": 3}, "bars"),
        ({"group_by": {"column": "day", "part": "weekday"}, **TOTAL}, "bars"),
        ({"group_by": {"column": "amount", "bucket_edges": [2, 8]}, "aggregation": "count"}, "bars"),
        ("SELECT strftime(day, '%Y-%m') AS month, SUM(amount) FROM t GROUP BY 1", "line"),
        ("SELECT amount, COUNT(*) FROM t GROUP BY 1", "bars"),
    ],
)
def test_the_shape_chooses_the_chart(request_, kind):
    request_ = request_ if isinstance(request_, str) else {"source_name": "t", **request_}
    chart = run(months(1, 2, 3, 7, 8, 12), request_).chart()
    assert chart["usermeta"]["kind"] == kind
    assert drawn(chart, {"number": "text", "line": "line", "bars": "rect"}[kind])


def test_a_line_breaks_where_periods_are_missing_and_says_what_has_no_date():
    columns = months(1, 2, 6, 7)
    chart = run({"day": [*columns["day"], None], "amount": [*columns["amount"], 5]}, MONTHLY).chart()
    assert drawn(chart, "line")[0]["d"].count("M") == 2
    assert "Rows with no date are not drawn: 1 of 5." in chart["title"]["subtitle"]


def test_a_chart_is_of_the_whole_result_and_says_what_it_leaves_out():
    preview = run(months(*range(1, 13)), MONTHLY, policy={"max_rows": 3})
    assert preview.truncated and len(drawn(preview.chart(), "symbol")) == 12
    many = run(
        {"name": [f"n{at}" for at in range(500)], "amount": list(range(500))}, {"group_by": "name", **TOTAL}
    )
    assert len(drawn(many.chart(), "rect")) == 30
    assert "Only the first 30 of 500 rows are drawn." in many.chart().to_svg()


def test_unlike_units_share_no_scale():
    columns = {"currency": ["EUR", "JPY", "JPY"], "shop": ["a", "b", "b"], "amount": [5, 9000, 1000]}
    figures = [TOTAL, {"aggregation": "count"}, TOTAL | {"window": "share"}]
    panels = run(columns, {"group_by": "shop", "metrics": figures, "as_stored": True}).chart()["vconcat"]
    assert [panel["data"]["values"][0]["text"] for panel in panels] == ["10,000", "2", "99.95%"]
    with pytest.raises(askproof.AskproofError, match="each currency would share one scale"):
        run(columns, {"group_by": "currency", **TOTAL}).chart()
    assert drawn(
        run(columns, {"source_name": "t", "group_by": "currency", "aggregation": "count"}).chart(), "rect"
    )


@pytest.mark.parametrize("seed", range(8))
def test_each_row_gets_its_own_bar_whose_length_is_its_value(seed):
    pick = random.Random(seed)
    names = [
        "a.b[0]",
        "</svg><script>",
        "constructor",
        "__proto__",
        "'\"\\",
        "订单",
        "x\x01y",
        "x y",
        "(empty)",
        None,
    ]
    rows = [(name, pick.randint(-500, 2000) or 1) for name in pick.sample(names, pick.randint(4, len(names)))]
    label, figure = pick.sample(["a.b", "x[0]", "it's", "<b>", "datum"], 2)
    values = " UNION ALL ".join(
        f'SELECT name AS "{label}", amount AS "{figure}" FROM t WHERE place = {at}' for at in range(len(rows))
    )
    columns = {
        "place": list(range(len(rows))),
        "name": [row[0] for row in rows],
        "amount": [row[1] for row in rows],
    }
    outcome = run(columns, values)
    bars = drawn(outcome.chart(), "rect")
    assert len({re.match(r"M[-\d.e]+,([-\d.]+)", bar["d"])[1] for bar in bars}) == len(rows)
    lengths = [abs(float(re.search(r"h([-\d.e]+)", bar["d"])[1])) for bar in bars]
    scales = [length / abs(row[1]) for length, row in zip(lengths, outcome.rows, strict=True)]
    assert max(scales) == pytest.approx(min(scales), rel=0.02)


def test_a_big_number_keeps_every_digit():
    assert ">9,007,199,254,740,993<" in run({"amount": [2**53, 1]}, TOTAL).chart().to_svg()


def test_a_notebook_gets_a_table_and_a_picture_and_no_markup_from_the_data():
    outcome = run(
        {"<i>": ["<img src=x>", "b"], "amount": [2, 1]}, {"group_by": "<i>", **TOTAL}, policy={"max_rows": 1}
    )
    page = ElementTree.fromstring(outcome._repr_html_())
    assert ["".join(cell.itertext()) for cell in page.iter("td")] == ["<img src=x>", "2"]
    assert page.find(".//caption").text == "The first 1 of 2 rows"
    assert page.find(".//img") is page.find(".//i") is None
    assert not re.search("<img|<script|href=", outcome.chart()._repr_svg_())


def test_a_chart_is_never_written_over_a_source(tmp_path):
    (source := tmp_path / "t.json").write_text('[{"amount": 1}]')
    with (
        askproof.connect(source) as analyst,
        pytest.raises(askproof.AskproofError, match="one of the sources"),
    ):
        analyst.run(TOTAL).chart().save(source)
    assert source.read_text() == '[{"amount": 1}]'


def test_files_stand_alone_and_the_command_line_writes_the_same_chart(tmp_path):
    with askproof.connect(demo=True) as analyst:
        chart = analyst.ask("revenue by month").chart()
    for name, start in (
        ("c.png", b"\x89PNG"),
        ("c.pdf", b"%PDF"),
        ("c.svg", b"<svg"),
        ("c.html", b"<!doctype"),
    ):
        chart.save(tmp_path / name)
        assert (tmp_path / name).read_bytes().startswith(start)
    assert not re.search(r"<script|src=|href=|url\(", (tmp_path / "c.html").read_text())

    def ask(question, name):
        command = [sys.executable, "-m", "askproof", "ask", "--demo", "--json", question, "--chart", name]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)

    assert ask("revenue by month", "c.json").returncode == 0
    assert json.loads((tmp_path / "c.json").read_text()) == chart.to_dict()
    failed = ask("list the customers", "none.svg")
    assert (failed.returncode, json.loads(failed.stdout)["status"]) == (1, "ok")
    assert "No chart fits" in failed.stderr and not (tmp_path / "none.svg").exists()


SALES = {"shop": ["a", "a", "b", "b"], "line": ["x", "y", "x", "y"], "amount": [1, 2, 30, 400]}


@pytest.mark.parametrize(
    ("columns", "request_", "kind", "mark", "size"),
    [
        (SALES, {"group_by": "shop", **TOTAL}, "pie", "arc", 2),
        (SALES, {"group_by": ["shop", "line"], **TOTAL}, "heatmap", "rect", 4),
        (months(1, 2, 3), MONTHLY, "area", "area", 1),
        (
            months(1, 2, 3),
            {"group_by": "day", "metrics": [TOTAL, {"aggregation": "count"}]},
            "scatter",
            "symbol",
            3,
        ),
        (months(*range(1, 13)), {"source_name": "t", "fields": ["amount"]}, "histogram", "rect", 12),
    ],
)
def test_a_result_is_drawn_as_another_kind_that_fits(columns, request_, kind, mark, size):
    chart = run(columns, request_).chart(kind=kind)
    assert (chart["usermeta"]["kind"], len(drawn(chart, mark))) == (kind, size)


def test_averages_make_no_pie_and_no_total():
    outcome = run(SALES, {"group_by": "shop", "metric": "amount", "aggregation": "avg"})
    assert outcome.chart()["usermeta"]["kinds"] == ["bars"]
    with pytest.raises(askproof.AskproofError, match="A pie chart does not fit"):
        outcome.chart(kind="pie")
    with pytest.raises(askproof.AskproofError, match="Only the sums and counts"):
        outcome.to_html(totals=True)


def test_a_table_is_pivoted_and_totalled_over_the_whole_result():
    outcome = run(SALES, {"group_by": ["shop", "line"], **TOTAL}, policy={"max_rows": 1})
    table = ElementTree.fromstring(outcome.to_html(pivot="line", totals=True))
    assert [["".join(cell.itertext()) for cell in row] for row in table.iter("tr")] == [
        ["shop", "y", "x", "Total"],
        ["b", "400", "30", "430"],
        ["a", "2", "1", "3"],
        ["Total", "402", "31", "433"],
    ]


@pytest.fixture(scope="module")
def demo():
    with askproof.connect(demo=True, today="2026-01-05") as analyst:
        yield analyst


def analysed(demo, name):
    return demo.run({"kind": "analysis", "analysis": name, "source_name": "orders"})


@pytest.mark.parametrize(
    ("name", "kind", "mark"),
    [
        ("overview", "number", "text"),
        ("compare", "number", "text"),
        ("forecast", "band", "area"),
        ("trend", "line", "line"),
        ("cohorts", "heatmap", "rect"),
        ("concentration", "line", "line"),
    ],
)
def test_an_analysis_has_its_own_chart(demo, name, kind, mark):
    chart = analysed(demo, name).chart()
    assert chart["usermeta"]["kind"] == kind
    assert drawn(chart, mark)


def test_a_waterfall_leads_from_one_figure_to_the_other(demo):
    outcome = analysed(demo, "change")
    *_, last, end = outcome.chart()["data"]["values"]
    assert last["to"] == pytest.approx(end["to"]) and end["to"] == outcome.value["summary"]["after"]


def test_anomalies_are_drawn_past_the_preview(demo):
    outcome = analysed(demo, "anomalies")
    assert len(outcome.chart()["data"]["values"]) == outcome.value["summary"]["periods"] > 200


def test_a_question_names_its_chart_and_a_named_sum_makes_a_pie(demo):
    assert demo.ask("revenue by category as a pie chart").chart()["usermeta"]["kind"] == "pie"


def test_a_figure_is_captioned_in_words():
    march = {"name": "sum_fee_amt 2025-03", "metric": "fee_amt", "aggregation": "sum"}
    with askproof.connect({"fees": {"fee_amt": [1, 2]}}) as analyst:
        (tile,) = analyst.run({"metrics": [march]}).chart()["data"]["values"]
    assert tile["name"] == "total fee amount, March 2025"
