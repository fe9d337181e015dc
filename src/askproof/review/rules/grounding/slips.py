"""How likely a writer is to put down one figure when another value is the true one."""

import math
from collections.abc import Iterator

from askproof.text.quantities import Quantity

# Most slips are within this much of the true value, in proportion.
_SPREAD = 0.3
_FARTHEST = 1.2
_MAX_DIGITS = 12


class Slip:
    def __init__(self, number: Quantity) -> None:
        self._size = abs(number.value)
        self._slack = number.slack
        self._units = (1, *number.divisors)
        # How much of the line of values rounds to the figure, in proportion.
        self.width = 0.15 if number.bound else max(2 * number.slack / self._size, 1e-12)
        self._mistyped = dict(self._variants()) if number.slack > 0 and not number.bound else {}

    def chance(self, value: float) -> float:
        """That of this very figure, given the value. It is 0 only if the two are far apart."""
        return max(self._chance(abs(value) / unit) for unit in self._units)

    def _chance(self, size: float) -> float:
        if not self._size / 20 < size < self._size * 20:
            return 0
        off = abs(math.log(size / self._size))
        near = self.width * math.exp(-off / _SPREAD) / (2 * _SPREAD) if off < _FARTHEST else 0
        if abs(off - math.log(10)) < self.width:
            return 0.05
        return 0.6 * near + (self._mistyped.get(round(size / self._slack / 2), 0) if self._mistyped else 0)

    def _variants(self) -> Iterator[tuple[int, float]]:
        """The figure, in steps of its last place, with a digit out by one or two digits changed round."""
        steps = self._size / self._slack / 2
        if not 10 <= steps < 10**_MAX_DIGITS:
            return
        digits = str(round(steps))
        for place in range(1, len(digits)):
            yield from ((int(digits) + way * 10**place, 0.1 / (len(digits) - 1)) for way in (1, -1))
        for at in range(len(digits) - 1):
            yield int(digits[:at] + digits[at + 1] + digits[at] + digits[at + 2 :]), 0.1 / (len(digits) - 1)
