"""Fills in a model's citations, such as `{r1.total["East"] / sum(r1.total):.1%}`, from the results' cells.

A citation is parsed as a Python expression and worked out node by node. Nothing is executed.
"""

import ast
import operator
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal, DecimalException, localcontext

from askproof.catalog.names import fold, matching
from askproof.spec.display import WORTH, Scale, row_scale, shorten, show, show_column
from askproof.spec.outcome import Cell, Derivation, Figure
from askproof.spec.values import NUMERIC, Result, Value, to_json
from askproof.text.tokens import has_han

_BRACES = re.compile(r"""\{\{?((?:[^{}"']|"[^"]*"|'[^']*')*)\}\}?""")
_RESULT_ID = re.compile(r"\br\d+(_\w+)?\b")
_FORMAT = re.compile(r"(.*?)(?::\s*(short|\+?,?(?:\.\d)?[fd%]?))?\s*", re.DOTALL)
_PERCENT_SIGN = re.compile(r" ?(%|percent\b|per cent\b)")
_SCALE_WORD = re.compile(r" ?([kKMB]\b|bn\b|thousand|million|billion|万|亿)")
# After a scaled figure, these too give a scale, or show that it has none.
_OWN_SCALE = re.compile(
    r"(?i) ?(?:(?:m[mn]?|b|x|times|cents?|pence|p)\b|[%×¢千]|百万|per ?cent\b"
    r"|\((?:in )?[$€£¥]?['’]?(?:000s?|[km]|bn|thousands|[mb]illions|cents|pence)\))"
)
_CURRENCY_BEFORE = re.compile(r"(?:[$€£¥]|USD|EUR|GBP) ?$")
_CURRENCY_AFTER = re.compile(r"(?i) ?(?:[$€£]|(?:usd|eur|gbp|dollars?|euros?|pounds?)\b)")
_PERCENT_NAME = re.compile(r"(?i)pct|percent|%")
_OPERATORS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}
# For percentages and units of time. Any other constant must come from the question.
_CONSTANTS = frozenset({1, 100, 7, 12, 24, 52, 60, 365, 3_600})
_SHORT_UNITS = ((10**12, "T"), (10**9, "B"), (10**6, "M"), (10**3, "K"))
_MAX_LETTERS = 300
_MAX_LINKED_ROWS = 50
_UNFILLED = "[?]"


@dataclass(frozen=True, slots=True)
class Citable:
    """A result that may be cited. `index` is its number in a `Cell`; `fractions` are shown as percentages.

    `scales` has the word for each column's scale, such as "thousand", if any has one.
    """

    index: int
    result: Result
    fractions: Collection[str] = ()
    scales: Sequence[Scale] = ()


@dataclass(frozen=True, slots=True)
class Filled:
    """`cited` holds the offset in `text` of each citation, with the index of each result that it reads."""

    text: str
    figures: tuple[Figure, ...]
    cited: tuple[tuple[int, int], ...]
    problems: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class _Term:
    """A value with the cells behind it. `shown` is how a single cell is written in its table."""

    value: Value
    derivation: Derivation
    cells: tuple[Cell, ...] = ()
    shown: str | None = None
    is_exact: bool = True
    is_fraction: bool = False
    scale: str = ""


class _BadCitation(Exception):
    pass


def fill(text: str, results: Mapping[str, Citable], constants: Collection[float] = ()) -> Filled:
    """Replaces each citation with its value. `constants` are the numbers that the user gave."""
    evaluator = _Evaluator(results, {*_CONSTANTS, *constants})
    written, position = "", 0
    figures: list[Figure] = []
    cited: list[tuple[int, int]] = []
    problems: list[str] = []
    for found in _BRACES.finditer(text):
        if not _RESULT_ID.search(found[1]):
            continue
        written, position = written + text[position : found.start()], found.end()
        parts = _FORMAT.fullmatch(found[1].strip())
        assert parts is not None
        style, percent_sign = parts[2] or "", _PERCENT_SIGN.match(text, position)
        try:
            with localcontext(prec=60, rounding=ROUND_HALF_UP):
                term = evaluator.evaluate(parts[1])
                if percent_sign and (term.is_fraction or style.endswith("%")):
                    style, position = style.rstrip("fd%") + "%", percent_sign.end()
                is_typed = bool(
                    _SCALE_WORD.match(text, position) or (term.scale and _OWN_SCALE.match(text, position))
                )
                if is_typed or style.endswith("%"):
                    term = replace(term, scale="")
                elif _needs_whole_units(term, style, written, text[position:]):
                    term = _in_whole_units(term)
                shown = _format(term, style)
        except _BadCitation as error:
            problems.append(f"{shorten(found[0], 80)} cannot be filled in: {error}.")
            written += _UNFILLED
            continue
        cited += [(len(written), index) for index in dict.fromkeys(one.result for one in term.cells)]
        # A scale that the model typed changes the figure, which is then checked as any typed one is.
        if isinstance(term.value, Decimal) and not is_typed:
            figures.append(
                Figure(text=shown, start=len(written), derivation=term.derivation, cells=term.cells)
            )
        written += shown + f" {term.scale}" * bool(term.scale)
    return Filled(written + text[position:], tuple(figures), tuple(cited), tuple(problems))


