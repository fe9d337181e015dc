"""The demo: a small shop's year 2025, generated from a fixed seed on first use."""

import sqlite3
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from random import Random
from typing import TypeVar

from askproof.spec.errors import SourceError
from askproof.store.store import home

DEMO_CONFIG = Path(__file__).with_name("demo.yaml")
T = TypeVar("T")

_SCHEMA = """
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, region TEXT, segment TEXT, signup_date DATE);
CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT, category TEXT, price DECIMAL(10, 2));
CREATE TABLE orders (
    id INTEGER PRIMARY KEY,
    customer_id INTEGER REFERENCES customers (id),
    product_id INTEGER REFERENCES products (id),
    order_date DATE,
    quantity INTEGER,
    unit_price DECIMAL(10, 2),
    status TEXT,
    channel TEXT
);
"""
_FIRST_NAMES = (
    "Ada",
    "Bruno",
    "Chen",
    "Dalia",
    "Emeka",
    "Freya",
    "Gita",
    "Hugo",
    "Ines",
    "Jonas",
    "Keiko",
    "Luis",
)
_LAST_NAMES = ("Alvarez", "Berg", "Costa", "Dubois", "Eze", "Fischer", "Gupta", "Haddad", "Ito", "Jensen")
_PRICES_IN_CENTS = {
    "Electronics": {"Headphones": 8900, "Keyboard": 5450, "Monitor": 21900, "Webcam": 4299, "Speaker": 6500},
    "Home & Garden": {
        "Desk Lamp": 3450,
        "Kettle": 2999,
        "Planter": 1875,
        "Hose Reel": 4600,
        "Armchair": 18900,
    },
    "Clothing": {"Rain Jacket": 7900, "Wool Sweater": 5995, "Scarf": 1950, "Jeans": 4900},
    "Sports": {"Yoga Mat": 2450, "Running Shoes": 9500, "Tennis Racket": 11900, "Water Bottle": 1299},
    "Books": {"Cookbook": 2799, "Atlas": 3900, "Mystery Novel": 1199, "Field Guide": 1650},
}
_ORDERS_BY_MONTH = (7, 6, 7, 8, 8, 9, 8, 8, 9, 10, 13, 15)


def demo_database() -> Path:
    # A change to the data takes a new name, so that no stale copy is used.
    path = home() / "demo" / "shop-1.sqlite"
    if not path.exists():
        try:
            path.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.parent.mkdir(exist_ok=True)
            with tempfile.TemporaryDirectory(dir=path.parent) as folder:
                _generate(draft := Path(folder) / path.name)
                draft.replace(path)
        except (OSError, sqlite3.Error) as error:
            raise SourceError(
                f"Cannot write the demo to {path.parent} ({error}). Set ASKPROOF_HOME."
            ) from None
    return path


class _Dice:
    """Python keeps only `random()` the same from version to version."""

    def __init__(self) -> None:
        self._random = Random(2025).random

    def below(self, count: int) -> int:
        return int(self._random() * count)

    def pick(self, weights: dict[T, int]) -> T:
        options = [option for option, weight in weights.items() for _ in range(weight)]
        return options[self.below(len(options))]


def _generate(path: Path) -> None:
    dice = _Dice()
    customers = [
        (
            f"{first} {last}",
            dice.pick({"North": 3, "South": 2, "East": 3, "West": 4}),
            dice.pick({"Consumer": 6, "Small Business": 3, "Enterprise": 1}),
            str(date(2023, 1, 1) + timedelta(dice.below(730))),
        )
        for last in _LAST_NAMES
        for first in _FIRST_NAMES
    ]
    products = [
        (name, group, cents) for group, prices in _PRICES_IN_CENTS.items() for name, cents in prices.items()
    ]
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(_SCHEMA)
        database.executemany("INSERT INTO customers VALUES (NULL, ?, ?, ?, ?)", customers)
        database.executemany("INSERT INTO products VALUES (NULL, ?, ?, ? / 100.0)", products)
        orders = _orders(dice, len(customers), [cents for _, _, cents in products])
        database.executemany("INSERT INTO orders VALUES (NULL, ?, ?, ?, ?, ? / 100.0, ?, ?)", orders)


def _orders(dice: _Dice, customers: int, prices: Sequence[int]) -> Iterator[tuple[int | str, ...]]:
    for offset in range(365):
        day = date(2025, 1, 1) + timedelta(offset)
        for _ in range(_ORDERS_BY_MONTH[day.month - 1] - 2 + dice.below(5)):
            product = dice.below(len(prices))
            # Some customers buy often, and the last few never do.
            rank = min(dice.below(customers - 4), dice.below(customers - 4))
            yield (
                1 + rank * 37 % customers,
                1 + product,
                str(day),
                dice.pick({1: 10, 2: 5, 3: 3, 4: 1, 6: 1}),
                prices[product] * dice.pick({100: 7, 90: 2, 80: 1}) // 100,
                dice.pick({"completed": 42, "cancelled": 4, "refunded": 2, "pending": 2}),
                dice.pick({"web": 5, "store": 3, "app": 2}),
            )
