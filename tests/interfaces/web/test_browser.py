"""The page with no model, in Chromium. Each test is one visitor's job, from start to end."""

import csv
import io
import json
import re

import openpyxl
import yaml
from interfaces.web.servers import serving, write_company
from playwright.sync_api import expect

import askproof
from askproof.reports import verify

SALES = "region,amount\nNorth,10.50\nSouth,4\nNorth,2\n"
UNDATED = "day,region,amt,cost\n01/02/2024,N,10,3\n03/02/2024,S,4,1\n05/06/2024,N,2,1\n"
MARKUP = '<img src="/planted.png" onerror="window.hit=1">${window.hit=1}{{value}}![x](/x.png)'
SETTINGS = re.compile(r"askproof\.yaml|`|\s--[a-z]")
PHONE = {"viewport": {"width": 360, "height": 740}}
EVERY_ORDER = "SELECT COUNT(*) AS n FROM orders"


def bars(turn):
    marks = turn.locator(".mark-rect path[aria-label]")
    marks.first.wait_for()
    return [one.get_attribute("aria-label") for one in marks.all()]


def column(turn, at):
    return turn.locator(f"tbody td:nth-child({at})")


def change(visitor, turn, part, choice):
    turn.locator(".menu summary", has_text=part).click()
    return visitor.next_turn(visitor.button(choice, turn).click)


def test_ask_and_correct_by_clicking(visit, demo_site):
    visitor = visit(demo_site)
    page = visitor.page
    expect(page.locator(".coverage")).to_contain_text("orders covers 1 January 2025 to 31 December 2025")
    visitor.box.press_sequentially("revenue by cate")
    expect(page.get_by_role("option").first).to_contain_text("category")
    visitor.box.press("ArrowDown")
    turn = visitor.next_turn(lambda: visitor.box.press("Enter"))
    with askproof.connect(demo=True) as analyst:
        expected = analyst.ask("revenue by category").rows
        north = analyst.ask("revenue by channel in the North in Q4 2025").rows
    assert bars(turn) == [f"{name}: {revenue:,.2f}" for name, revenue in expected]
    expect(turn.locator(".badge")).to_have_text("Checked")
    turn.locator(".mark-rect path").first.hover()
    expect(page.locator("#tip")).to_have_text(bars(turn)[0])

    figure = turn.locator(".figure").first
    figure.click()
    expect(turn.locator("td.marked")).to_have_text(figure.inner_text())

    turn = change(visitor, change(visitor, turn, "category", "channel"), "Period", "Q4 2025")
    turn.locator(".menu.unset summary", has_text="Filter").click()
    visitor.button("customers: region").click()
    turn.get_by_label("North").check()
    turn = visitor.next_turn(visitor.button("Apply").click)
    assert sorted(bars(turn)) == sorted(f"{name}: {revenue:,.2f}" for name, revenue in north)

    clicked = bars(turn)[0]
    rows = visitor.next_turn(turn.locator(".mark-rect path").first.click)
    listed = list(csv.DictReader(io.StringIO(visitor.download(rows, "CSV").decode())))
    total = sum(float(one["quantity"]) * float(one["unit_price"]) for one in listed)
    assert f"{listed[0]['channel']}: {total:,.2f}" == clicked

    monthly = visitor.ask("by month")
    expect(monthly.locator(".parts")).to_contain_text(re.compile("month.*North", re.S))
    expect(monthly.locator(".mark-symbol path[aria-label]")).to_have_count(3)
    visitor.button("Bars", monthly).click()
    assert len(bars(monthly)) == 3

    visitor.begin()
    expect(visitor.ask("top category by revenue").locator(".tiles b")).to_have_text(expected[0][0])
    empty = visitor.ask("SELECT SUM(quantity) FROM orders WHERE quantity < 0", sql=True)
    expect(empty.locator(".tiles")).to_have_count(0)
    expect(visitor.ask("Forecast revenue for the next 3 months").locator(".drawing svg")).to_be_visible()


