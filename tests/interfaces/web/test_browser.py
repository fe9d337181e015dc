"""The page with no model, in Chromium."""

import csv
import io
import json
import re

import openpyxl
from playwright.sync_api import expect

import askproof

SALES = "region,amount\nNorth,10.50\nSouth,4\nNorth,2\n"
MARKUP = '<img src="/planted.png" onerror="window.hit=1">${window.hit=1}{{value}}![x](/x.png)'


def bars(turn):
    return [one.get_attribute("aria-label") for one in turn.locator(".wide .mark-rect path").all()]


def test_ask_follow_up_and_see_the_chart(visit, demo_site):
    visitor = visit(demo_site)
    turn = visitor.ask("Revenue by category")
    expect(turn.locator(".wide svg")).to_be_visible()
    with askproof.connect(demo=True) as analyst:
        rows = analyst.ask("Revenue by category").rows
    assert bars(turn) == [f"{name}: {revenue:,.2f}" for name, revenue in rows]
    turn.locator(".wide .mark-rect path").first.hover()
    expect(visitor.page.locator("#tip")).to_have_text(bars(turn)[0])
    expect(turn.locator(".badge")).to_have_text("Checked")
    expect(turn.get_by_text("No independent review")).to_have_count(3)
    for section, text in (("Table", "Books"), ("Assumptions", "Joined on"), ("The query that ran", "SELECT")):
        turn.locator("summary", has_text=section).click()
        expect(turn.locator("details[open]").last).to_contain_text(text)

    later = visitor.ask("only in the North")
    expect(later.locator(".sentence")).to_contain_text(re.compile("category.*North"))
    expect(turn.locator("details[open]")).to_have_count(3)

    visitor.page.set_viewport_size({"width": 360, "height": 740})
    expect(later.locator(".narrow svg")).to_be_visible()
    assert visitor.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_browse_suggestions_history_and_clarify(visit, demo_site):
    visitor = visit(demo_site)
    page = visitor.page
    page.get_by_role("button", name="orders 8 fields").click()
    expect(page.locator("dialog")).to_contain_text(re.compile("completed.*quantity × unit_price", re.S))
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)

    suggestions = page.locator(".welcome button").all_inner_texts()
    assert len(suggestions) >= 3
    for question in suggestions:
        turn = visitor.next_turn(
            page.locator(".welcome").get_by_role("button", name=question, exact=True).click
        )
        expect(turn.locator(".badge")).to_have_text("Checked")
        visitor.button("New conversation").click()
        page.locator(".welcome").wait_for()

    asked_back = visitor.ask("Who is our best customer?")
    answered = visitor.next_turn(asked_back.get_by_role("button", name="revenue").click)
    expect(answered.locator(".sentence")).to_contain_text("Revenue by")
    expect(asked_back.get_by_role("button").first).to_be_disabled()

    page.locator(".history").get_by_role("button", name=suggestions[0], exact=True).click()
    expect(visitor.turns.locator(".asked")).to_have_text([suggestions[0]])


def test_approve_after_a_reload_and_reject(visit, demo_site):
    visitor = visit(demo_site)
    turn = visitor.ask("SELECT COUNT(*) AS n FROM products", sql=True)
    visitor.page.reload()
    expect(turn).to_contain_text("reads products with no filter")
    expect(turn.locator("pre")).to_contain_text("COUNT(*)")
    visitor.button("Approve").click()
    expect(turn.locator(".sentence")).to_contain_text("n is 22")
    expect(turn.locator(".badge")).to_have_text("Not reviewed")

    turn = visitor.ask("SELECT COUNT(*) FROM orders", sql=True)
    visitor.button("Reject").click()
    expect(turn).to_contain_text("was not approved")
    expect(turn.locator("table")).to_have_count(0)


def test_upload_ask_and_replay_on_changed_data(visit, demo_site):
    visitor = visit(demo_site)
    visitor.choose_file("large.csv", "a\n" * 600_000)
    expect(visitor.page.locator("#alert")).to_contain_text("too large")
    visitor.upload("sales.csv", SALES)
    turn = visitor.ask("total amount by region")
    assert bars(turn) == ["North: 12.50", "South: 4.00"]

    visitor.choose_file("sales.tsv", "a\tb\n1\t2\n")
    expect(visitor.page.locator("#notice")).to_contain_text("one in sales.tsv. Rename one")
    visitor.button("Replay").click()
    expect(turn).to_contain_text("Replay matches")

    visitor.upload("sales.csv", SALES + "South,1\n")
    visitor.page.locator(".history").get_by_role("button").click()
    turn.wait_for()
    again = visitor.next_turn(visitor.button("Replay").click)
    expect(turn).to_contain_text(re.compile("Replay does not match.*the data", re.S))
    assert bars(again) == ["North: 12.50", "South: 5.00"]

    visitor.button("Remove sales.csv").click()
    expect(visitor.page.locator("#side")).not_to_contain_text("amount")


