"""Writing a report: figures, pins, parameters, expectations, restatements and users' text."""

import io
import json
import re
from html.parser import HTMLParser

import openpyxl
import pytest

import askproof
from askproof import reports
from askproof.analyst.pipeline import Pipeline
from askproof.reports import Pin, ReportError, page

TOTAL = "{{ total amount last month; format: 0.00 }}"


def figures(report):
    texts = dict(page.read(report.to_html()).texts)
    return [text for place, text in texts.items() if place.isdigit()]


def pins(tmp_path):
    return json.loads((tmp_path / "report.pins.json").read_text(encoding="utf-8"))["pins"]


def test_a_later_run_rolls_forward_with_no_planner(build, monkeypatch):
    assert figures(build(TOTAL, "2025-11-01")) == ["500.00"]
    monkeypatch.delattr(Pipeline, "plan")
    assert figures(build()) == ["620.00"]


def test_editing_a_question_voids_its_pin(build, tmp_path):
    build(TOTAL)
    assert figures(build("{{ average amount last month }}"))[0].startswith("155")
    assert [one["question"] for one in pins(tmp_path)] == ["average amount last month"]


@pytest.mark.parametrize(
    ("question", "october", "november"),
    [
        ("amount last month vs the month before; column: change; format: 0.00", "419.75", "120.00"),
        ("average daily amount last month; format: 0.00", f"{500 / 31:.2f}", f"{620 / 28:.2f}"),
    ],
)
def test_what_the_planner_worked_out_for_one_day_is_not_frozen(build, question, october, november):
    assert figures(build(f"{{{{ {question} }}}}", "2025-11-01")) == [october]
    assert figures(build()) == [november]


def test_a_question_asked_again_must_give_the_same_request(build, tmp_path):
    build("{{ average daily amount last month }}")
    path = tmp_path / "report.pins.json"
    path.write_text(path.read_text().replace('"sum"', '"max"'))
    with pytest.raises(ReportError, match=r"Line 1.*another request"):
        build()


def test_a_pin_keeps_its_definitions_and_stops_if_they_change(build, tmp_path):
    def config(expression):
        path = tmp_path / "shop.yaml"
        path.write_text(f"metrics:\n  takings: {{source: sales, expression: '{expression}'}}\n")
        return {"config": path}

    text = "{{ takings last month; format: 0 }}"
    assert figures(build(text, "2025-11-01", connect=config("sum(amount * 2)"))) == ["1000"]
    assert figures(build()) == ["1240"]
    with pytest.raises(ReportError, match="definition of takings has changed"):
        build(connect=config("sum(amount)"))
    assert figures(build(connect=config("sum(amount)"), repin=True)) == ["620"]


def test_a_pin_keeps_its_clauses(build, sales):
    sales.write_text("day,amount\n01/10/2025,1\n02/11/2025,20\n11/02/2025,300\n")
    with pytest.raises(ReportError, match="day first"):
        build(TOTAL)
    assert figures(build("{{ total amount last month, reading dates day first }}", "2025-11-01")) == ["1"]
    assert figures(build()) == ["20"]


def test_clauses_for_every_question_and_a_new_monthly_file(tmp_path):
    def built(text):
        (source := tmp_path / "report.md").write_text(text)
        with askproof.connect(folder) as analyst:
            return figures(reports.build_file(analyst, source))

    (folder := tmp_path / "data").mkdir()
    (folder / "sales_jan.csv").write_text("day,item,amount\n2025-01-15,a,1\n")
    assert built("{{ total amount }}") == ["1"]
    (folder / "sales_feb.csv").write_text("day,item,amount\n2025-02-15,a,20\n")
    with pytest.raises(ReportError, match="sales_feb is new"):
        built("{{ total amount }}")
    both = "---\nclauses: combining sales_jan and sales_feb\n---\n{{ total amount }}"
    assert built(both) == ["21"]
    (folder / "sales_mar.csv").write_text("day,item,amount\n2025-03-15,a,300\n")
    with pytest.raises(ReportError, match="sales_mar is new"):
        built(both)


