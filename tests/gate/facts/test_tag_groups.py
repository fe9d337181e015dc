"""Grouping by the tags in a list gives what filtering by each tag gives."""

import random
from statistics import median

import pytest

import askproof

GENRES = ["Drama", "Comedy", "War", "Docudrama"]
BY_GENRE = {"source_name": "films", "group_by": "genres", "apply_facts": True}
GROSS = {"name": "total", "metric": "gross", "aggregation": "sum"}


@pytest.fixture
def films():
    draw = random.Random(0)
    return [(at, draw.choices(GENRES, k=draw.randint(0, 3)), draw.randint(1, 999) / 8) for at in range(1, 80)]


@pytest.fixture
def analyst(tmp_path, films):
    lines = (f"{at},{'; '.join(genres)},{gross},{at % 2 + 2020}\n" for at, genres, gross in films)
    (tmp_path / "films.csv").write_text("film_id,genres,gross,year\n" + "".join(lines))
    (tmp_path / "reviews.csv").write_text(
        "film_id,stars\n" + "".join(f"{at},3\n{at},{at % 5}\n" for at, _, _ in films)
    )
    with askproof.connect(
        tmp_path / "films.csv", tmp_path / "reviews.csv", approve=lambda _: True
    ) as analyst:
        yield analyst


def grosses(films):
    return {
        tag: [gross for _, genres, gross in films if tag in (genres or [None])] for tag in (*GENRES, None)
    }


def test_each_row_counts_once_under_each_of_its_tags(analyst, films):
    middle, share = {"metric": "gross", "aggregation": "median"}, GROSS | {"name": "share", "window": "share"}
    outcome = analyst.run(BY_GENRE | {"metrics": [GROSS, middle, share]})
    whole = sum(gross for _, _, gross in films)
    expected = {tag: [sum(one), median(one), sum(one) / whole] for tag, one in grosses(films).items()}
    assert {tag: figures for tag, *figures in outcome.rows} == expected
    assert "overlap" in outcome.answer
    assert analyst.replay(outcome).replay.differences == ()


def test_a_question_ranks_tags_and_its_sql_gives_the_same(analyst, films):
    outcome = analyst.ask("top 2 genres by total gross")
    totals = sorted(([tag, sum(one)] for tag, one in grosses(films).items() if tag), key=lambda row: -row[1])
    assert outcome.rows == totals[:2]
    assert analyst.run({"kind": "sql", "sql": outcome.sql}).rows == totals[:2]


def test_tags_are_counted_and_listed(analyst):
    assert analyst.ask("how many different genres are there?").rows == [[len(GENRES)]]
    listed = analyst.run(
        {"source_name": "films", "fields": ["genres"], "distinct": True, "apply_facts": True}
    )
    assert {tag for (tag,) in listed.rows} == {*GENRES, None}


def test_a_filter_on_the_tags_keeps_only_those_groups(analyst, films):
    rule = {"conditions": [{"column": "genres", "op": "in", "values": ["Drama", "War"]}]}
    outcome = analyst.run(BY_GENRE | {"metrics": [GROSS], "filter": rule})
    assert dict(outcome.rows) == {tag: sum(grosses(films)[tag]) for tag in ("Drama", "War")}


def test_tags_work_across_a_join_either_way(analyst, films):
    sizes = {tag: len(one) for tag, one in grosses(films).items()}
    reviews = {
        "source_name": "reviews",
        "aggregation": "count",
        "group_by": "films.genres",
        "apply_facts": True,
    }
    assert dict(analyst.run(reviews).rows) == {tag: 2 * size for tag, size in sizes.items()}
    rule = {"conditions": [{"column": "reviews.stars", "op": "gte", "value": 0}]}
    assert dict(analyst.run(BY_GENRE | {"aggregation": "count", "filter": rule}).rows) == sizes


def test_a_program_and_an_analysis_get_whole_lists(analyst, films):
    outcome = analyst.run({"source_name": "films", "group_by": "genres", "aggregation": "count"})
    assert sum(count for _, count in outcome.rows) == len(films)
    assert "whole list" in outcome.answer
    request = {"source_name": "films", "metric": "gross", "aggregation": "sum", "group_by": "genres"}
    change = analyst.run(request | {"kind": "analysis", "analysis": "change", "period": "2021"})
    assert sum(row[4] for row in change.rows) == change.value["summary"]["change"]
