"""The cases in data files, scored by their results."""

from collections import Counter
from pathlib import Path

import askproof
from askproof.tooling.evaluate import evaluate, read_cases

CASES = Path(__file__).with_name("cases")


def scores(path, *folders):
    def connect(database, today):
        return askproof.connect(*filter(None, [database]), demo=database is None, today=today)

    return list(evaluate(read_cases(path), folders, connect))


def check(scored, may_decline=0):
    wrong = [one for one in scored if one.verdict not in ("right", "declined")]
    declined = [one for one in scored if one.verdict == "declined" and one.case.gold_sql]
    assert [(one.case.question, one.detail) for one in wrong] == []
    assert len(declined) <= may_decline, [(one.case.question, one.detail) for one in declined]


def test_demo():
    check(scores(CASES / "demo.jsonl"))


def test_office_files(office):
    check(scores(CASES / "office.jsonl", office))


def test_business_databases(shared_data):
    check(scores(CASES / "business.jsonl", shared_data / "business"), may_decline=4)


def test_spider(shared_data):
    spider = shared_data / "spider"
    dev = Counter(one.verdict for one in scores(spider / "dev.jsonl", spider / "db"))
    assert dev["right"] >= 0.45 * dev.total()
    assert dev["right"] >= 0.86 * (dev["right"] + dev["flagged"] + dev["silently_wrong"])
    unanswerable = Counter(one.verdict for one in scores(spider / "unanswerable.jsonl", spider / "db"))
    assert unanswerable["declined"] >= 0.97 * unanswerable.total()