def test_tables_and_downloads_hold_every_row(visit, demo_site):
    visitor = visit(demo_site)
    turn = visitor.ask("number of orders by day")
    with askproof.connect(demo=True) as analyst:
        expected = analyst.ask("number of orders by day")
        whole = expected.whole_rows()
        assert expected.truncated
        turn.locator("summary", has_text="Table").click()
        visitor.button("Last").click()
        expect(column(turn, 1).last).to_have_text(str(whole[-1][0]))
        turn.locator("th button").nth(1).click()
        expect(column(turn, 2)).to_have_text(
            [str(n) for n in sorted((n for _, n in whole), reverse=True)[:25]]
        )
        rows = list(csv.reader(io.StringIO(visitor.download(turn, "CSV").decode())))
        assert rows[1:] == [[str(day), str(count)] for day, count in whole]
        sheet = openpyxl.load_workbook(io.BytesIO(visitor.download(turn, "Excel"))).active
        assert sheet.max_row == len(whole) + 1
        assert analyst.replay(json.loads(visitor.download(turn, "Receipt"))).replay.matches
    visitor.button("Replay").click()
    expect(turn.get_by_text("Replay matches")).to_be_in_viewport(ratio=1)


def test_answers_are_pinned_to_a_report(visit, demo_site, tmp_path):
    visitor = visit(demo_site)
    sheet = visitor.sheet
    visitor.upload("sales.csv", SALES)
    for count, question in enumerate(("total amount by region", "average amount"), 1):
        visitor.button("Pin to report", visitor.ask(question)).click()
        expect(visitor.side).to_contain_text(f"{count} answer")
    visitor.upload("sales.csv", SALES + "South,100\n")
    visitor.side.get_by_role("button", name="2 answers").click()
    sheet.get_by_role("button", name="Move up").last.click()
    expect(sheet.locator(".row b").last).to_have_text("total amount by region")
    expect(sheet).not_to_contain_text("104")
    visitor.button("Refresh").click()
    expect(sheet).to_contain_text("104")
    (report := tmp_path / "report.html").write_bytes(visitor.download(sheet, "Web page"))
    assert "104" in report.read_text() and verify(report).ok
    assert len(openpyxl.load_workbook(io.BytesIO(visitor.download(sheet, "Excel"))).sheetnames) >= 2


def test_a_file_is_settled_and_described_on_the_page(visit, demo_site):
    visitor = visit(demo_site)
    page, sheet = visitor.page, visitor.sheet
    visitor.upload("areas.csv", "code,boss\nN,Ada\nS,Ben\n")
    overview = visitor.upload("takings.csv", UNDATED)
    expect(overview).to_contain_text("What I understood")
    visitor.button("Reading dates day first in takings").click()
    expect(overview.locator(".sentence")).to_contain_text("February 2024")
    assert not SETTINGS.search(page.locator("#app").text_content())

    page.get_by_role("button", name="takings 4 fields").click()
    for title, values, said in (
        ("Edit amt", {"Label": "Takings", "Meaning": "Cash taken", "Other words": "loot, haul"}, "Saved"),
        ("Add a metric", {"Name": "leftover", "Formula": "amt - cost"}, "leftover"),
    ):
        sheet.locator("summary", has_text=title).click()
        for label, value in values.items():
            sheet.locator("details[open]").get_by_label(label).fill(value)
        visitor.button("Save").click()
        expect(sheet.locator("[data-notice]")).to_contain_text(said)
    expect(sheet).to_contain_text("Cash taken Also called loot, haul.")
    sheet.get_by_text("Add or change a link").click()
    sheet.get_by_label("This table's field").select_option("region")
    sheet.get_by_label("Points at").select_option(label="areas: code")
    visitor.button("Save").click()
    expect(sheet).to_contain_text("Linked to areas by region")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="takings 4 fields")).to_be_focused()

    visitor.begin()
    assert bars(visitor.ask("leftover by boss")) == ["Ada: 8", "Ben: 3"]
    expect(visitor.ask("total loot in February 2024").locator(".tiles b")).to_have_text("14")
    page.get_by_role("button", name="What you taught").click()
    exported = yaml.safe_load(visitor.download(sheet, "Export"))
    assert exported["sources"]["takings"]["read"] == {"date_order": "dmy"}
    assert "leftover" in exported["metrics"] and exported["relationships"]


