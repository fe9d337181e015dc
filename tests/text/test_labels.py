import pytest

from askproof.text.labels import owner_of, rows_noun, source_words, spoken


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("UnitPrice", "unit price"),
        ("LOSS_AMT", "loss amount"),
        ("SDR_NAME", "SDR name"),
        ("FICO", "FICO"),
        ("AGE", "age"),
        ("PhD", "PhD"),
        ("DateofHire", "date of hire"),
        ("CostperUnit", "cost per unit"),
        ("ProofType", "proof type"),
        ("usage_kWh", "usage kWh"),
        ("CostNZD", "cost NZD"),
        ("Avg. Qty", "average quantity"),
        ("Receipt No", "receipt number"),
        ("yes_no", "yes no"),
        ("min_temp", "min temp"),
        ("plan_b", "plan B"),
        ("Größe", "Größe"),
        ("销售额", "销售额"),
    ],
)
def test_a_name_is_said_as_a_person_would(name, said):
    assert spoken(name) == said


def test_a_name_says_what_the_rows_are_only_if_they_are_those_things():
    assert rows_noun("vehicles_2021") == "vehicles"
    assert rows_noun("survey_wages") is None
    assert (source_words("members_long"), rows_noun("members_long")) == ("members", None)
    assert [owner_of(one) for one in ("vendor name", "full name", "city")] == ["vendor", "", "city"]
