"""Parses formatted numbers, such as `$1,234.50`: separators, signs, currencies and units."""

import re
import unicodedata
from dataclasses import dataclass

# Signs and digits of other keyboards, and the plain ones that they stand for.
OTHER_SIGNS = "０１２３４５６７８９．，－＋％（）−–\u00a0\u202f\u2009’"
PLAIN_SIGNS = "0123456789.,-+%()--   '"
_TO_PLAIN = str.maketrans(OTHER_SIGNS, PLAIN_SIGNS)

_CURRENCY_WORDS = (
    "USD EUR GBP JPY CNY RMB CHF CAD AUD NZD INR BRL MXN SEK NOK DKK PLN CZK HUF RUB TRY ZAR KRW SGD HKD "
    "AED SAR ILS THB IDR MYR NGN UAH TWD VND kr kr. zł Kč Ft Rs Rs. Rp руб руб. 元 円 원"
)
_UNIT_WORDS = (
    "kg g mg t lb lbs oz km m cm mm mi ft l ml h hrs min s ms pcs units days kWh m² m³ °C °F KB MB GB"
)
_CURRENCIES = frozenset(_CURRENCY_WORDS.split())
UNITS = frozenset(_UNIT_WORDS.split())
_SIGNS_OF_CODES = {"USD": "$", "US$": "$", "EUR": "€", "GBP": "£", "INR": "₹", "￥": "¥", "＄": "$"}

_NUMBER = re.compile(
    r"(?P<before>[^0-9]{0,8}?)(?P<body>(?:(?<!\w)[.,])?[0-9](?:[0-9.,' ]*[0-9])?)"
    r"(?P<exponent>[eE][+-]?[0-9]{1,3})?"
    r"(?P<after>[^0-9]{0,8})"
)
_SIGNS = {("", ""): "", ("+", ""): "+", ("-", ""): "-", ("", "-"): "-", ("(", ")"): "-"}
_BODIES = {
    mark: re.compile(
        rf"(?P<whole>[0-9]*|[1-9][0-9]{{0,2}}(?P<group>[{other}' ])[0-9]{{3}}(?:(?P=group)[0-9]{{3}})*"
        rf"|[1-9][0-9]?(?:,[0-9]{{2}})+,[0-9]{{3}})(?:[{mark}](?P<fraction>[0-9]+))?"
    )
    for mark, other in (".,", ",.")
}


@dataclass(frozen=True, slots=True)
class ParsedNumber:
    """One parsed cell. `digits` has the digits before and after each decimal mark that fits the text."""

    digits: dict[str, tuple[str, str]]
    sign: str
    unit: str
    exponent: bool

    @property
    def is_ambiguous(self) -> bool:
        return len(set(self.digits.values())) > 1

    @property
    def is_padded(self) -> bool:
        return any(len(whole) > 1 and whole[0] == "0" for whole, _ in self.digits.values())


def is_currency(unit: str) -> bool:
    if unit in _CURRENCIES or re.fullmatch(r"[A-Z]{1,2}\$", unit):
        return True
    return len(unit) == 1 and unicodedata.category(unit) == "Sc"


def currency_of(unit: str) -> str:
    """One spelling for each currency."""
    return _SIGNS_OF_CODES.get(unit, unit)


def parse_number(text: str) -> ParsedNumber | None:
    if "-" in (text[:1], text[-1:]) and is_currency(text.strip("- ")):
        text = text.replace("-", "0", 1)  # The accounting format writes zero as `$ -`.
    found = _NUMBER.fullmatch(text.translate(_TO_PLAIN)) if len(text) < 400 else None
    if not found:
        return None
    before, body, exponent, after = found.groups("")
    if re.fullmatch(r"[0-9]+E[0-9]+", body + exponent):
        return None  # 536E12 is a product code; programs write 5.36E14 or 536E+12.
    if after in (",-", ".-"):
        after = ""  # A price with no cents, not a negative one.
    sign = _SIGNS.get((re.sub(r"[^-+()]", "", before), re.sub(r"[^-+()]", "", after)))
    unit = _unit(before, after)
    digits = {
        mark: (re.sub("[^0-9]", "", parts["whole"]), parts["fraction"] or "")
        for mark, pattern in _BODIES.items()
        if (parts := pattern.fullmatch(body)) and not (mark == "," and "," in parts["whole"])
    }
    if sign is None or unit is None or not digits or (exponent and (unit or after)):
        return None
    return ParsedNumber(digits, sign, unit, bool(exponent))


def _unit(before: str, after: str) -> str | None:
    prefix, suffix = before.strip("-+( "), after.strip("-) ")
    if prefix and suffix:
        return currency_of(suffix) if prefix == "$" and suffix in _CURRENCIES else None
    # Letters that touch the digits from the left make a code, as in CAD100; so does one on the right.
    if prefix.isascii() and prefix.isupper() and prefix.isalpha() and before[-1] != " ":
        return None
    unit = prefix or suffix
    if is_currency(unit):
        return currency_of(unit)
    return unit if not unit or suffix == "%" or (suffix in UNITS and len(after) > 1) else None
