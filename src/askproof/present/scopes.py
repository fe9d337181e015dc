"""Which rows count, as words that fit into a sentence."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Scope:
    """Which rows count. `having` are tests such as "status “paid”", and `marks` such as "marked “billable”".

    `other` is whatever needs a "where".
    """

    times: tuple[str, ...] = ()
    having: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()
    other: tuple[str, ...] = ()
    # What the rows did, if one flag is the only test: "churned".
    verb: str = ""
    # Whether rows are picked by what other rows they have, and not by a value of their own.
    is_of_links: bool = False

    def __add__(self, more: "Scope") -> "Scope":
        verb = "" if self.tests and more.tests else self.verb or more.verb
        return Scope(
            self.times + more.times,
            self.having + more.having,
            self.marks + more.marks,
            self.other + more.other,
            verb,
            self.is_of_links or more.is_of_links,
        )

    @property
    def tests(self) -> tuple[str, ...]:
        return self.having + self.marks + self.other

    def words(self, chinese: bool, link: str = "for") -> str:
        """English goes after what it narrows, and begins with a space. Chinese goes before it."""
        if chinese:
            return "".join(self.times) + ("且".join(self.tests) + "的") * bool(self.tests)
        tests = [f"{link} {' and '.join(self.having)}"] * bool(self.having)
        lead = "are " if link == "have" else "" if link == "with" or tests else f"{link} those "
        tests += [lead + " and ".join(self.marks)] * bool(self.marks)
        parts = [" and ".join(tests)] * bool(tests)
        parts = [*self.times, *parts] if link == "for" else [*parts, *self.times]
        parts += [*[f"where {' and '.join(self.other)}"] * bool(self.other)]
        return "".join(f" {one}" for one in parts)


ALL_ROWS = Scope()