def test_parameters(build, tmp_path):
    text = "---\nparameters: {region: West}\n---\n# $region, $last_month: $5\n"
    text += "{{ total amount in $region last month; format: 0.00 }}"
    assert figures(build(text)) == ["474.00"]
    east = build(parameters={"region": "East"})
    assert (figures(east), east.evidence.title) == (["90.25"], "East, November 2025: $5")
    assert len(pins(tmp_path)) == 2
    with pytest.raises(ReportError, match="no parameter 'regoin'"):
        build(parameters={"regoin": "East"})
    with pytest.raises(ReportError, match="Line 5"):
        build(parameters={"region": "Atlantis"})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# A\n\none\ntwo {{ total flumph }}", 'Line 4, "total flumph"'),
        ("a\n\n```ask\ntotal flumph\n```", "Line 4"),
        ("| a |\n|---|\n| 1 |\n| {{ total flumph }} |", "Line 4"),
        ("{{ total amount by region }}", "3 rows, not one figure"),
        ("{{ total amount", "Line 1: a question goes between"),
        ("{{ total amount; format: fancy }}", "`format` is not valid"),
        ("{{ total amount; expect: lovely }}", "cannot read the expectation"),
        ("{{ total amount; expect: under 5% }}", "cannot tell what percentage"),
        ("{{ total amount; expect: profit under 5 }}", "no column 'profit'"),
        ("`{{ total amount }}`", "asks nothing"),
        ("---\ntitle: [\n---\n{{ total amount }}", "front matter"),
    ],
)
def test_a_fault_stops_the_build(build, tmp_path, text, message):
    with pytest.raises(ReportError, match=re.escape(message)):
        build(text)
    assert not (tmp_path / "report.pins.json").exists()


@pytest.mark.parametrize(
    ("question", "expect", "met"),
    [
        ("refund rate last month", "refund rate under 5%", False),
        ("refund rate last month", "at most 25%", True),
        ("total amount last month", "between $600 and 1,000", True),
        ("total amount by region", "over 100", False),
        ("total amount by region", "over 50", True),
        ("total amount by region", "no rows", False),
        ("total amount last month", "data no older than 2 days", False),
        ("total amount by region", "data no older than 3 days", True),
        ("latest day", "no older than 1 week", True),
    ],
)
def test_expectations(build, question, expect, met):
    report = build(f"```ask\n{question}\nexpect: {expect}\n```")
    assert [one.met for answer in report.evidence.answers for one in answer.expectations] == [met]
    assert (b"Not as expected" in report.to_html()) == (not met) == bool(report.breaches)


def test_restated_figures_are_named_and_new_periods_are_not(build, sales, tmp_path):
    build(f"{TOTAL}\n```ask\ntotal amount by region last month\n```", "2025-11-01").save(
        tmp_path / "old.html"
    )
    sales.write_text(sales.read_text() + "2025-11-29,West,Lamp,1.00,paid\n")
    assert build(earlier=tmp_path / "old.html").evidence.restated == ()
    sales.write_text(sales.read_text().replace("120.50", "520.50"))
    restated = build(earlier=tmp_path / "old.html").evidence.restated
    assert [(float(one.then), float(one.now)) for one in restated] == [(500, 900), (120.5, 520.5)]
    assert restated[1].where.startswith("West")


def test_the_file_holds_only_the_rows_shown(build, sales):
    sales.write_text("customer,amount\n" + "".join(f"name{n:03},{n}\n" for n in range(1, 301)))
    report = build("```ask\ntop 250 customers by amount\nrows: 3\n```")
    content = report.to_html()
    assert b"The first 3 of 250 rows" in content
    held = page.read(content)
    assert b"name298" in held.evidence
    assert b"name297" not in held.evidence + held.page


