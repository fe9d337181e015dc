"""The options, arguments and final step that commands share."""

import inspect
import sys
from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass, replace
from pathlib import Path
from typing import Annotated, Any

import typer

import askproof
from askproof.interfaces.cli.output import Signer, ask_person, report
from askproof.interfaces.escape import printable
from askproof.spec.urls import without_secrets

_CONFIG_NAME = "askproof.yaml"
_NO_MODEL = "none"

Out = Annotated[Path | None, typer.Option(help="Write the whole result to a .csv, .parquet or .xlsx file.")]
ChartFile = Annotated[
    Path | None, typer.Option(help="Draw a chart to a .svg, .png, .pdf, .html or .json file.")
]
SignKey = Annotated[Path | None, typer.Option(metavar="KEY", help="Sign with this private key.")]
RequestJson = Annotated[
    str,
    typer.Argument(metavar="REQUEST_JSON", help="The request as JSON, a file that holds it, or - for stdin."),
]


def _model_option(text: str, *names: str) -> Any:
    return typer.Option(*names, help=text, rich_help_panel="Models")


@dataclass(frozen=True)
class CommonOptions:
    source: Annotated[
        list[str] | None,
        typer.Option("--source", "-s", help="A file, folder, glob, database or URL. Repeatable."),
    ] = None
    demo: Annotated[bool, typer.Option("--demo", help="Use the built-in demo shop.")] = False
    config: Annotated[
        Path | None, typer.Option(help=f"Definitions and policy. By default, {_CONFIG_NAME} in this folder.")
    ] = None
    as_json: Annotated[bool, typer.Option("--json", help="Print the outcome as JSON.")] = False
    yes: Annotated[bool, typer.Option("--yes", help="Approve any query that would wait for a person.")] = (
        False
    )
    today: Annotated[str | None, typer.Option(help="The date that relative periods count from.")] = None
    model: Annotated[
        str | None, _model_option("An LLM to plan and explain: vendor:NAME, qwen, or NAME with --model-url.")
    ] = None
    model_url: Annotated[str | None, _model_option("An OpenAI-compatible server.")] = None
    reviewer: Annotated[
        str | None, _model_option("Another model to judge: jev, vendor:NAME, NAME or chat:NAME.")
    ] = None
    reviewer_url: Annotated[str | None, _model_option("The reviewer's server.")] = None
    cross_check: Annotated[bool, _model_option("Derive each result a second time.", "--cross-check")] = False
    cross_check_model: Annotated[str | None, _model_option("Cross-check with this model.")] = None
    cross_check_url: Annotated[str | None, _model_option("That model's server.")] = None
    schema_only: Annotated[bool, _model_option("Send no cell of the data to any model.", "--schema-only")] = (
        False
    )
    flag_at: Annotated[float, _model_option("A fault this probable is flagged.")] = 0.7
    pass_at: Annotated[float, _model_option("A review passes if no fault is more probable.")] = 0.3
    review_timeout: Annotated[float, _model_option("Seconds for all the reviews of a question.")] = 10
    model_timeout: Annotated[float, _model_option("Seconds for each reply of the model.")] = 120

    def connect(self, *, attended: bool = True, threads: int | None = None) -> "askproof.Analyst":
        """Connects with these options. Servers pass `attended=False`, so that they never prompt."""
        prompts = attended and sys.stdin is not None and sys.stdin.isatty() and sys.stderr.isatty()
        return askproof.connect(
            *self.source or (),
            config=self.config,
            find_config=True,
            demo=self.demo,
            threads=threads,
            approve=(lambda pending: True) if self.yes else ask_person if prompts else None,
            today=self.today,
            model=self._planner,
            model_url=self.model_url,
            reviewer=self.reviewer,
            reviewer_url=self.reviewer_url,
            cross_check=self.cross_check_model or self.cross_check,
            cross_check_url=self.cross_check_url,
            schema_only=self.schema_only,
            flag_at=self.flag_at,
            pass_at=self.pass_at,
            review_timeout=self.review_timeout,
            model_timeout=self.model_timeout,
            progress=lambda message: print(f"{printable(message)}...", file=sys.stderr, flush=True),
        )

    @property
    def _planner(self) -> str | None:
        return None if self.model == _NO_MODEL and self.model_url is None else self.model

    def with_user_settings(self) -> "CommonOptions":
        """With the user's default models, unless --model was given. It says so, since data will leave."""
        from askproof.analyst.llm.settings import read_settings

        saved: dict[str, Any] = read_settings().options
        if self.model is not None or self.model_url is not None:
            return replace(self, schema_only=self.schema_only or saved.get("schema_only", False))
        for name, url in (("reviewer", "reviewer_url"), ("cross_check_model", "cross_check_url")):
            if getattr(self, name) or getattr(self, url):
                saved = {key: value for key, value in saved.items() if key not in (name, url)}
        roles = {"model": "model", "reviewer": "reviewer", "cross_check_model": "cross-check model"}
        if used := [f"the {role} {saved[key]}" for key, role in roles.items() if key in saved]:
            notice = f"Using {' and '.join(used)}, from your settings. `--model {_NO_MODEL}` sends nothing."
            print(printable(notice), file=sys.stderr, flush=True)
        return replace(self, **saved)

    def check_models(self) -> None:
        """Raises if the models that are named could not be used."""
        from askproof.analyst.llm.endpoints import choose_models
        from askproof.spec.models import Models

        named = (self._planner, self.model_url, self.reviewer, self.reviewer_url)
        choose_models(*named, Models(), self.cross_check_model or self.cross_check, self.cross_check_url)

    def source_arguments(self) -> list[str]:
        """The options that name the same sources again."""
        named = [part for source in self.source or () for part in ("-s", without_secrets(source))]
        return named + ["--demo"] * self.demo + (["--config", str(self.config)] if self.config else [])

    def model_arguments(self) -> list[str]:
        """The options that name the same models again."""
        named = ("model", "model_url", "reviewer", "reviewer_url", "cross_check_model", "cross_check_url")
        limits = ("flag_at", "pass_at", "review_timeout", "model_timeout")
        changed = (key for key in (*named, *limits) if getattr(self, key) != getattr(CommonOptions, key))
        pairs = [part for key in changed for part in ("--" + key.replace("_", "-"), str(getattr(self, key)))]
        return pairs + ["--schema-only"] * self.schema_only + ["--cross-check"] * self.cross_check

    def report(self, outcome: "askproof.Outcome", sign: Signer = dict) -> int:
        """Prints an outcome, with the commands that carry on from it, and gives its exit code."""
        again = self.source_arguments() + (self.model_arguments() if outcome.approval else [])
        return report(outcome, as_json=self.as_json, source_arguments=again, sign=sign)


