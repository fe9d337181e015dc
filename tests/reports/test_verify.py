"""Any change to what a report shows fails `verify`, even if the forger mends the page's hash."""

import base64
import json
import random
import re
from pathlib import Path

import openpyxl
import pytest

import askproof
from askproof import reports
from askproof.proof.hashes import result_hash
from askproof.reports import page
from askproof.reports.evidence import Evidence, values_of

TEXT = """# Sales
We took {{ total amount last month }}, and refunded {{ refund rate last month; format: 0.0% }}.
```ask
total amount by region
```
```ask
total amount by month
```
```ask
top 3 products by amount
rows: 2
chart: no
```
```ask
{"kind": "analysis", "analysis": "change", "metric": "amount"}
```
```ask
{"kind": "computation", "module": "stats", "function": "mean", "args": [[1, 2, 6]]}
```
"""


@pytest.fixture
def report(build):
    return build(TEXT)


@pytest.fixture
def check(tmp_path):
    def check(content, analyst=None, name="checked.html", **options):
        (tmp_path / name).write_bytes(content)
        return reports.verify(tmp_path / name, analyst, **options)

    return check


def assembled(markup, evidence):
    """A file whose page hash has been mended."""
    evidence = json.dumps(evidence | {"page_hash": page.page_hash(markup)})
    return markup + b"<!-- askproof evidence " + base64.b64encode(evidence.encode()) + b" -->\n"


def with_other_digit(markup, start, end, rng):
    at = rng.choice([at for at in range(start, end) if markup[at : at + 1].isdigit()])
    return markup[:at] + str((int(markup[at : at + 1]) + rng.randint(1, 9)) % 10).encode() + markup[at + 1 :]


def test_a_report_verifies_with_and_without_its_data(report, check, sales):
    content = report.to_html()
    assert check(content).problems == []
    assert check(content.replace(b"\n", b"\r\n")).problems == []
    with askproof.connect(sales) as analyst:
        verdict = check(content, analyst)
    assert (verdict.problems, verdict.replayed, verdict.answers) == ([], True, 7)


@pytest.mark.parametrize(
    ("pattern", "tries"),
    [
        (rb'<bdi [^>]*data-at="\d+">([^<]*\d[^<]*)<', 12),
        (rb'<td [^>]*data-at="[\d.]+">([^<]*\d[^<]*)<', 40),
        (rb'data-at="\d+.sentence">([^<]*\d[^<]*)<', 12),
        (rb'aria-label="([^"]*: [^"]*\d[^"]*)"', 12),
        (rb">([\d,.]+)</text>", 12),
        (rb'<path aria-label="[^>]* d="([^"]+)"', 6),
    ],
    ids=["figure", "cell", "sentence", "chart value", "chart number", "chart shape"],
)
def test_any_changed_number_fails_and_is_named(report, check, pattern, tries):
    rng, built = random.Random(7), page.read(report.to_html())
    places = list(re.finditer(pattern, built.page))
    assert places
    for found in (places * tries)[:tries] if len(places) < tries else rng.sample(places, tries):
        changed = with_other_digit(built.page, *found.span(1), rng)
        problems = check(assembled(changed, json.loads(built.evidence))).problems
        assert problems and re.match(r'\[\d\] "', problems[0]), found[0]


def test_another_release_may_format_a_number_but_not_change_it(report, check):
    built = page.read(report.to_html())
    evidence = json.loads(built.evidence) | {"askproof": "0.0.1"}
    for old, new, passes in (
        (b">674.75<", b">675<", True),
        (b">674.75<", b">676<", False),
        (b"620", b"621", False),
    ):
        assert old in built.page
        assert check(assembled(built.page.replace(old, new), evidence)).ok == passes


def test_anything_added_to_the_page_fails(report, check):
    content = report.to_html()
    for changed in (
        content.replace(b"We took", b"We lost"),
        content + b"<style>td{color:#fff}</style>",
        content[:-9],
    ):
        assert not check(changed).ok


def forged(report, change):
    evidence = json.loads(report.evidence.model_dump_json())
    change(evidence["answers"])
    return page.write(report.source, Evidence.model_validate(evidence), None)


@pytest.mark.parametrize("at", range(7))
def test_a_page_built_from_changed_rows_fails(report, check, at):
    def change(answers):
        row = answers[at]["tables"][0]["rows"][0]
        row[next(at for at, cell in enumerate(row) if isinstance(cell, int | float))] += 1

    assert f"[{at + 1}]" in check(forged(report, change)).problems[0]


