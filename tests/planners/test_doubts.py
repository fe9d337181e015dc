"""Readings that would give a plausible but wrong answer."""

import sqlite3
from contextlib import closing

import pytest

import askproof


@pytest.fixture
def club(tmp_path):
    path = tmp_path / "club.sqlite"
    with closing(sqlite3.connect(path)) as database:
        database.executescript("""
            CREATE TABLE teams (id INTEGER PRIMARY KEY, name TEXT);
            CREATE TABLE members (
                id INTEGER PRIMARY KEY, name TEXT, home_state TEXT, age INTEGER, team_id INTEGER REFERENCES teams
            );
            CREATE TABLE lockers (member_id INTEGER PRIMARY KEY REFERENCES members, shelf INTEGER);
            INSERT INTO teams VALUES (1, 'State'), (2, 'Harbour');
            INSERT INTO members VALUES (1, 'Ada', 'Ohio', 30, 1), (2, 'Bo', 'Ohio', 41, 2), (3, 'Cy', 'Utah', 25, 2);
            INSERT INTO lockers VALUES (1, 7), (2, 8), (3, 9);
        """)
    with askproof.connect(path) as analyst:
        yield analyst


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("Which member has the most lockers?", "only one"),
        ("members with age above 30 and age below 30", "No one row can meet both"),
    ],
)
def test_declines(club, question, cause):
    outcome = club.ask(question)
    assert outcome.status == "needs_clarification"
    assert cause in outcome.model_dump_json()


def test_a_word_of_a_field_is_not_a_value_of_another_table(club):
    outcome = club.ask("How many members are from the Ohio state?")
    assert outcome.status == "needs_clarification" or outcome.rows == [[2]]


def test_an_inner_ranking_is_restated(club):
    outcome = club.ask("What is the average age of members in the team with the most members?")
    assert outcome.rows == [[33]]
    assert "with the highest number of members" in outcome.assumptions[0]