def command(function: Callable[..., None]) -> Callable[..., None]:
    """Spreads each parameter that is a dataclass into its options, and turns a user's mistake into a message.

    The first is the `CommonOptions`.
    """
    declared = inspect.signature(function).parameters.values()
    groups: dict[str, Any] = {one.name: one.annotation for one in declared if is_dataclass(one.annotation)}
    own = [one for one in declared if one.name not in groups]
    shared = [
        one for group in reversed(groups.values()) for one in inspect.signature(group).parameters.values()
    ]

    def run(**given: Any) -> None:
        common, *more = (
            group(**{one.name: given.pop(one.name) for one in fields(group)}) for group in groups.values()
        )
        try:
            function(common, *more, **given)
        except askproof.AskproofError as error:
            raise typer.Exit(report(askproof.Outcome.of_error(error), as_json=common.as_json)) from None

    parameters = [one.replace(kind=inspect.Parameter.KEYWORD_ONLY) for one in (*own, *shared)]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {one.name: one.annotation for one in parameters}
    run.__doc__ = function.__doc__
    return run


def finish(
    common: CommonOptions,
    outcome: "askproof.Outcome",
    out: Path | None = None,
    chart: Path | None = None,
    sign: Signer = dict,
) -> None:
    """Prints the outcome, writes the files that were asked for, and exits with the outcome's code."""
    if out is not None and outcome.status == "ok":
        outcome.save(out)
        print(printable(f"Wrote {outcome.total_rows:,} rows to {out}."), file=sys.stderr)
    code = common.report(outcome, sign)
    if chart is not None and outcome.status == "ok":
        try:
            outcome.chart().save(chart)
            print(printable(f"Drew the chart to {chart}."), file=sys.stderr)
        except askproof.AskproofError as error:
            # The answer stands, and stays the only thing on stdout.
            code = report(type(outcome).of_error(error), as_json=False)
    raise typer.Exit(code)


def signer(key: Path | None) -> Signer:
    """A function that signs an outcome's JSON. With no key, it changes nothing."""
    if key is None:
        return dict
    from askproof.reports import read_private_key, sign_outcome

    private = read_private_key(key)
    return lambda outcome: sign_outcome(outcome, private)


def read_stdin() -> str:
    try:
        return sys.stdin.read()
    except UnicodeError:
        raise askproof.AskproofError("Standard input must be UTF-8.", code="invalid_intent") from None


def read_request(argument: str) -> str:
    if argument == "-":
        return read_stdin()
    if argument.lstrip().startswith(("{", "[")):
        return argument
    try:
        return Path(argument).read_text(encoding="utf-8-sig")
    except (OSError, ValueError):
        message = f"'{argument[:80]}' is neither JSON nor a UTF-8 file. For plain words, use `askproof ask`."
        raise askproof.AskproofError(message, code="invalid_intent") from None


def is_receipt_id(argument: str) -> bool:
    return argument.startswith("rc_") and argument[3:].isalnum()