def test_a_forged_receipt_or_part_fails_its_replay(report, check, sales):
    def change(answers):
        for at in (0, 4):
            answer, table = answers[at], answers[at]["tables"][0]
            table["rows"][0][-1] += 100
            table["part_hash"] = result_hash(
                values_of(report.evidence.answers[at].main.columns, table["rows"])
            )
            answer["figures"] = []
        answers[0]["receipt"]["result_hash"] = answers[0]["tables"][0]["hash"] = answers[0]["tables"][0][
            "part_hash"
        ]
        answers[2] |= {"sentence": "West took 9,999.", "figures": []}

    content = forged(report, change)
    assert check(content).ok
    with askproof.connect(sales) as analyst:
        assert [one[:3] for one in check(content, analyst).problems] == ["[1]", "[3]", "[5]"]


def test_changed_data_fails(report, check, sales):
    content, before = report.to_html(), sales.read_text()
    for old, new, named in (
        ("410.00", "410.01", "620.01"),
        ("Lamp,80.25,paid", "Lamp,80.25,open", "data changed"),
    ):
        sales.write_text(before.replace(old, new))
        with askproof.connect(sales) as analyst:
            assert named in check(content, analyst).problems[0]


def test_any_changed_byte_of_a_signed_report_fails(build, check, key):
    content, rng = build("{{ total amount }}").to_html(sign=key), random.Random(3)
    trust = [f"{key}.pub"]
    assert check(content, trust=trust).trusted
    signature = content.index(b"<!-- askproof signature")
    for at in (*rng.sample(range(signature), 200), *range(signature - 8, len(content))):
        changed = content[:at] + bytes([content[at] ^ 1 << rng.randrange(8)]) + content[at + 1 :]
        assert not check(changed).ok, at
        assert not check(changed, trust=trust).ok, at
    assert not check(content + b"\n").ok
    assert not check(content[:signature]).ok


def test_another_key_or_none_fails(report, check, key, tmp_path):
    reports.generate_key(other := tmp_path / "other")
    trust = [f"{key}.pub"]
    assert "not a trusted one" in check(report.to_html(sign=other), trust=trust).problems[0]
    assert check(report.to_html(), trust=trust).problems == ["It is not signed."]
    assert check(report.to_html(sign=other), trust=[*trust, f"{other}.pub"]).ok


def test_a_workbook(report, key, tmp_path):
    report.save(signed := tmp_path / "signed.xlsx", key)
    assert reports.verify(signed, trust=[f"{key}.pub"]).problems == []
    signed.write_bytes(signed.read_bytes() + b" ")
    assert not reports.verify(signed).ok
    report.save(path := tmp_path / "plain.xlsx")
    book = openpyxl.load_workbook(path)
    assert len(book.sheetnames) == 7 + 2
    cell = next(cell for row in book.worksheets[3].iter_rows() for cell in row if cell.value == 674.75)
    cell.value = 675
    book.save(path)
    assert f"cell {cell.coordinate} holds '675" in reports.verify(path).problems[0]


@pytest.mark.parametrize(
    "content", [b"", b"{", b"{}", b"PK\x03\x04", b"<html>", b'{"status": "ok"}', b"\xff\xfe"]
)
def test_other_files_fail(check, content):
    assert not check(content).ok


def test_an_outcome_saved_by_the_first_release():
    assert reports.verify(Path(__file__).parents[1] / "releases" / "0.1.0" / "outcome.json").problems == []


@pytest.mark.parametrize("question", ["total amount by region", "why did amount change last month"])
@pytest.mark.parametrize("max_rows", [200, 2])
def test_a_saved_outcome(check, sales, key, question, max_rows):
    def passes(document, analyst=None, **options):
        return check(json.dumps(document).encode(), analyst, "outcome.json", **options).ok

    with askproof.connect(sales, today="2025-12-01", policy={"max_rows": max_rows}) as analyst:
        saved = analyst.ask(question).to_dict()
        assert passes(saved) and passes(saved, analyst)
    assert not passes(saved | {"rows": saved["rows"][::-1]})
    figure = next(one["text"] for one in saved["figures"] if one["derivation"] == "cell")
    assert not passes(saved | {"answer": saved["answer"].replace(figure, "1")})
    signed, trust = reports.sign_outcome(saved, reports.read_private_key(key)), [f"{key}.pub"]
    assert passes(signed, trust=trust) and not passes(saved, trust=trust)
    assert not passes(signed | {"assumptions": ["Another."]})
