"""Whole numbers past 64 bits, and rates that Newton's method misses."""

import math
import random

import pytest

import askproof
from askproof.compute.core import finance


def stirling(n, k):
    return sum((-1) ** j * math.comb(k, j) * (k - j) ** n for j in range(k + 1)) // math.factorial(k)


@pytest.mark.parametrize(
    ("name", "args", "expected"),
    [
        ("math.lcm", [3037000507, 9111001503], math.lcm(3037000507, 9111001503)),
        ("math.lcm", [-(2**53) + 1, 2**53 - 2], math.lcm(2**53 - 1, 2**53 - 2)),
        ("math.gcd", [2**53 - 2, -(2**52) + 1], 2**52 - 1),
        ("special.comb", [100, 50, True], math.comb(100, 50)),
        ("special.perm", [100, 20, True], math.perm(100, 20)),
        ("special.factorial", [25, True], math.factorial(25)),
        ("special.factorial2", [45, True], math.prod(range(45, 0, -2))),
        ("special.factorialk", [70, 3, True], math.prod(range(70, 0, -3))),
        ("special.stirling2", [40, 12, True], stirling(40, 12)),
    ],
)
def test_whole_numbers_are_exact_past_64_bits(name, args, expected):
    with askproof.connect() as analyst:
        assert int(analyst.compute(*name.split("."), args).value) == expected


@pytest.mark.parametrize("size", [33, 34, 35, 36, 40])
def test_pascals_matrices_do_not_wrap_around(size):
    with askproof.connect(policy={"max_rows": 10_000}) as analyst:
        matrix, inverse = (
            [list(map(int, row)) for row in analyst.compute("linalg", name, [size]).value]
            for name in ("pascal", "invpascal")
        )
    assert matrix[-1][-1] == math.comb(2 * size - 2, size - 1)
    assert [sum(map(int.__mul__, matrix[-1], row)) for row in inverse] == [0] * (size - 1) + [1]


def test_the_rate_of_a_long_loan():
    assert finance.rate(480, -500, 150_000) == pytest.approx(0.00213687, abs=5e-9)


def test_the_rate_is_found_again_from_the_payment():
    rng = random.Random(1)
    for _ in range(300):
        rate, periods = rng.choice([-1, 1, 1]) * 10 ** rng.uniform(-4, -1.7), rng.choice([3, 60, 480, 600])
        at_start = rng.random() < 0.5
        payment = finance.pmt(rate, periods, 150_000, 0, at_start)
        assert finance.rate(periods, payment, 150_000, 0, at_start) == pytest.approx(rate, abs=1e-7)
