"""`python -m benchmarks.analysis_accuracy FOLDER` measures what analyses find in public files.

It plants causes and spikes, counts claims on shuffled data, and holds out the end of each series from a forecast.
"""

import argparse
import os
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import combinations, product
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

import askproof
from askproof.analyses.predictors import seasonal_naive
from askproof.analyses.series import CYCLES

Tally = defaultdict[str, list[float]]


@dataclass(frozen=True)
class Table:
    """`rows` has an `amount`, a `hit` of 0 or 1, the `fields`, and perhaps a `day`."""

    rows: pd.DataFrame
    fields: list[str]


def _table(rows: pd.DataFrame, amount: Any, hit: Any, day: str | None, fields: str) -> Table:
    names = fields.split(",")
    kept = rows[names].astype(str).fillna("none").assign(amount=amount.astype(float), hit=hit.astype(int))
    return Table(kept.assign(day=pd.to_datetime(rows[day]).dt.normalize()) if day else kept, names)


def tables(folder: Path) -> Iterator[Table]:
    def read(name: str) -> pd.DataFrame:
        return pd.read_csv(folder / f"{name}.csv", on_bad_lines="skip")

    one = read("telco/telco")
    fields = "gender,Partner,InternetService,TechSupport,Contract,PaperlessBilling,PaymentMethod"
    yield _table(one, one.MonthlyCharges, one.Churn == "Yes", None, fields)
    one = read("hr/emp_attrition")
    fields = "BusinessTravel,Department,EducationField,Gender,MaritalStatus,OverTime"
    yield _table(one, one.MonthlyIncome, one.Attrition == "Yes", None, fields)
    one = read("hotel/hotel_bookings")
    fields = "hotel,meal,country,market_segment,customer_type,reserved_room_type"
    yield _table(one, one.average_daily_rate, one.is_canceled, "reservation_status_date", fields)
    one = pd.concat(
        pd.read_excel(folder / "supermarket/supermarket_sales.xlsx", None, engine="calamine").values()
    )
    yield _table(one, one.Total, one.Rating > 7, "Date", "City,Customer type,Gender,Product line,Payment")
    one = (
        read("northwind/order_details")
        .merge(read("northwind/orders"))
        .merge(read("northwind/products"), on="productID")
    )
    one = one.merge(read("northwind/categories"))
    fields = "categoryName,shipCountry,shipVia,employeeID"
    yield _table(one, one.unitPrice_x * one.quantity, one.discount > 0, "orderDate", fields)
    one = read("saas/ravenstack_subscriptions").merge(
        read("saas/ravenstack_accounts"), on="account_id", suffixes=("", "_")
    )
    fields = "plan_tier,billing_frequency,industry,country,referral_source"
    yield _table(one, one.mrr_amount, one.churn_flag, "start_date", fields)


def analyse(rows: pd.DataFrame, analysis: str, **request: Any) -> askproof.Outcome:
    with askproof.connect({"data": rows.reset_index(drop=True)}, today="2030-01-01") as analyst:
        outcome = analyst.run({"kind": "analysis", "analysis": analysis, **request})
    assert outcome.status == "ok", outcome
    return outcome


def _segment(table: Table, rows: pd.DataFrame, size: int, random: np.random.Generator) -> dict[str, str]:
    """One or two values that hold 8% to 40% of the rows, where neither alone marks nearly the same rows.

    Where no pair holds 8%, the largest pairs are taken. Each is drawn in proportion to its rows.
    """
    alone = {name: rows[name].value_counts(normalize=True) for name in table.fields}
    found = [
        (dict(zip(names, key, strict=True)), share)
        for names in combinations(table.fields, size)
        for key, share in rows[list(names)].value_counts(normalize=True).items()
        if share <= 0.4
        and (size == 1 or all(share <= 0.7 * alone[name][one] for name, one in zip(names, key, strict=True)))
    ]
    shares = np.array([share for _, share in found])
    shares[shares < (0.08 if shares.max() >= 0.08 else 0.75 * shares.max())] = 0
    return found[random.choice(len(found), p=shares / shares.sum())][0]


def _within(rows: pd.DataFrame, segment: dict[str, str]) -> Any:
    return np.all([rows[name] == value for name, value in segment.items()], axis=0)


def _leads(outcome: askproof.Outcome, segment: dict[str, str]) -> bool:
    first = outcome.rows[0] if outcome.rows else ["", ""]
    return sorted(zip(first[0].split(" / "), first[1].split(" / "), strict=False)) == sorted(segment.items())