def _needs_whole_units(term: _Term, style: str, before: str, after: str) -> bool:
    """Whether the scale's word would misread: "140.4K thousand", "$1,499 cents", or English amid Chinese."""
    if not term.scale:
        return False
    if has_han(before[-4:] + after[:4]):
        return True
    if WORTH[term.scale] > 1:
        return style == "short"
    return bool(_CURRENCY_BEFORE.search(before[-4:]) or _CURRENCY_AFTER.match(after))


def _in_whole_units(term: _Term) -> _Term:
    value = term.value * WORTH[term.scale]
    is_whole = WORTH[term.scale] > 1 and value == value.to_integral_value()
    return replace(term, value=value.to_integral_value() if is_whole else value, shown=None, scale="")


def _format(term: _Term, style: str) -> str:
    value = term.value
    if not isinstance(value, Decimal):
        return shorten(" ".join(show(value).split()), _MAX_LETTERS)
    if style == "short":
        size, unit = next((one for one in _SHORT_UNITS if abs(value) >= one[0]), (1, ""))
        return f"{value / size:,.1f}{unit}" if unit else _format(term, "")
    places = re.search(r"\.\d", style)
    sign = "+" * style.startswith("+")
    if style.endswith("%") or (not style and term.shown and term.is_fraction):
        if _is_percentage(term):
            raise _BadCitation("it is a percentage already, so put a % sign after the braces")
        return format(value, f"{sign},{places[0] if places else '.1'}%")
    if places or style.endswith("d"):
        return format(value, f"{sign},{places[0] if places else '.0'}f")
    return sign * (value > 0) + (term.shown or show(value if term.is_exact else float(value)))


def _is_percentage(term: _Term) -> bool:
    if term.is_fraction or abs(term.value) <= 1:
        return False
    return abs(term.value) > 10 or any(_PERCENT_NAME.search(one.column) for one in term.cells)


@dataclass(frozen=True, slots=True)
class _Evaluator:
    results: Mapping[str, Citable]
    constants: Collection[float]

    def evaluate(self, text: str) -> _Term:
        if len(text) > _MAX_LETTERS:
            raise _BadCitation("it is too long")
        try:
            term = self._term(ast.parse(text, mode="eval").body)
        except (SyntaxError, ValueError, TypeError):
            raise _BadCitation('write a cell as r1.total[0], or r1["total sales"]["East"]') from None
        except DecimalException:
            raise _BadCitation("it divides by zero") from None
        if not term.cells:
            raise _BadCitation("it cites no cell")
        return term

    def _term(self, node: ast.expr) -> _Term:
        match node:
            case ast.Constant(value=int() | float() as number):
                if number not in self.constants:
                    raise _BadCitation(
                        f"{number} is neither a cell nor in the question (for 1.2M, use :short)"
                    )
                return _Term(Decimal(str(number)), "question")
            case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
                return _combine(type(op), self._number(left), self._number(right))
            case ast.UnaryOp(ast.USub(), operand):
                return _with_value(term := self._number(operand), -term.value)
            case ast.Call(ast.Name("abs"), [operand], []):
                return _with_value(term := self._number(operand), abs(term.value))
            case ast.Call(ast.Name("count" | "len"), [ast.Name(name)], []):
                source = self._result(name)
                cell = Cell(result=source.index, row=None, column=source.result.names[0])
                return _Term(Decimal(len(source.result.rows)), "count", (cell,))
            case ast.Call(ast.Name("sum" | "avg" | "min" | "max" as function), [operand], []):
                return _aggregate(function, *self._cells(operand))
        source, column, rows = self._cells(node)
        if len(rows) != 1:
            raise _BadCitation(f"it names {len(rows):,} rows, and must name one")
        return _cell(source, column, rows[0])

    def _number(self, node: ast.expr) -> _Term:
        term = self._term(node)
        if not isinstance(term.value, Decimal):
            raise _BadCitation(f"a cell of {term.cells[0].column} is not a number")
        return term

    def _result(self, name: str) -> Citable:
        if name not in self.results:
            raise _BadCitation(f"there is no result {name}, only {', '.join(sorted(self.results))}")
        return self.results[name]

    def _cells(self, node: ast.expr) -> tuple[Citable, int, Sequence[int]]:
        """The result, the column and the rows that a reference names."""
        match node:
            case ast.Attribute(ast.Name(name), column) | ast.Subscript(
                ast.Name(name), ast.Constant(value=str() as column)
            ):
                source = self._result(name)
                names = source.result.names
                if len(found := matching(column, names)) != 1:
                    raise _BadCitation(f"the columns of {name} are {', '.join(names)}")
                return source, names.index(found[0]), range(len(source.result.rows))
            case ast.Subscript(ast.Attribute() | ast.Subscript() as reference, selector):
                source, at, rows = self._cells(reference)
                return source, at, _select(source.result, rows, selector)
        raise SyntaxError


