"""Reads a column of numbers: its decimal mark, its unit and the type that holds it exactly."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from askproof.ingest.cells import NOT_FINITE, STORED_NUMBER, shown
from askproof.ingest.loaded import setting
from askproof.ingest.numbers import OTHER_SIGNS, PLAIN_SIGNS, ParsedNumber, is_currency, parse_number
from askproof.ingest.profile import ColumnProfile, Conversion, ShapeGroup
from askproof.ingest.quote import literal
from askproof.ingest.unit_columns import offer_to_split
from askproof.spec.ambiguity import Ambiguity, option
from askproof.spec.schema import Remark

# The decimal marks that each part's numbers show.
Marks = Mapping[int, set[str]]


@dataclass(frozen=True)
class NumberGroup:
    """A group of cells, with its lowest and highest parsed as numbers."""

    group: ShapeGroup
    low: ParsedNumber
    high: ParsedNumber

    @property
    def is_stored(self) -> bool:
        return self.group.shape.startswith(STORED_NUMBER)

    @property
    def marks(self) -> list[str]:
        return ["."] if self.is_stored else [mark for mark in self.low.digits if mark in self.high.digits]

    @property
    def is_ambiguous(self) -> bool:
        return len(self.marks) > 1 and self.high.is_ambiguous


def number_groups(groups: Iterable[ShapeGroup]) -> list[NumberGroup]:
    """The groups that hold finite numbers."""
    found = []
    for group in groups:
        ends = (group.low, group.high)
        low, high = (parse_number(shown(end).lower() if end[0] == STORED_NUMBER else end) for end in ends)
        if low and high:
            found.append(NumberGroup(group, low, high))
    return found


def marks_shown(spellings: Iterable[NumberGroup]) -> dict[int, set[str]]:
    marks = defaultdict(set)
    for spelling in spellings:
        if len(spelling.marks) == 1 and not spelling.is_stored:
            marks[spelling.group.part].add(spelling.marks[0])
    return dict(marks)


def read_numbers(
    column: ColumnProfile, groups: Sequence[ShapeGroup], given: str | None, file_marks: Marks, forced: bool
) -> Conversion:
    spellings = number_groups(groups)
    units = _units(column, spellings, forced)
    if isinstance(units, Remark):
        return column.as_text(replace(units, of_numbers=True))
    own_marks = marks_shown(spellings)
    marks: dict[ShapeGroup, str] = {}
    for spelling in spellings:
        mark = _mark(column, spelling, given, own_marks, file_marks)
        if mark is None:
            return column.as_text(_ambiguous(column, spelling.group))
        marks[spelling.group] = mark
    not_finite = [group for group in groups if NOT_FINITE.fullmatch(shown(group.low))]
    type_ = "DOUBLE" if not_finite else _exact_type(spellings, marks)
    if type_ in ("DECIMAL(18,1)", "DECIMAL(38,1)") and _is_whole(column, spellings):
        type_ = "BIGINT" if type_ == "DECIMAL(18,1)" else "HUGEINT"
    if type_ is None:
        return column.as_text()
    ways = [(s.group, _number_sql(column, s, marks[s.group], type_)) for s in spellings]
    ways += [(group, f"try_cast({column.text} AS DOUBLE)") for group in not_finite]
    notes = units + _assumed(column, spellings, marks, own_marks, bool(given))
    if not_finite:
        found = f"Found {column.example(not_finite[0].part, not_finite[0].low)}."
        text = (
            f"NaN and infinity in '{column.name}' count as values. "
            f"To count them as empty, {setting('null_values')}."
        )
        notes.append(Remark(text, found))
    return Conversion(column.by_group(ways), "number", tuple(notes))


def _units(column: ColumnProfile, spellings: Sequence[NumberGroup], forced: bool) -> list[Remark] | Remark:
    """Notes on the column's unit, or the problem that it has several."""
    units = {s.high.unit: s.group for s in spellings if s.high.unit or shown(s.group.high).strip("0.,")}
    if column.number in column.staged.split:
        return []
    # A currency sign is often written on some cells only.
    if any(map(is_currency, units)):
        units.pop("", None)
    if len(units) > 1:
        kinds = "currencies" if all(map(is_currency, units)) else "units"
        mixed = f"'{column.name}' mixes {kinds}"
        examples = " and ".join(column.example(group.part, group.high) for group in list(units.values())[:2])
        if forced:
            return [
                Remark(
                    f"{mixed}; its numbers are taken as they stand, with no conversion.", f"Found {examples}."
                )
            ]
        split, question = offer_to_split(column.name, kinds)
        return Remark(
            f"{mixed}, so its amounts cannot be added or compared. To keep them apart, {split}; or set "
            f"`{column.types('number')}` to take the numbers as they stand, or `{column.types('text')}`.",
            f"Found {examples}.",
            ambiguity=question if all(units) and "%" not in units else None,
        )
    if "%" in units:
        return [Remark(f"'{column.name}' holds percentages, read as fractions: 15% is 0.15.", unit="%")]
    return [
        Remark(f"'{column.name}' is read without its currency or unit.", f"That is {unit}.", unit=unit)
        for unit in units
        if unit
    ]


