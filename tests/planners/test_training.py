"""From a set's SQL to fitted weights, on a set small enough to check by hand."""

from datetime import date
from decimal import Decimal
from math import inf

import pytest

from scripts.training.build import build, build_all
from scripts.training.fit import examples, fit, gives, read_cases, write

SET = """-- today: 2024-06-30
CREATE TABLE _days AS SELECT i FROM range(1, 7) t(i);
CREATE TABLE repairs AS SELECT ['Ash', 'Elm'][1 + i % 2] AS depot, i * i AS hours, 10 * i AS cost FROM _days;
--? hours by depot
SELECT avg(hours) FROM repairs GROUP BY depot
--? which depot has the highest cost
/*first*/ SELECT depot FROM repairs GROUP BY 1 ORDER BY sum(cost) DESC
--? total cost >> only Ash
SELECT sum(cost) FROM repairs WHERE depot = 'Ash'
--? cost by weather
--? total mileage
SELECT sum(mileage) FROM repairs
"""


@pytest.fixture
def sets(tmp_path):
    """Five copies, since a sign must be seen on that many data sets."""
    (folder := tmp_path / "sets").mkdir()
    for name in "abcde":
        (folder / f"{name}.sql").write_text(SET)
    return folder


def test_a_set_is_built_into_files_and_labelled_questions(sets, tmp_path):
    (failure,) = build(sets / "a.sql", tmp_path)
    assert failure.startswith("a: total mileage: ")
    assert {one.name for one in (tmp_path / "a").iterdir()} == {"repairs.csv", "questions.jsonl"}
    by_depot, highest, follow_up, unanswerable = read_cases(tmp_path / "a")
    assert sorted(by_depot["gold"][0]["rows"]) == [[35 / 3], [56 / 3]]
    assert (highest["gold"][0]["rows"], highest["gold"][0]["match"]) == ([["Ash"]], "first")
    assert (follow_up["history"], follow_up["question"]) == (["total cost"], "only Ash")
    assert unanswerable["gold"] == []


@pytest.mark.parametrize("figure", ["sum", "avg"])
def test_the_fit_ranks_first_the_reading_that_the_labels_mean(sets, tmp_path, figure):
    for path in sets.iterdir():
        path.write_text(SET.replace("avg(", f"{figure}("))
    folders = build_all([sets], tmp_path / "built")
    found = [one for folder in folders for one in examples(folder, read_cases(folder))]
    write(fit(found), tmp_path / "weights.tsv")
    lines = (line.split("\t") for line in (tmp_path / "weights.tsv").read_text().splitlines())
    weights = {sign: float(weight) for weight, sign in lines}

    contested = [one for one in found if set(one.right) == {True, False}]
    assert "hours by depot" in {one.question for one in contested}
    for one in contested:
        best = {True: -inf, False: -inf}
        for signs, is_right in zip(one.signs, one.right, strict=True):
            best[is_right] = max(best[is_right], sum(weights.get(sign, 0) for sign in signs))
        assert best[True] > best[False], one.question


def test_a_result_matches_a_gold_that_keeps_decimals_and_moments_as_text():
    rows = [[date(2024, 1, 1), Decimal("9.50")], [date(2024, 4, 1), Decimal("10.25")]]
    gold = [["2024-04-01T00:00:00", "10.25"], ["2024-01-01T00:00:00", "9.50"]]
    assert gives(rows, {"rows": gold})
    assert not gives(rows, {"rows": [gold[0], ["2024-01-01T00:00:00", "9.75"]]})
