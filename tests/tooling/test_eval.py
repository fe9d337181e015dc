import json

import pytest
from typer.testing import CliRunner

from askproof.interfaces.cli import build_app

SALES = "region,amount,day\nEast,10.5,2025-01-05\nWest,7,2025-02-05\nNorth,7,2025-02-06\nEast,1,2025-02-07\n"
BY_REGION = "SELECT sum(amount), region FROM shop GROUP BY region"


def run(folder, cases, *options):
    (folder / "shop.csv").write_text(SALES)
    lines = (one if isinstance(one, str) else json.dumps({"db": "shop"} | one) for one in cases)
    (folder / "cases.jsonl").write_text("\n".join(lines))
    return CliRunner().invoke(build_app(["eval"]), ["eval", str(folder / "cases.jsonl"), *options])


@pytest.mark.parametrize(
    ("question", "gold", "verdict"),
    [
        ("amount by region", BY_REGION, "right"),
        ("amount by region", f"{BY_REGION} ORDER BY 1 DESC, 2 DESC LIMIT 1", "silently_wrong"),
        ("amount by region", f"{BY_REGION} ORDER BY 1", "silently_wrong"),
        ("amount by region", "SELECT region, max(amount) FROM shop GROUP BY 1", "silently_wrong"),
        (
            "top 2 regions by amount",
            "SELECT region FROM shop GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 2",
            "right",
        ),
        ("average amount", "SELECT round(avg(amount), 2) FROM shop", "right"),
        ("average amount", "SELECT round(avg(amount)) FROM shop", "silently_wrong"),
        ("amount by month", "SELECT strftime(day, '%Y-%m'), sum(amount) FROM shop GROUP BY 1", "right"),
        ("amount by weather", BY_REGION, "declined"),
        ("amount by region", "SELECT nothing FROM shop", "unscored"),
        ("total amount", None, "silently_wrong"),
    ],
)
def test_verdicts(tmp_path, question, gold, verdict):
    result = run(tmp_path, [{"question": question, "gold_sql": gold}], "--json")
    assert json.loads(result.stdout)["cases"][0]["verdict"] == verdict


def test_the_summary_counts_each_kind(tmp_path):
    cases = [{"question": "amount by region", "gold_sql": BY_REGION}, {"question": "who won the cup"}]
    result = run(tmp_path, cases)
    assert result.exit_code == 0
    assert all(part in result.stdout for part in ("1 answerable", "1 unanswerable", "Time:", "Tokens:"))


@pytest.mark.parametrize(
    ("case", "message"),
    [
        ("{oops", "line 1"),
        ({"gold_sql": "SELECT 1"}, "question"),
        ({"question": "x", "db": "gone"}, "--databases"),
    ],
)
def test_a_bad_file_is_explained(tmp_path, case, message):
    result = run(tmp_path, [case])
    assert result.exit_code == 1
    assert message in result.stderr