def test_work_outlasts_a_restart_and_a_dropped_connection(visit, tmp_path):
    with serving(tmp_path, crash=True) as address:
        visitor = visit(address)
        page = visitor.page
        visitor.ask(EVERY_ORDER, sql=True)
        visitor.upload("takings.csv", UNDATED)
        asked_back = visitor.ask("total amt by month")
        visitor.next_turn(asked_back.get_by_role("button", name="day first").click)
    expect(page.locator("#offline")).to_be_visible()
    visitor.send("what about cost")
    expect(visitor.notice).to_contain_text("cannot be reached")
    expect(visitor.box).to_have_value("what about cost")

    with serving(tmp_path, port=address.rpartition(":")[2]):
        expect(page.locator("#offline")).to_be_hidden()
        follow_up = visitor.next_turn(lambda: visitor.box.press("Enter"))
        assert bars(follow_up) == ["Feb 2024: 4", "Jun 2024: 1"]
        page.goto(address)
        expect(visitor.turns).to_have_count(4)

        page.get_by_role("link", name="waiting").click()
        visitor.button("Approve").dblclick()
        expect(visitor.turns.locator(".tiles b")).to_have_text("3,313")
        expect(visitor.turns.locator(".badge")).to_have_text("Not reviewed")

        visitor.button("Your stored work").click()
        visitor.button("Delete all my work").click()
        expect(page.locator(".history")).to_contain_text("will be kept here")
    left = [one for one in (tmp_path / "home").rglob("*") if one.is_file() and one.parent.name != "home"]
    assert not [one for one in left if one.suffix == ".csv" or b"takings" in one.read_bytes()]


def test_files_and_saved_questions_are_never_lost_by_accident(visit, demo_site):
    visitor = visit(demo_site)
    visitor.upload("sales.csv", SALES)
    visitor.ask("total amount by region")
    turn = visitor.ask("only North")
    visitor.button("Save as confirmed", turn).click()
    name = visitor.sheet.get_by_role("textbox")
    expect(name).to_have_value(re.compile("amount.*North"))
    name.fill("only the north")
    visitor.button("Save").click()
    expect(visitor.sheet.get_by_role("alert")).to_contain_text("reads as a follow-up")
    name.fill("northern takings")
    visitor.button("Save").click()
    expect(visitor.notice).to_contain_text("Saved for you alone")
    visitor.button("Save as confirmed", visitor.turns.nth(1)).click()
    expect(name).to_have_value("total amount by region")
    name.fill("Northern takings?")
    visitor.button("Save").click()
    expect(visitor.button("Replace")).to_be_visible()
    visitor.page.keyboard.press("Escape")

    for remove in ("Forget northern takings", "Remove sales.csv"):
        visitor.button(remove).click()
        expect(visitor.button(remove)).to_have_count(0)
        visitor.button("Undo").click()
        expect(visitor.button(remove)).to_be_visible()
    for file, content, message in (
        ("sales.csv", 'a,b\n"1,2\n' + "\0" * 50, "cannot be read"),
        ("sales.tsv", "a\tb\n1\t2\n", "Rename one"),
        ("large.csv", "a\n" * 600_000, "too large"),
    ):
        visitor.choose_file(file, content)
        expect(visitor.notice).to_contain_text(message)
        assert not SETTINGS.search(visitor.notice.inner_text())
    expect(visitor.ask("northern takings").locator(".sentence")).to_contain_text("12.50")
    expect(visitor.page.locator(".stale")).to_have_count(0)

    visitor.upload("sales.csv", SALES + "South,1\n")
    visitor.page.locator(".history a").nth(1).click()
    old = visitor.turns.nth(1)
    expect(old).to_contain_text("The data has changed since this answer")
    again = visitor.next_turn(visitor.button("Replay", old).click)
    expect(old).to_contain_text(re.compile("Replay does not match.*the data", re.S))
    assert bars(again) == ["North: 12.50", "South: 5.00"]


