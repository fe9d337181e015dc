"""A seeded shop for the tests of analyses."""

import random
from datetime import date, timedelta
from decimal import Decimal

import pyarrow as pa

import askproof

TODAY = "2025-07-10"


def shop(seed=0, orders=300, *, floats=False, change=lambda row: row):
    """Orders from January 2024 through June 2025. `change` may alter a line, or drop it."""
    draw = random.Random(seed)
    lines = []
    for order in range(orders):
        day = date(2024, 1, 1) + timedelta(order * 546 // (orders - 1))
        head = {"order_id": order, "day": day, "customer_id": draw.randrange(25)}
        head["region"] = draw.choice(["East", "West", "North", "South", None])
        head["channel"] = draw.choice(["web", "store", "phone"])
        for product in draw.sample(["tea", "jam", "oil", "rye", "fig"], draw.randint(1, 3)):
            amount = draw.uniform(5, 60) if floats else Decimal(draw.randrange(500, 6000)) / 100
            line = {"product": product, "quantity": draw.randint(1, 4), "amount": amount}
            lines.append(change(head | line | {"returned": draw.choice(["Yes", "No", "No"])}))
    table = pa.Table.from_pylist([line for line in lines if line])
    kind = pa.float64() if floats else pa.decimal128(12, 2)
    return table.set_column(7, "amount", table["amount"].cast(kind))


def connect(table, **options):
    return askproof.connect({"sales": table}, today=TODAY, **options)


def analyse(analyst, analysis, **request):
    outcome = analyst.run({"kind": "analysis", "analysis": analysis, **request})
    assert outcome.status == "ok", outcome.error or outcome.question
    return outcome


def records(outcome):
    return [
        dict(zip((one.name for one in outcome.columns), row, strict=True)) for row in outcome.whole_rows()
    ]


def daily(values, start=date(2024, 1, 1)):
    return pa.table({"day": [start + timedelta(at) for at in range(len(values))], "amount": values})