def _months(table: Table, design: str, random: np.random.Generator) -> list[pd.DataFrame]:
    """The same rows with a tenth dropped from each month, or separate halves of the rows."""
    draws = random.random((2, len(table.rows)))
    kept = draws < 0.9 if design == "overlapping" else (draws[0] < 0.5, draws[0] >= 0.5)
    return [table.rows[one].copy() for one in kept]


def _change(before: pd.DataFrame, after: pd.DataFrame, kind: str) -> askproof.Outcome:
    # Each month has rows on its first and last day, so that both are whole.
    months = [
        rows.assign(day=pd.Timestamp(start) + pd.to_timedelta(np.arange(len(rows)) % 31, "D"))
        for rows, start in ((before, "2025-07-01"), (after, "2025-08-01"))
    ]
    metric, other = ("hit", "amount") if kind == "rate" else ("amount", "hit")
    aggregation = "avg" if kind in ("average", "rate") else "sum"
    rows = pd.concat(months).drop(columns=other)
    return analyse(rows, "change", period="2025-08", metric=metric, aggregation=aggregation)


def _plant(
    rows: pd.DataFrame, inside: Any, kind: str, random: np.random.Generator
) -> tuple[pd.DataFrame, float]:
    """The rows with the cause in them, and its size in standard errors of the segment's own change."""
    chosen = inside & (random.random(len(rows)) < 0.6)
    if kind == "volume":
        return rows[~chosen], chosen.sum() / np.sqrt(2 * inside.sum() - chosen.sum())
    name = "hit" if kind == "rate" else "amount"
    usual = rows[name][inside]
    if kind == "rate":
        rows.loc[chosen, name] = int(usual.mean() < 0.5)
    else:
        rows.loc[inside, name] *= random.choice([0.4, 2.0])
    moved = rows[name][inside]
    return rows, abs(moved.mean() - usual.mean()) / np.sqrt((moved.var() + usual.var()) / len(usual))


def planted(table: Table, random: np.random.Generator, tally: Tally, design: str = "separate") -> None:
    """A segment's amounts are scaled, or its rate is moved, or (as `volume`) it loses most of its rows."""
    for size, kind in product((1, 2), ("sum", "average", "rate", "volume")):
        before, after = _months(table, design, random)
        segment = _segment(table, before, size, random)
        after, errors = _plant(after, _within(after, segment), kind, random)
        found = _leads(_change(before, after, kind), segment)
        strength = "under 4" if errors < 4 else "4 to 6" if errors < 6 else "6 or more"
        names = [kind] if kind == "volume" else ["all", kind, f"{size} field", f"{strength} standard errors"]
        for name in names:
            tally[f"change ranks the cause first, {design} rows: {name}"].append(found)


def unplanted(table: Table, random: np.random.Generator, tally: Tally) -> None:
    for kind in ("sum", "average", "rate"):
        pattern = _change(*_months(table, "separate", random), kind).value["summary"]["pattern"]
        tally["change says that a segment stands out, with nothing planted"].append(pattern == "concentrated")


def shuffled(table: Table, random: np.random.Generator, tally: Tally) -> None:
    for name in ("amount", "hit"):
        rows = table.rows[table.fields].assign(**{name: random.permutation(table.rows[name])})
        tally["drivers claims one in shuffled data"].append(
            bool(analyse(rows, "drivers", metric=name, aggregation="avg").rows)
        )
    for size in (1, 2):
        segment = _segment(table, rows, size, random)
        raised = rows.assign(
            hit=np.where(_within(rows, segment) & (random.random(len(rows)) < 0.5), 1, rows.hit)
        )
        tally["drivers ranks a planted one first"].append(
            _leads(analyse(raised, "drivers", metric="hit"), segment)
        )