def test_a_chart_does_not_carry_names_that_are_not_shown(build, sales):
    sales.write_text("customer,amount\n" + "".join(f"name{n:03},{n}\n" for n in range(1, 101)))
    block = '```ask\n{"kind": "analysis", "analysis": "concentration", "group_by": "customer"}\nrows: %d\n```'
    few, every = (page.read(build(block % rows).to_html()) for rows in (5, 100))
    assert b"name050" not in few.evidence + few.page
    assert every.charts and b">name050<" in every.page


def test_sql_is_pinned_and_waits_for_approval(build):
    block = '```ask\n{"kind": "sql", "sql": "SELECT count(*) AS n FROM sales%s"}\n```'
    recent = block % " WHERE day >= current_date - 20"
    assert build(recent, "2025-12-01").evidence.answers[0].main.rows == [[3]]
    assert build(today="2025-12-10").evidence.answers[0].main.rows == [[1]]
    with pytest.raises(ReportError, match=r"Line 2.*needs approval"):
        build(block.replace("count(*) AS n", "*") % "")


def test_an_unverified_answer_cannot_be_pinned(sales):
    with askproof.connect(sales) as analyst, pytest.raises(ReportError, match="unverified"):
        Pin.of(analyst.ask("total amount").model_copy(update={"trust": "unverified"}))


def test_pins_from_answers(sales):
    with askproof.connect(sales, today="2025-11-01") as analyst:
        chat = analyst.chat()
        kept = [
            Pin.of(chat.ask(one)).model_dump_json()
            for one in ("total amount last month", "total amount in West last month")
        ]
        with pytest.raises(ReportError):
            Pin.of(analyst.ask("total flumph"))
    with askproof.connect(sales, today="2025-12-01") as analyst:
        report = reports.build_pins(analyst, "*Mine*", [Pin.model_validate_json(one) for one in kept[::-1]])
    assert [one.main.rows for one in report.evidence.answers] == [[[474]], [[620]]]
    assert b"<h1>*Mine*</h1>" in report.to_html()


NASTY = [
    "<script>alert(1)</script>",
    "=1+1",
    "--> <img src=x onerror=a()>",
    "</figure>{{ a }}",
    "<r>x</r>",
    "a\nb",
]


@pytest.fixture
def nasty(build, sales):
    rows = "".join(f'"{text}",{at + 1}\n' for at, text in enumerate(NASTY))
    sales.write_text(f"label,amount\n{rows}")
    text = (
        '---\nparameters: {who: "<b onclick=a()>[x](http://a.example)"}\n---\n=2+2\n\n$who <iframe src=x>\n'
        "[a](javascript:a()) ![b](b.png)\n```ask\ntotal amount by label\ntitle: <script>'[x]:/\n```"
    )
    return build(text)


def test_text_stays_text_in_html(nasty, tmp_path):
    tags = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(nasty.to_html().decode())
    assert not {tag for tag, _ in tags} & {"script", "img", "iframe", "link", "image"}
    assert not [
        name for _, attributes in tags for name in attributes if name.startswith("on") or name == "src"
    ]
    assert not [one for _, one in tags if one.get("href", "").startswith(("http", "javascript"))]
    assert set(NASTY[:-1]) <= {text for _, text in page.read(nasty.to_html()).texts}
    nasty.save(tmp_path / "out.html")
    assert reports.verify(tmp_path / "out.html").problems == []


def test_text_stays_text_in_excel(nasty, tmp_path):
    book = openpyxl.load_workbook(io.BytesIO(nasty.to_excel()))
    cells = [cell for sheet in book for row in sheet.iter_rows() for cell in row]
    assert "f" not in {cell.data_type for cell in cells}
    assert {*NASTY, "=2+2"} <= {cell.value for cell in cells}
    nasty.save(tmp_path / "out.xlsx")
    assert reports.verify(tmp_path / "out.xlsx").problems == []


def test_a_report_never_overwrites_a_source(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["amount"])
    book.active.append([5])
    book.save(data := tmp_path / "data.xlsx")
    (source := tmp_path / "data.md").write_text("{{ total amount }}")
    with askproof.connect(data) as analyst, pytest.raises(askproof.AskproofError, match="one of the sources"):
        reports.build_file(analyst, source).save(data)
