"""Reads a report's Markdown: its front matter, its `{{ figures }}` and its `ask` blocks."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Any

import yaml
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from pydantic import Field, ValidationError

from askproof.analyst.teaching.clauses import with_clauses
from askproof.spec.base import Frozen
from askproof.spec.calendar import MONTHS, STEPS, start_of
from askproof.spec.display import NUMBER_FORMAT
from askproof.spec.errors import AskproofError

MAX_QUESTIONS = 500
MAX_ROWS = 2_000
_FRONT_MATTER = re.compile(r"---[ \t]*\n(\w+:.*?\n)---[ \t]*(?:\n|$)", re.S)
_OPTION = re.compile(r"(?:^|[;\n])\s*(title|expect|column|format|rows|chart|table)[ \t]*:", re.I)
_VARIABLE = re.compile(r"\$(?:\{(\w+)\}|([A-Za-z_]\w*))", re.ASCII)
_BLOCK_ONLY = ("title", "rows", "chart", "table")


class ReportError(AskproofError):
    """A report cannot be built or read."""

    code = "invalid_report"


class Ask(Frozen):
    """One question of a report. `written` is the question before its parameters are filled in."""

    question: str
    written: str
    line: int
    inline: bool = False
    title: str | None = None
    expect: tuple[str, ...] = ()
    column: str | None = None
    format: Annotated[str, Field(pattern=NUMBER_FORMAT.pattern)] | None = None
    rows: Annotated[int, Field(ge=1, le=MAX_ROWS)] = 30
    chart: bool = True
    table: bool = True


@dataclass
class Source:
    """A token of type `figure` or `answer` stands for `asks[token.meta["at"]]`."""

    title: str
    tokens: list[Token] = field(default_factory=list)
    asks: list[Ask] = field(default_factory=list)
    parameters: dict[str, str] = field(default_factory=dict)
    clauses: str = ""

    def with_clauses(self, question: str) -> str:
        is_typed = question.startswith("{")
        return with_clauses(question, [self.clauses]) if self.clauses and not is_typed else question

    def add(self, token: Token, ask: Ask) -> None:
        if len(self.asks) >= MAX_QUESTIONS:
            raise ReportError(f"A report holds at most {MAX_QUESTIONS} questions.")
        token.type, token.meta = "figure" if ask.inline else "answer", {"at": len(self.asks)}
        self.asks.append(ask)


def markdown() -> MarkdownIt:
    """Raw HTML stays text, and there are no images, which would load from elsewhere."""
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"]).disable("image")
    parser.inline.ruler.before("emphasis", "figure", _figure_rule)
    return parser


def _figure_rule(state: StateInline, silent: bool) -> bool:
    if not state.src.startswith("{{", state.pos):
        return False
    end = state.src.find("}}", state.pos, state.posMax)
    if not silent:
        token = state.push("figure", "", 0)
        token.content = state.src[state.pos + 2 : end] if end >= 0 else ""
        token.meta = {"down": state.src.count("\n", 0, state.pos)}
    state.pos = end + 2 if end >= 0 else state.posMax
    return True


def read_source(text: str, name: str, parameters: Mapping[str, str], today: date) -> Source:
    text, title, clauses, defaults = _front_matter(text.replace("\r\n", "\n"))
    if unknown := sorted(parameters.keys() - defaults.keys()):
        message = f"The report has no parameter '{unknown[0]}'. Declare it under `parameters` at the top."
        raise ReportError(message, nearest_matches=defaults)
    values = {**defaults, **parameters}
    if unset := [key for key, value in values.items() if not value.strip()]:
        raise ReportError(f"The parameter '{unset[0]}' needs a value: --set {unset[0]}=VALUE.")
    in_prose = _dates(today) | values
    source = Source(_filled(title, in_prose), markdown().parse(text), parameters=values, clauses=clauses)
    line = 1
    for token in source.tokens:
        line = token.map[0] + 1 if token.map else line
        if token.type == "fence" and token.info.strip().lower() == "ask":
            source.add(token, _ask(token.content, line + 1, values, in_prose, inline=False))
        for child in token.children or ():
            if child.type == "figure":
                source.add(
                    child, _ask(child.content, line + child.meta["down"], values, in_prose, inline=True)
                )
            elif child.type == "text":
                child.content = _filled(child.content, in_prose)
    if not source.asks:
        raise ReportError(
            "The report asks nothing. Write a figure as {{ a question }}, or add an `ask` block."
        )
    source.title = source.title or _first_heading(source.tokens) or name
    return source


def source_of(title: str, questions: Sequence[str]) -> Source:
    """A heading, and a whole answer for each question. None of it is read as Markdown."""
    heading = markdown().parse("# title")
    heading[1].children = [Token("text", "", 0, content=title)]
    source = Source(title, heading)
    for number, question in enumerate(questions, 1):
        source.tokens.append(token := Token("answer", "", 0))
        source.add(token, Ask(question=question, written=question, line=number))
    return source


def _front_matter(text: str) -> tuple[str, str, str, dict[str, str]]:
    """The text with blank lines in place of its front matter, the title, the clauses and the parameters."""
    found = _FRONT_MATTER.match(text)
    if found is None:
        return text, "", "", {}
    try:
        # Every value stays text: a region called NO is not false.
        head = yaml.load(found[1], yaml.BaseLoader)
        title, clauses, defaults = (
            head.get("title", ""),
            head.get("clauses", ""),
            head.get("parameters") or {},
        )
        is_valid = all(isinstance(one, str) for one in (title, clauses, *defaults.values()))
    except (yaml.YAMLError, AttributeError):
        is_valid = False
    if not is_valid:
        raise ReportError(
            "Line 1: the front matter is YAML, with `title`, `clauses` and `parameters: {name: default}`."
        )
    return "\n" * found[0].count("\n") + text[found.end() :], title, clauses, defaults


def _dates(today: date) -> dict[str, str]:
    month, quarter = ((STEPS[grain] * -1).after(start_of(grain, today)) for grain in ("month", "quarter"))
    return {
        "today": today.isoformat(),
        "this_month": f"{MONTHS[today.month - 1].title()} {today.year}",
        "last_month": f"{MONTHS[month.month - 1].title()} {month.year}",
        "last_quarter": f"Q{(quarter.month + 2) // 3} {quarter.year}",
    }


def _filled(text: str, values: Mapping[str, str]) -> str:
    return _VARIABLE.sub(lambda found: values.get(found[1] or found[2], found[0]), text)


def _ask(
    text: str, line: int, values: Mapping[str, str], in_prose: Mapping[str, str], *, inline: bool
) -> Ask:
    question, *parts = (" ".join(part.split()) for part in _OPTION.split(text))
    if not question:
        where = "between {{ and }}" if inline else "on the first line of an `ask` block"
        raise ReportError(f"Line {line}: a question goes {where}.")
    pairs = [
        (key.lower(), _filled(value, in_prose)) for key, value in zip(parts[::2], parts[1::2], strict=True)
    ]
    options: dict[str, Any] = dict(pairs) | {"expect": [value for key, value in pairs if key == "expect"]}
    if inline and (key := next((one for one in _BLOCK_ONLY if one in options), None)):
        raise ReportError(f"Line {line}: `{key}` is for an `ask` block.")
    try:
        return Ask(question=_filled(question, values), written=question, line=line, inline=inline, **options)
    except ValidationError as error:
        first = error.errors()[0]
        reason = "use a form such as $#,##0 or 0.0%" if first["loc"] == ("format",) else first["msg"].lower()
        raise ReportError(f"Line {line}: `{first['loc'][0]}` is not valid: {reason}.") from None


def _first_heading(tokens: Sequence[Token]) -> str:
    at = next((at for at, token in enumerate(tokens) if token.type == "heading_open"), None)
    words = () if at is None else tokens[at + 1].children or ()
    return "".join(one.content for one in words if one.type in ("text", "code_inline"))