def _mark(
    column: ColumnProfile, spelling: NumberGroup, given: str | None, own: Marks, in_files: Marks
) -> str | None:
    """Picks the decimal mark by the nearest evidence: cell, column, file, other files, then format."""
    if not spelling.is_ambiguous:
        return spelling.marks[0] if spelling.marks else None
    if given:
        return given
    part = spelling.group.part
    by_format = {column.staged.parts[part].usual_mark or ""} - {""}
    by_currency = {"."} if spelling.high.unit in ("$", "£", "¥", "₹") else set()
    alike = [
        n
        for n, other in enumerate(column.staged.parts)
        if other.usual_mark == column.staged.parts[part].usual_mark
    ]
    in_others = {mark for number in alike for mark in in_files.get(number, ())}
    for marks in (own.get(part), in_files.get(part), in_others, by_format, by_currency):
        if marks:
            return next(iter(marks)) if len(marks) == 1 else None
    return None


def _ambiguous(column: ColumnProfile, group: ShapeGroup) -> Remark:
    choices = setting("decimal: '.'", "decimal: ','")
    return Remark(
        f"The numbers in '{column.name}' have a mark before their last three digits, and nothing "
        "shows whether it "
        f"separates thousands or decimals. To name the decimal mark, {choices}.",
        f"Found {column.example(group.part, group.high)}.",
        of_numbers=True,
        ambiguity=Ambiguity(
            f"The numbers in '{column.name}' have a mark before their last three digits. "
            "Which is the decimal mark?",
            (option("decimal_point"), option("decimal_comma")),
        ),
    )


def _assumed(
    column: ColumnProfile,
    spellings: Sequence[NumberGroup],
    marks: Mapping[ShapeGroup, str],
    own: Marks,
    given: bool,
) -> list[Remark]:
    """A note for when evidence outside the column makes a mark anything but a decimal point."""
    for spelling in spellings:
        group = spelling.group
        if given or not spelling.is_ambiguous or group.part in own:
            continue
        written = "," if "," in group.shape else "."
        if (written, marks[group]) != (".", "."):
            meaning = "decimals" if written == marks[group] else "thousands"
            text = (
                f"In '{column.name}', '{written}' is read as separating {meaning}. "
                f"If not, {setting('decimal')}."
            )
            return [Remark(text)]
    return []


def _exact_type(spellings: Sequence[NumberGroup], marks: Mapping[ShapeGroup, str]) -> str | None:
    """The SQL type that holds the numbers exactly. None for over-long integers, which are identifiers."""
    width = scale = most_digits = 0
    float_text = False
    for spelling in spellings:
        whole, fraction = spelling.high.digits[marks[spelling.group]]
        digits = len((whole + fraction).lstrip("0"))
        float_text |= digits >= 16 and len(fraction) > 6
        most_digits = max(most_digits, digits)
        width = max(width, len(whole))
        scale = max(scale, len(fraction) + (2 if spelling.high.unit == "%" else 0))
    # A double prints as at most 17 digits, or 19 from numpy. More were meant exactly.
    if any(spelling.high.exponent for spelling in spellings) or (float_text and most_digits <= 19):
        return "DOUBLE"
    if width + scale > 38:
        return "DOUBLE" if scale else None
    if scale:
        return f"DECIMAL({18 if width + scale <= 18 else 38},{scale})"
    largest = max(int(spelling.high.digits[marks[spelling.group]][0]) for spelling in spellings)
    return "BIGINT" if largest < 2**63 else "HUGEINT"


def _is_whole(column: ColumnProfile, spellings: Sequence[NumberGroup]) -> bool:
    """Whether each fraction is `.0`, as pandas writes whole numbers in a column with gaps."""
    if any("," in spelling.group.shape for spelling in spellings):
        return False
    query = f"SELECT 1 FROM {column.rows} WHERE regexp_matches({column.cell}, '[.．][^0]') LIMIT 1"
    return not column.staged.connection.execute(query).fetchall()


def _number_sql(column: ColumnProfile, spelling: NumberGroup, mark: str, type_: str) -> str:
    text, number = column.text, spelling.high
    if not any(map(str.isdigit, spelling.group.shape)):
        return f"0::{type_}"
    bare = not shown(spelling.group.shape).lstrip("-").strip("9.eE+-") and spelling.group.shape[-1] == "9"
    if not bare or (mark == "," and "." in spelling.group.shape):
        if not spelling.group.shape.isascii():
            text = f"translate({text}, {literal(OTHER_SIGNS)}, {literal(PLAIN_SIGNS)})"
        digits = literal(r"([.,]?[0-9](?:[0-9.,' ]*[0-9])?(?:[eE][+-]?[0-9]+)?)")
        text = f"regexp_extract(regexp_replace({text}, '\\pL\\.', ''), {digits}, 1)"
        text = f"replace(regexp_replace({text}, '[^0-9eE+{mark}-]', '', 'g'), ',', '.')"
        text = f"'-' || {text}" if number.sign == "-" else text
    if number.unit == "%":
        text = f"{text} || 'e-2'"
    return f"try_cast({text} AS {type_})"
