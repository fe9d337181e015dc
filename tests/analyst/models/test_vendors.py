"""Each vendor's real client, against a loopback server in that vendor's protocol."""

import json

import pytest
from analyst.models.scripts import EAST, EAST_ANSWER, EAST_SQL, REGIONS, REGIONS_ANSWER, REGIONS_SQL
from stand_ins import call
from stand_ins.vendors import KEY, VENDORS, Azure, Bedrock, OpenAI

import askproof
from askproof.review.faults import FAULTS

NO_FAULT = json.dumps({key: 0.01 for faults in FAULTS.values() for key in faults})
each_vendor = pytest.mark.parametrize("kind", VENDORS, ids=lambda one: one.vendor)
pytestmark = pytest.mark.filterwarnings("error::UserWarning")


@pytest.fixture
def vendor(opened, monkeypatch):
    def start(kind, *script):
        server = opened(kind(*script))
        for name, value in server.variables.items():
            monkeypatch.setenv(name, value)
        return server

    return start


@each_vendor
def test_it_plans_with_tools_and_rewrites_its_answer(analyst, vendor, kind):
    wrong, cited = (
        call("answer", text="The total is 812."),
        "The total amount in the East region is {r1.total}.",
    )
    server = vendor(kind, [call("inspect_schema"), EAST_SQL], wrong, cited)
    outcome = analyst(model=server.model).ask(EAST)
    assert (outcome.error, outcome.answer, outcome.trust) == (None, EAST_ANSWER, "checked")
    assert (outcome.usage.requests, outcome.usage.input_tokens) == (3, 300)


@each_vendor
def test_it_carries_on_after_an_approval(analyst, vendor, kind):
    server = vendor(kind, REGIONS_SQL, REGIONS_ANSWER)
    waiting = analyst(model=server.model).ask(REGIONS)
    outcome = analyst(model=server.model).resume(waiting.approval.id)
    assert (outcome.error, outcome.answer) == (None, REGIONS_ANSWER)


@each_vendor
def test_it_reviews(analyst, vendor, kind):
    server = vendor(kind, NO_FAULT)
    outcome = analyst(reviewer=server.model, review_timeout=60).ask(REGIONS)
    assert (outcome.trust, len(server.requests)) == ("verified", 3), outcome.trust_reason


@each_vendor
def test_a_wrong_key_is_named_by_its_variable(analyst, vendor, kind, monkeypatch):
    server = vendor(kind, EAST_SQL)
    monkeypatch.setenv(kind.key_variable, "another-key")
    message = analyst(model=server.model).ask(EAST).error.message
    assert kind.key_variable in message
    assert "The key is not valid" in message


@each_vendor
def test_no_other_vendors_key_or_account_reaches_it(analyst, vendor, kind, monkeypatch):
    others = [one.key_variable for one in VENDORS] + ["OPENAI_ORG_ID"] * (kind is not OpenAI)
    for name in (*others, "AI_GATEWAY_API_KEY", "ASKPROOF_MODEL_API_KEY"):
        monkeypatch.setenv(name, "not-for-it")
    server = vendor(kind, EAST_SQL, EAST_ANSWER)
    assert analyst(model=server.model).ask(EAST).rows == [[300]]
    assert "not-for-it" not in repr(server.requests)


@each_vendor
def test_a_server_that_is_down_is_said_to_be(analyst, vendor, kind, monkeypatch):
    monkeypatch.setenv("AWS_MAX_ATTEMPTS", "1")
    server = vendor(kind, "")
    server.close()
    assert "cannot be reached" in analyst(model=server.model).ask(EAST).error.message


@pytest.mark.parametrize("name", ["openai", "anthropic", "google", "azure", "openrouter"])
def test_a_missing_key_is_refused_at_once(analyst, name):
    with pytest.raises(askproof.ConfigError, match=f"{name.upper()}\\w*_API_KEY"):
        analyst(model=f"{name}:some-model")


def test_openai_is_asked_not_to_keep_the_request(analyst, vendor):
    server = vendor(OpenAI, EAST_SQL, EAST_ANSWER)
    analyst(model=server.model).ask(EAST)
    assert [(one.path, one.body["store"]) for one in server.requests] == [("/v1/responses", False)] * 2


def test_azure_takes_the_url_that_its_portal_shows(analyst, vendor):
    server = vendor(Azure, EAST_SQL, EAST_ANSWER)
    url = f"{server.address}/openai/deployments/prod-chat/chat/completions?api-version=2025-04-01-preview"
    assert analyst(model=server.model, model_url=url).ask(EAST).answer == EAST_ANSWER
    assert all(one.path.endswith("?api-version=2025-04-01-preview") for one in server.requests)


def test_bedrock_needs_a_region(analyst, monkeypatch, tmp_path):
    monkeypatch.setenv("AWS_CONFIG_FILE", str(tmp_path / "none"))
    for name in ("AWS_REGION", "AWS_DEFAULT_REGION", "AWS_PROFILE"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(askproof.ConfigError, match="AWS_REGION"):
        analyst(model="bedrock:some-model")


def test_a_server_known_only_by_its_url_is_not_sent_again_what_it_refuses(analyst, opened, monkeypatch):
    planner, reviewer = opened(OpenAI(EAST_SQL, EAST_ANSWER)), opened(OpenAI(NO_FAULT, name="claude"))
    monkeypatch.setenv("ASKPROOF_MODEL_API_KEY", KEY)
    monkeypatch.setenv("ASKPROOF_REVIEWER_API_KEY", KEY)
    outcome = analyst(planner, **reviewer.as_reviewer, review_timeout=60).ask(EAST)
    assert (outcome.answer, outcome.trust) == (EAST_ANSWER, "verified")
    assert planner.requests[-1].path == "/v1/responses"


def test_a_model_cannot_review_itself_by_another_route(analyst, vendor, monkeypatch):
    monkeypatch.setenv("AI_GATEWAY_API_KEY", KEY)
    with pytest.raises(askproof.ConfigError, match="own work"):
        analyst(model=vendor(Bedrock, "").model, reviewer="anthropic/claude-opus-4.7")
