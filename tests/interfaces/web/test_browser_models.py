"""The page with a model and a reviewer, both stood in for."""

import threading

import pytest
from interfaces.web.servers import serving
from playwright.sync_api import expect
from stand_ins import ChatServer, Http, SystemOneServer, query, sql

PRODUCTS = query(source_name="products", aggregation="count")


@pytest.fixture(scope="module")
def stand_ins(tmp_path_factory, browser):
    with (
        ChatServer() as model,
        SystemOneServer() as reviewer,
        serving(
            tmp_path_factory.mktemp("server"),
            *model.arguments,
            *reviewer.arguments,
            "--review-timeout",
            "120",
        ) as address,
    ):
        yield model, reviewer, address


@pytest.fixture
def scripted(stand_ins, visit):
    model, reviewer, address = stand_ins

    def open_site(*replies, **verdicts):
        model.script = list(replies)
        reviewer.scripts = {name: [verdicts.get(name, 0.05)] for name in reviewer.scripts}
        return visit(address)

    return open_site


def test_steps_show_as_they_happen_and_the_answer_is_verified(scripted):
    seen = threading.Event()
    prose = "There are 22 products. <b>Bold</b> ![chart](/planted.png)"
    visitor = scripted(PRODUCTS, prose, intent=lambda body: 0.05 if seen.wait(100) else 1)
    visitor.send("How many products are there?")
    steps = visitor.page.locator(".steps li")
    try:
        expect(steps.last).to_have_text("Checking that the query fits the question")
        visitor.page.reload()
        expect(steps.first).to_have_text("Checking that the question is clear")
        visitor.choose_file("late.csv", "a,b\n1,2\n")
        expect(visitor.button("Remove late.csv")).to_be_visible()
        visitor.page.get_by_role("link", name="How many products").click()
    finally:
        seen.set()
    expect(visitor.turns.locator(".badge")).to_have_text("Verified")
    expect(visitor.turns.get_by_text("stand-in-reviewer passed", exact=True)).to_have_count(3)
    expect(visitor.turns.locator(".sentence")).to_have_text(prose)
    expect(visitor.turns.locator("img, .sentence b")).to_have_count(0)


def test_a_reviewer_that_is_down_is_never_shown_as_passed(scripted):
    down = Http(503, {"error": "down"})
    visitor = scripted(PRODUCTS, "There are 22 products.", clarity=down, intent=down, grounding=down)
    turn = visitor.ask("How many products are there?")
    expect(turn.locator(".badge")).to_have_text("Checked")
    expect(turn.get_by_text("stand-in-reviewer gave no verdict")).to_have_count(3)
    expect(turn).not_to_contain_text("stand-in-reviewer passed")


def test_an_unverified_draft_stands_beside_its_rows_and_its_sql(scripted):
    visitor = scripted(PRODUCTS, "There are 22 products.", grounding=0.95)
    turn = visitor.ask("How many products are there?")
    expect(turn.locator(".badge")).to_have_text("Unverified draft")
    expect(turn.locator(".card")).to_have_css("border-top-style", "dashed")
    expect(turn.locator("[data-checkpoint=grounding]")).to_contain_text("stand-in-reviewer objected")
    expect(turn.locator("td").first).to_be_visible()
    expect(turn.locator("pre").first).to_be_visible()


def test_a_models_sql_waits_for_approval_and_can_be_followed_up(scripted, stand_ins):
    visitor = scripted(sql("SELECT COUNT(*) AS n FROM orders"), "There are 3,313 orders.", PRODUCTS, "22.")
    turn = visitor.ask("How many orders are there?")
    visitor.button("Approve").click()
    expect(turn.locator(".sentence")).to_have_text("There are 3,313 orders.")
    expect(turn.locator(".badge")).to_have_text("Verified")
    visitor.ask("And products?")
    assert "How many orders are there?" in str(stand_ins[0].requests[-1].body)