def test_downloads_hold_every_row_and_the_receipt_replays(visit, demo_site):
    visitor = visit(demo_site)
    turn = visitor.ask("number of orders by day")
    with askproof.connect(demo=True) as analyst:
        expected = analyst.ask("number of orders by day")
        assert expected.truncated
        expect(turn.locator("caption")).to_have_text(f"The first 200 of {expected.total_rows} rows")
        expect(turn.locator(".wide .mark-symbol path")).to_have_count(expected.total_rows)
        rows = list(csv.reader(io.StringIO(visitor.download(turn, "CSV").decode())))
        assert rows[1:] == [[str(day), str(count)] for day, count in expected.whole_rows()]
        sheet = openpyxl.load_workbook(io.BytesIO(visitor.download(turn, "Excel"))).active
        assert sheet.max_row == expected.total_rows + 1
        assert analyst.replay(json.loads(visitor.download(turn, "Receipt"))).replay.matches
    visitor.button("Replay").click()
    expect(turn).to_contain_text("Replay matches")


def test_two_visitors_are_kept_apart(visit, demo_site):
    ann, bob = visit(demo_site), visit(demo_site)
    turn = ann.ask("number of products")
    turn.get_by_text("Save as confirmed").click()
    turn.get_by_role("textbox").fill("total revenue")
    ann.button("Save").click()
    expect(turn).to_contain_text("Saved for you alone")
    expect(ann.ask("Total revenue?").locator(".sentence")).to_contain_text("22")
    ann.ask("SELECT name FROM products", sql=True)
    waiting = ann.button("Approve").get_attribute("data-value")
    ann.upload("payroll.csv", SALES)
    link = ann.ask("total amount").get_by_role("link", name="CSV").get_attribute("href")

    bob.page.reload()
    expect(bob.page.locator(".history")).to_have_text("Your questions will be listed here.")
    assert not re.search("payroll|number of products|SELECT name", bob.page.content())
    assert ann.page.request.get(demo_site + link).status == 200
    assert bob.page.request.get(demo_site + link).status == 404
    forged = bob.page.locator(".welcome button").first
    forged.evaluate("(button, value) => Object.assign(button.dataset, {action: 'approve', value})", waiting)
    forged.click()
    expect(bob.page.locator("#notice")).to_contain_text("no longer here")
    expect(bob.ask("total revenue").locator(".sentence")).to_contain_text("The revenue is")
    expect(bob.ask("SELECT * FROM payroll", sql=True).locator(".badge")).to_have_text("Not run")

    ann.page.reload()
    expect(ann.page.locator(".history")).to_contain_text("waiting")
    ann.page.locator(".history").get_by_role("button", name="waiting").click()
    ann.button("Forget total revenue").click()
    expect(ann.button("Forget total revenue")).to_have_count(0)


def test_markup_and_formulas_stay_text(visit, demo_site):
    visitor = visit(demo_site)
    text = io.StringIO()
    csv.writer(text).writerows([("label", "amount", "<i>note</i>"), (MARKUP, 3, "a"), ("=1+1", 2, "b")])
    visitor.upload("marked.csv", text.getvalue())
    turn = visitor.ask("total amount by label")
    assert bars(turn) == [f"{MARKUP}: 3", "=1+1: 2"]
    expect(turn.locator("td").first).to_have_text(MARKUP)
    assert b"\n'=1+1," in visitor.download(turn, "CSV")
    cell = openpyxl.load_workbook(io.BytesIO(visitor.download(turn, "Excel"))).active["A3"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
    expect(visitor.ask(MARKUP).locator(".asked")).to_have_text(MARKUP)
    visitor.page.get_by_role("button", name="marked 3 fields").click()
    expect(visitor.page.locator("dialog")).to_contain_text("<i>note</i>")
    expect(visitor.page.locator("#app img, #app i")).to_have_count(0)
    assert visitor.page.evaluate("window.hit") is None
    assert not [url for url in visitor.requests if url.endswith(".png")]
