"""The sentence of a computation."""

import pytest

import askproof

PLOTS = {
    "plot_id": list(range(1, 9)),
    "soil": ["clay"] * 4 + ["sand"] * 4,
    "rain": [1, 2, 3, 4, 5, 6, 7, 8],
    "harvest": [11, 14, 13, 18, 21, 20, 26, 27],
    "pests": [9, 9, 7, 6, 6, 3, 2, 2],
    "stones": [3, 1, 4, 1, 5, 1, 2, 3],
}
CLEAR = " That is more than chance would explain. It shows an association, not a cause."


def pair(*fields, parameters=("x", "y")):
    return {"bindings": [{"parameters": parameters, "source": "plots", "fields": fields}]}


def harvest_on(soil, parameter):
    rule = {"conditions": [{"column": "soil", "value": soil}]}
    return {"parameter": parameter, "source": "plots", "field": "harvest", "filter": rule}


SOILS = {"bindings": [harvest_on("clay", "a"), harvest_on("sand", "b")]}


@pytest.fixture(scope="module")
def analyst():
    with askproof.connect({"plots": PLOTS}) as connected:
        yield connected


def run(analyst, name, inputs):
    module, function = name.split(".")
    return analyst.run({"kind": "computation", "module": module, "function": function} | inputs)


@pytest.mark.parametrize(
    ("name", "inputs", "sentence"),
    [
        (
            "correlation.pearson",
            pair("rain", "pests"),
            "Rain and pests have a strong negative correlation (r = -0.97, over 8 plots): "
            "they tend to move in opposite directions." + CLEAR,
        ),
        (
            "correlation.pearson",
            pair("rain", "stones"),
            "Rain and stones show no clear correlation (r = 0, over 8 plots). That could be chance.",
        ),
        (
            "regression.linear",
            pair("rain", "harvest"),
            "On the line of best fit, harvest changes by 2.33 for each unit of rain. "
            "The line accounts for 93.9% of the variation, over 8 plots." + CLEAR,
        ),
        (
            "hypothesis.t_test",
            SOILS,
            "On average, harvest for soil “clay” is 9.50 lower than harvest for soil “sand”." + CLEAR,
        ),
        (
            "hypothesis.anova",
            pair("harvest", "soil", parameters=("values", "groups")),
            "Differences by soil account for 74.1% of the variation in harvest." + CLEAR,
        ),
        (
            "experiments.ab_test",
            {"args": [10, 100, 12, 100]},
            "B converts at 12.0%, against 10.0% for A. A gap this size could be chance.",
        ),
        (
            "stats.median",
            {"bindings": [harvest_on("clay", "values")]},
            "The median of harvest for soil “clay” is 13.50.",
        ),
        ("finance.cagr", {"args": [100, 121, 2]}, "The compound annual growth rate is 10.00%."),
    ],
)
def test_a_common_function_is_answered_in_plain_words(analyst, name, inputs, sentence):
    outcome = run(analyst, name, inputs)
    assert outcome.answer == sentence
    assert outcome.figures
    assert all(one.cells and sentence[one.start :].startswith(one.text) for one in outcome.figures)


def test_a_one_sided_test_shows_its_call(analyst):
    outcome = run(analyst, "hypothesis.t_test", SOILS | {"kwargs": {"alternative": "greater"}})
    assert outcome.answer.startswith("hypothesis.t_test(")
    assert "chance" not in outcome.answer


@pytest.mark.parametrize(
    ("question", "words"),
    [("correlation between rain and harvest", "strong positive"), ("rain和harvest的相关性", "强正相关")],
)
def test_a_correlation_that_is_asked_for_passes_the_grounding_review(analyst, question, words):
    outcome = analyst.ask(question)
    assert words in outcome.answer
    assert outcome.trust == "checked"
    assert [cell.column for one in outcome.figures for cell in one.cells] == ["r", "n"]