def test_the_keyboard_and_a_phone(visit, demo_site):
    visitor = visit(demo_site, **PHONE)
    page = visitor.page
    assert visitor.serious_violations() == []
    visitor.next_turn(page.locator(".starters button").first.dblclick)
    expect(visitor.box).to_be_focused()
    page.keyboard.type("number of products\nrevenue by month\nstill typing")
    expect(visitor.turns.locator("article")).to_have_count(3)
    expect(visitor.box).to_have_value("still typing")
    visitor.ask(EVERY_ORDER, sql=True)
    expect(page.get_by_label("SQL", exact=True)).not_to_be_checked()
    visitor.button("Reject").click()
    expect(visitor.turns.last).to_contain_text("was not approved")

    for summary in visitor.turns.nth(2).locator(".folds > details > summary").all():
        summary.click()
    visitor.turns.nth(2).locator(".menu summary", has_text="Period").click()
    assert visitor.serious_violations() == []
    assert page.locator("#thread").evaluate("(thread) => thread.scrollWidth <= innerWidth")
    visitor.button("Data and history").click()
    page.get_by_role("button", name="orders 8 fields").click()
    expect(visitor.sheet).to_contain_text(re.compile("completed.*quantity × unit_price", re.S))
    assert visitor.serious_violations() == []
    page.keyboard.press("Escape")
    expect(visitor.side).to_be_visible()
    page.keyboard.press("Escape")
    expect(visitor.side).to_be_hidden()
    expect(visitor.button("Data and history")).to_be_focused()


def test_colleagues_sign_in_and_approve_for_each_other(visit, tmp_path):
    write_company(tmp_path)
    with serving(tmp_path, "--tokens", "tokens.toml") as address:
        bob = visit(address).sign_in("bob", "wrong")
        expect(bob.page.get_by_role("alert")).to_contain_text("do not match")
        ann, bob, cat = visit(address).sign_in("ann"), bob.sign_in("bob"), visit(address).sign_in("cat")
        expect(bob.side).to_contain_text("bob · east")
        limited = bob.ask("total salary")
        expect(limited.locator(".tiles b")).to_have_text("15")
        expect(limited.get_by_text("This covers only what you may see")).to_be_visible()

        waiting = cat.ask("SELECT MAX(salary) AS top FROM pay", sql=True)
        expect(cat.button("Approve")).to_have_count(0)
        ann.page.get_by_role("button", name="cat: SELECT").click()
        expect(bob.side).not_to_contain_text("cat")
        assert ann.serious_violations() == []
        ann.button("Approve").click()
        expect(waiting).to_contain_text(re.compile("200.*Approved by ann", re.S))

        cookies = bob.page.context.cookies()
        bob.button("Sign out").click()
        expect(bob.button("Sign in")).to_be_visible()
        bob.page.context.add_cookies(cookies)
        assert bob.page.request.get(f"{address}/ui/view").status == 401


def test_markup_and_formulas_stay_text(visit, demo_site):
    visitor = visit(demo_site)
    text = io.StringIO()
    csv.writer(text).writerows([("label", "amount", "<i>note</i>"), (MARKUP, 3, "a"), ("=1+1", 2, "b")])
    visitor.upload("marked.csv", text.getvalue())
    turn = visitor.ask("total amount by label")
    assert bars(turn) == [f"{MARKUP}: 3", "=1+1: 2"]
    turn.locator("summary", has_text="Table").click()
    expect(turn.locator("td").first).to_have_text(MARKUP)
    assert b"\n'=1+1," in visitor.download(turn, "CSV")
    cell = openpyxl.load_workbook(io.BytesIO(visitor.download(turn, "Excel"))).active["A3"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
    expect(visitor.ask(MARKUP).locator(".asked")).to_have_text(MARKUP)
    visitor.page.get_by_role("button", name="marked 3 fields").click()
    expect(visitor.sheet).to_contain_text("<i>note</i>")
    expect(visitor.page.locator("#app img, #app i")).to_have_count(0)
    assert visitor.page.evaluate("window.hit") is None
    assert not [url for url in visitor.requests if url.endswith(".png")]


def test_the_gradio_chat(visit, tmp_path):
    with serving(tmp_path, "--gradio") as address:
        visitor = visit(address)
        page, box = visitor.page, visitor.page.get_by_role("textbox")
        for text, shown in (("revenue by category", "Checked."), (f"/sql {EVERY_ORDER}", "is needed")):
            box.fill(text)
            box.press("Enter")
            expect(page.get_by_text(shown)).to_be_visible()
        expect(page.get_by_role("cell", name="Books")).to_be_attached()
        assert len(bars(page)) == 5
        page.get_by_role("button", name="Approve").click()
        expect(page.get_by_role("cell", name="3,313")).to_be_attached()
        box.fill(MARKUP)
        box.press("Enter")
        expect(page.locator(".tex2jax_ignore")).to_have_count(4)
        assert page.evaluate("window.hit") is None
        # Gradio's own page tries other hosts, which the content policy stops before any request.
        page.close()
        visitor.complaints.clear()
