import random
from decimal import Decimal

from askproof.spec.display import show_amount, show_formatted


def test_a_float_is_rounded_as_its_shortest_spelling_is():
    draw = random.Random(0)
    halves = [
        float(f"{draw.randrange(10**size)}.{draw.randrange(100):02}5")
        for size in range(14)
        for _ in range(99)
    ]
    others = [draw.uniform(1, 10) * 10**size for size in range(14) for _ in range(99)]
    for number in (*halves, *others, 1.999, 3.0):
        for signed in (number, -number) if number >= 1 else ():
            expected = show_formatted(signed, "#,##0.00" if signed % 1 else "#,##0")
            assert show_amount(signed) == show_amount(Decimal(repr(signed))) == expected
