import random
import subprocess
import sys

import pytest
from cn2an import an2cn

from askproof.text.numbers import find_numbers
from askproof.text.quantities import find_quantities


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("twenty-five", 25),
        ("Twenty five", 25),
        ("seventy", 70),
        ("one hundred and five", 105),
        ("a million", 10**6),
        ("two hundred thousand", 200_000),
        ("two million three hundred thousand", 2_300_000),
        ("one point five million", 1_500_000),
        ("two dozen", 24),
        ("1,200.5", 1200.5),
        ("2.5k", 2500),
        ("-3 million", -3_000_000),
        ("一万五", 15_000),
        ("一万零五", 10_005),
        ("两千三", 2300),
        ("一亿五", 150_000_000),
        ("1万5", 15_000),
        ("3.5万", 35_000),
        ("1亿2000万", 120_000_000),
    ],
)
@pytest.mark.parametrize("find", [find_numbers, find_quantities])
def test_questions_and_prose_read_a_number_alike(find, written, value):
    text = f"orders of {written} in all" if written.isascii() else f"金额为{written}的订单"
    assert [(text[one.start : one.end], one.value) for one in find(text)] == [(written, value)]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("between twenty and five", [20, 5]),
        ("from one hundred and two hundred", [100, 200]),
        ("between two hundred and three thousand", [200, 3000]),
        ("between one hundred and five and two hundred", [105, 200]),
    ],
)
@pytest.mark.parametrize("find", [find_numbers, find_quantities])
def test_and_can_separate_two_numbers(find, text, values):
    assert [one.value for one in find(text)] == values


def test_any_chinese_numeral_is_read_back():
    draw = random.Random(1)
    for value in (draw.randrange(2, 10 ** draw.randint(1, 9)) for _ in range(200)):
        text = f"共{an2cn(value)}元"
        assert [one.value for one in find_numbers(text) + find_quantities(text)] == [value, value], text


def test_marks_belong_to_their_number():
    text = "the twenty-first of 3rd, $2M, 5 euros, 12%, 百分之二十, 第三, a 30 second call, '7' this month"
    assert [
        (text[one.start : one.end], one.value, one.is_ordinal, one.is_percent, one.currency)
        for one in find_numbers(text)
    ] == [
        ("twenty-first", 21, True, False, None),
        ("3rd", 3, True, False, None),
        ("$2M", 2_000_000, False, False, "$"),
        ("5 euros", 5, False, False, "euros"),
        ("12%", 12, False, True, None),
        ("百分之二十", 20, False, True, None),
        ("第三", 3, True, False, None),
        ("30", 30, False, False, None),
    ]


def test_prose_is_as_exact_as_its_last_digit():
    spoken, scaled = find_quantities("一万五, two million")
    assert spoken.fits(15_300)
    assert not spoken.fits(16_000)
    assert scaled.fits(2_300_000)


def test_simple_numbers_import_no_library():
    code = (
        "import sys; from askproof.text.numbers import find_numbers; find_numbers('top ten 前五 3万');"
        "sys.exit('cn2an' in sys.modules or 'text_to_num' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_leading_point_is_a_number_only_if_no_word_follows():
    assert [one.value for one in find_numbers("over .25 and .2mg")] == [0.25]
