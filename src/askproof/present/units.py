"""Units in the names of figures. A sentence says a unit once: in the name, or beside the number."""

import math
import re

from askproof.catalog.facts.names import time_units
from askproof.catalog.facts.scales import scale_of
from askproof.spec.display import SYMBOLS, is_scaled, split_unit
from askproof.text.labels import one_of, plural
from askproof.text.words import words

CHINESE_SCALES = {"thousand": "千", "million": "百万", "billion": "十亿"}
_CURRENCY = re.compile(r"(?i) (in )?[(\[]?(usd|eur|gbp|[$€£])[)\]]?$")
_MONEY = r"(?:usd|eur|gbp|[$€£¥₹])"
_TIMES = r"['’]?(?:[01,]*000s?|[kmb]|mm|[mb]n|(?:thousand|[mb]illion|cent)s?|pence)"
_SCALE = re.compile(rf"(?i),? [(\[]?(?:in )?(?:{_MONEY} ?)?(?:in )?{_TIMES}(?: ?{_MONEY})?[)\]]?$")
_BRACKETED = re.compile(r"(.+) [(\[](?:in )?(\w+)[)\]]")
# These are lengths of time with or without their unit. "Overtime hours" and "sick days" are not.
_LENGTH = re.compile(
    r"(.*\b(?:time|runtime|duration|length|terms?|tenure|wait|delay|age|stay|latency)) (?:in )?(\w+)"
)


def _time_unit(word: str) -> tuple[str, float] | None:
    """A unit's singular name and its seconds."""
    return time_units().get(word.lower()) or time_units().get(one_of(word.lower()))


def _is_spelling(word: str, unit: str) -> bool:
    found = _time_unit(word)
    return word == unit or (found is not None and plural(found[0]) == unit and word != found[0])


def says_unit(name: str, unit: str) -> bool:
    return any(_is_spelling(word.strip("()[]"), unit) for word in name.split())


def without_unit(name: str, unit: str) -> str:
    """The name of a figure that carries its own unit: "wait" for "wait mins"."""
    if is_scaled(unit):
        return _without_scale(name)
    if unit in SYMBOLS:
        return _CURRENCY.sub("", name)
    found = _BRACKETED.fullmatch(name) or _LENGTH.fullmatch(name)
    return found[1] if found and _is_spelling(found[2], unit) else name


def _without_scale(name: str) -> str:
    """The number has the scale beside it, so `sales ($000)` would say it twice. Tonnes must stay."""
    found = _SCALE.search(name)
    is_scale = found and scale_of(name)[0] != 1 and scale_of(name[: found.start()])[0] == 1
    return name[: found.start()] if found and is_scale else name


def with_unit(name: str, unit: str) -> str:
    """The name of a figure whose number is not shown."""
    if scale := split_unit(unit)[0]:
        return f"{name} in {scale}s" if scale_of(name)[0] == 1 else name
    return name + f" in {unit}" * ((unit.endswith("s") or unit == "pence") and not says_unit(name, unit))


def converted(name: str, unit: str, divisor: float, given: str) -> tuple[str, str] | None:
    """The name and unit of a length of time divided by `divisor`, if it is `given` the name of that unit."""
    wanted = next(
        (found for one in words(given)[::-1] if one[-1] == "s" and (found := _time_unit(one))), None
    )
    if wanted is None:
        return None
    if unit:
        held = _time_unit(unit)
        if held is None or not math.isclose(held[1] * divisor, wanted[1]):
            return None
    elif divisor not in (60, 3600) or wanted[0] not in ("minute", "hour") or divisor > wanted[1]:
        return None
    to, bracketed = plural(wanted[0]), _BRACKETED.fullmatch(name)
    if bracketed and (bracketed[2] == "s" or _time_unit(bracketed[2])):
        name = bracketed[1]
    return " ".join(to if unit and _is_spelling(one, unit) else one for one in name.split()), to
