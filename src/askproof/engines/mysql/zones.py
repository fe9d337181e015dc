"""A time zone's offsets. MySQL knows zones by name only if someone has loaded its tables."""

from bisect import bisect_left
from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_DAY = 86_400
# From 1900 to 2100.
_DAYS = range(-25_567 * _DAY, 47_482 * _DAY, _DAY)


@cache
def offsets(name: str) -> tuple[list[int], list[int]]:
    """The Unix times at which the offset changes, and the offsets in seconds before, between and after them."""
    zone = ZoneInfo(name)

    def offset(second: int) -> int:
        return int(
            ((_EPOCH + timedelta(seconds=second)).astimezone(zone).utcoffset() or timedelta()).total_seconds()
        )

    changes, found = [], [offset(_DAYS[0])]
    for end in _DAYS[1:] if name != "UTC" else ():
        if (after := offset(end)) != found[-1]:
            seconds = range(end - _DAY, end + 1)
            changes.append(seconds[bisect_left(seconds, True, key=lambda one: offset(one) != found[-1])])
            found.append(after)
    return changes, found