def _select(result: Result, rows: Sequence[int], selector: ast.expr) -> Sequence[int]:
    """Rows by position, by a range of positions, or by the labels that they hold."""
    if isinstance(selector, ast.Slice):
        start, stop = (ast.literal_eval(one) if one else None for one in (selector.lower, selector.upper))
        if selector.step or not all(one is None or isinstance(one, int) for one in (start, stop)):
            raise SyntaxError
        return rows[start:stop]
    key = ast.literal_eval(selector)
    if isinstance(key, int):
        if not -len(rows) <= key < len(rows):
            raise _BadCitation(f"rows count from 0, and there are {len(rows):,}; put a label in quotes")
        return [rows[key]]
    labels = [fold(str(one)) for one in (key if isinstance(key, tuple) else (key,))]
    return [at for at in rows if all(_holds(result.rows[at], label) for label in labels)]


def _holds(row: Sequence[Value], label: str) -> bool:
    """A period may be named without its first day."""
    texts = (fold(str(to_json(cell))).removesuffix("t00:00:00") for cell in row)
    return any(text in (label, f"{label}-01", f"{label}-01-01") for text in texts)


def _cell(source: Citable, column: int, row: int) -> _Term:
    name, kind = source.result.names[column], source.result.types[column]
    value = source.result.rows[row][column]
    cells = (Cell(result=source.index, row=row, column=name),)
    if kind not in NUMERIC or value is None or not (number := Decimal(str(value))).is_finite():
        return _Term(value, "cell", cells)
    shown = show(value) if kind == "float" else show_column(name, kind, [to_json(value)])[0]
    scale = row_scale(source.scales[column], row) if source.scales else ""
    return _Term(number, "cell", cells, shown, kind != "float", name in source.fractions, scale)


def _aggregate(function: str, source: Citable, column: int, rows: Sequence[int]) -> _Term:
    terms = [one for row in rows if isinstance((one := _cell(source, column, row)).value, Decimal)]
    if not terms:
        raise _BadCitation(f"{source.result.names[column]} holds no number there")
    if function in ("min", "max"):
        return (min if function == "min" else max)(terms, key=lambda one: one.value)
    cells = tuple(one.cells[0] for one in terms[:_MAX_LINKED_ROWS])
    if len(rows) == len(source.result.rows) > 1:
        cells = (cells[0].model_copy(update={"row": None}),)
    total, first = sum(one.value for one in terms), terms[0]
    if function == "sum":
        return _Term(total, "total", cells, None, first.is_exact, first.is_fraction, first.scale)
    return _Term(total / len(terms), "average", cells, None, False, first.is_fraction, first.scale)


def _with_value(term: _Term, value: Decimal) -> _Term:
    shown = term.shown and ("-" * (value < 0) + term.shown.lstrip("-"))
    return replace(term, value=value, shown=shown)


def _combine(op: type[ast.operator], left: _Term, right: _Term) -> _Term:
    both = bool(left.cells and right.cells)
    if left.scale and right.scale and (left.scale != right.scale or op is ast.Mult):
        left, right = _in_whole_units(left), _in_whole_units(right)
    if op is ast.Div:
        # A quotient of percentages in the hundreds, as in `100 * a / b`, is no fraction.
        is_fraction = both and left.derivation != "arithmetic"
    else:
        is_fraction = op is not ast.Mult and all(one.is_fraction for one in (left, right) if one.cells)
    return _Term(
        _OPERATORS[op](left.value, right.value),
        _derivation(op, left, right) if both else "arithmetic",
        tuple(dict.fromkeys(left.cells + right.cells)),
        is_exact=left.is_exact and right.is_exact and op is not ast.Div,
        is_fraction=is_fraction,
        scale=_scale(op, left, right),
    )


def _scale(op: type[ast.operator], left: _Term, right: _Term) -> str:
    """The scale of a sum, product or quotient of terms that have no two different ones."""
    if op in (ast.Add, ast.Sub):
        if left.scale != right.scale:
            raise _BadCitation("only one side is stored with a scale, so work it out in the query")
        return left.scale
    if not (left.scale or right.scale) or (op is ast.Div and right.scale):
        return ""
    scaled, other = (left, right) if left.scale else (right, left)
    # A constant may convert the unit, as 100 does under cents.
    factor = other.value if op is ast.Mult else 1 / other.value
    return "" if not other.cells and factor == WORTH[scaled.scale] else scaled.scale


def _derivation(op: type[ast.operator], left: _Term, right: _Term) -> Derivation:
    if op is ast.Mult or "arithmetic" in (left.derivation, right.derivation):
        return "arithmetic"
    if op is not ast.Div:
        return "total" if op is ast.Add else "difference"
    return (
        "change" if left.derivation == "difference" else "share" if right.derivation == "total" else "ratio"
    )