def redated(table: Table, random: np.random.Generator, tally: Tally) -> None:
    """Each row gets a random day. Then one day gets an excess, as one row or spread over many."""
    if "day" not in table.rows:
        return
    days = pd.date_range(table.rows.day.min(), table.rows.day.max())
    rows = table.rows[["amount"]].assign(day=random.choice(days, len(table.rows)))
    for request in (
        {"metric": "amount", "aggregation": "sum"},
        {"metric": "amount", "aggregation": "avg"},
        {"aggregation": "count"},
    ):
        for grain in ("day", "week"):
            outcome = analyse(rows, "anomalies", grain=grain, **request)
            more = dict(zip(outcome.value["tables"][1:], outcome.supporting, strict=True))
            single = len(more["single_rows"].rows) if "single_rows" in more else 0
            tally["anomalies claims one that it does not put down to a single row"].append(
                len(outcome.rows) > single
            )
            for name in ("all", f"{request['aggregation']} by {grain}"):
                tally[f"anomalies claims one in shuffled data: {name}"].append(bool(outcome.rows))
    excess, day = 2 * rows.groupby("day").amount.sum().max(), random.choice(days)
    for size in (1, 20):
        spike = pd.DataFrame({"day": [day] * size, "amount": excess / size})
        found = analyse(pd.concat([rows, spike]), "anomalies", grain="day", metric="amount").rows
        tally[f"anomalies finds twice the highest day, added as {size} rows"].append(
            bool(found) and found[0][0] == str(spike.day[0].date())
        )


def _series(folder: Path) -> Iterator[tuple[pd.Series, Any, int]]:
    for table in tables(folder):
        if "day" in table.rows:
            daily = table.rows.set_index("day").amount
            for figure in ("sum", "count"):
                yield daily.resample("D").agg(figure), "day", 14
                yield daily.resample("W-MON", closed="left", label="left").agg(figure)[1:-1], "week", 4
                yield daily.resample("MS").agg(figure)[1:-1], "month", 3
    weekly = pd.read_csv(folder / "marketing/dt_simulated_weekly.csv", index_col="DATE", parse_dates=True)
    for name in ("revenue", "competitor_sales_B", "newsletter", "search_S"):
        yield weekly[name], "week", 8
    for file, column, key in (
        ("worldbank/gdp", "Value", "Country Name"),
        ("co2/co2_by_nation", "Total", "Country"),
    ):
        yearly = (
            pd.read_csv(folder / f"{file}.csv").pivot_table(column, "Year", key).loc[1960:].dropna(axis=1)
        )
        for name in yearly.columns[:: len(yearly.columns) // 4]:
            yield yearly[name].set_axis(pd.to_datetime(yearly.index.astype(str), format="%Y")), "year", 3


def held_out(every: Iterable[tuple[pd.Series, Any, int]], tally: Tally) -> None:
    """From up to six starts in each series, the forecast is judged on periods that it never saw."""
    for series, grain, steps in every:
        errors = []
        for start in range(len(series) - steps, max(11, len(series) // 2), -steps)[:6]:
            past, actual = series[:start], series.to_numpy(float)[start : start + steps]
            rows = pd.DataFrame({"day": past.index, "amount": past.to_numpy(float)})
            ours = np.array(
                [
                    row[1:]
                    for row in analyse(rows, "forecast", metric="amount", grain=grain, horizon=steps).rows
                ]
            )
            naive = seasonal_naive(past.to_numpy(float), steps, CYCLES[grain])
            errors.append([np.abs(ours[:, 0] - actual).mean(), np.abs(naive - actual).mean()])
            tally["forecast: actuals within the 80% range"].extend(
                (ours[:, 1] <= actual) & (actual <= ours[:, 2])
            )
        if errors:
            ours, naive = np.mean(errors, axis=0)
            tally["forecast: error over that of seasonal naive"].append(ours / naive)
            tally[f"forecast: error over that of seasonal naive, by {grain}"].append(ours / naive)
            tally["forecast: series on which it is no worse"].append(ours <= naive)


PARTS: dict[str, Callable[[Table, np.random.Generator, Tally], None]] = {
    "separate": planted,
    "overlapping": partial(planted, design="overlapping"),
    "unplanted": unplanted,
    "shuffled": shuffled,
    "redated": redated,
}


def show(tally: Tally) -> None:
    for name, values in sorted(tally.items()):
        print(f"{name}: {np.mean(values):.1%} (of {len(values)})", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", choices=[*PARTS, "forecast"], default=[*PARTS, "forecast"])
    parser.add_argument("--trials", type=int, default=3)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    for part in given.only:
        random, tally = np.random.default_rng(given.seed), Tally(list)
        if part == "forecast":
            held_out(_series(given.folder), tally)
        else:
            for table, _ in product(tables(given.folder), range(given.trials)):
                PARTS[part](table, random, tally)
        show(tally)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["ASKPROOF_HOME"] = home
        main()
