"""Tables of things by period, and books of account: what only their rows show."""

import random

import pytest

STATES = {"Ohio": 9000, "Utah": 2000, "Iowa": 3000}
YEARS = range(1990, 1996)


def csv(header, rows):
    return "\n".join([header, *(",".join(map(str, row)) for row in rows)]) + "\n"


def figure(outcome):
    assert outcome.status == "ok", outcome.question or outcome.error
    return float(outcome.rows[0][-1])


def diseases(states=STATES, years=YEARS):
    rows = (
        (disease, state, year, (size + year * len(disease)) % 97, size + 7 * (year - 1990))
        for disease in ("Measles", "Mumps", "Rubella B")
        for state, size in states.items()
        for year in years
    )
    return csv("disease,state,year,cases,population", rows)


def total(field, **equal):
    tests = [{"column": name, "value": value} for name, value in equal.items()]
    rule = {"filter": {"conditions": tests}} if tests else {}
    return {"metric": field, "aggregation": "sum", "apply_facts": True, **rule}


def test_a_population_counts_once_for_its_state_and_year(connect):
    analyst = connect("reports", diseases())
    outcome = analyst.ask("population of Ohio in 1991")
    assert figure(outcome) == 9007
    assert analyst.replay(outcome.receipt.model_dump(mode="json")).replay.matches
    assert figure(analyst.run(total("population", year=1990))) == 14000
    assert figure(analyst.run(total("population"))) == 14105
    assert "repeated" not in analyst.run(total("population", year=1990, disease="Mumps")).answer


def test_it_is_found_where_the_first_rows_are_all_of_one_disease(connect):
    states = {f"State {at}": 1000 * at for at in range(1, 61)}
    analyst = connect("reports", diseases(states, range(1990, 2030)))
    assert figure(analyst.run(total("population", year=1990, state="State 9"))) == 9000


def test_sql_that_repeats_it_is_asked_back(connect):
    analyst = connect("reports", diseases())
    back = analyst.run({"kind": "sql", "sql": "SELECT sum(population) FROM reports WHERE year = 1990"})
    assert figure(analyst.run({"kind": "sql", "sql": back.candidates[0]})) == 14000


def test_a_suggested_parent_of_two_fields_is_settled_by_a_clause(connect):
    analyst = connect("reports", diseases().replace("population", "budget"))
    back = analyst.ask("total budget in 1990")
    assert back.candidates[0].endswith("once per state and year")
    assert [figure(analyst.ask(one)) for one in back.candidates] == [14000, 42000]


def quarters(header, values):
    rows = (
        (2020 + at // 4, f"Q{at % 4 + 1}", county, *values(size, at))
        for at in range(16)
        for county, size in (("Alder", 400), ("Benton", 170), ("Clay", 950))
    )
    return csv(f"year,quarter,county,{header}", rows)


def test_what_builds_up_is_suggested_as_a_snapshot_and_so_is_what_hardly_moves_beside_it(connect):
    text = quarters("electric,diesel", lambda size, at: (size + at * at + 9 * at, 90 * size - 31 * at))
    analyst = connect("vehicles", text)
    assert figure(analyst.ask(analyst.ask("total electric").candidates[0])) == 1520 + 3 * 360
    assert "snapshot" in analyst.ask("total diesel").question


@pytest.mark.parametrize("name", ["sales", "new_chargers", "orders", "visitors", "Fees ($)", "target"])
def test_a_flow_may_grow_in_every_period(connect, name):
    analyst = connect("results", quarters(name, lambda size, at: (size + at * at + 9 * at,)))
    assert "snapshot" not in analyst.run(total(name)).answer


def test_growth_with_ups_and_downs_is_no_stock(connect):
    noise = random.Random(1).uniform
    analyst = connect(
        "results", quarters("widgets", lambda size, at: (int(size * 1.04**at * noise(0.9, 1.1)),))
    )
    assert analyst.ask("total widgets").status == "ok"


def journal(numbers):
    rows = (
        (f"JE{at}", line, f"2024-01-{at + 1:02}", 5 * at + line) for at in range(6) for line in numbers(at)
    )
    return csv("entry_id,line_no,posted,debit", rows)


def test_line_numbers_that_restart_make_rows_the_lines_of_an_entry(connect):
    analyst = connect("journal", journal(lambda at: (1, 2)))
    assert analyst.run({"aggregation": "count", "apply_facts": True}).answer.startswith("There are 6 entries")
    assert figure(analyst.run({"metrics": [{"name": "lines", "aggregation": "count"}]})) == 12
    running_on = connect("journal", journal(lambda at: (2 * at, 2 * at + 1)))
    assert figure(running_on.run({"aggregation": "count"})) == 12


@pytest.mark.parametrize(
    ("name", "header"),
    [
        ("opex", "Team,Kind"),
        ("operating_budget", "Team,Kind"),
        ("data", "Cost Centre,Kind"),
        ("data", "Team,Scenario"),
    ],
)
def test_amounts_of_a_budget_are_no_revenue(connect, name, header):
    analyst = connect(name, f"{header},Amount\nIT,Actual,5\nHR,Actual,7\n")
    assert analyst.ask("total revenue").status == "needs_clarification"
