"""The outcome that callers hold: its keys, and the whole result behind a preview."""

import logging
import os
from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, ParamSpec, Self

from askproof.analyst.teaching.lessons import Lessons
from askproof.spec.ambiguity import Ambiguity
from askproof.spec.errors import AskproofError, NeedsApproval, NeedsClarification, Rejected
from askproof.spec.outcome import ErrorInfo, OutcomeFields
from askproof.spec.values import Result, Row

if TYPE_CHECKING:
    import pandas
    import pyarrow

    from askproof.present.charts.chart import Chart


class _Unlisted(NamedTuple):
    """What an outcome holds besides its keys."""

    whole: Result | None = None
    source_files: Sequence[str] = ()
    # Known only for the answer to a question.
    sources_read: frozenset[str] = frozenset()
    # An analysis's supporting tables, whole.
    tables: Sequence[Result] = ()
    ambiguity: Ambiguity | None = None
    lessons: Lessons = ()


class Outcome(OutcomeFields):
    @property
    def _unlisted(self) -> _Unlisted:
        return self.__pydantic_private__["unlisted"] if self.__pydantic_private__ else _Unlisted()

    def _with(self, unlisted: _Unlisted) -> Self:
        # Pydantic copies and pickles this slot. Declaring a private attribute would double an outcome's cost.
        object.__setattr__(self, "__pydantic_private__", {"unlisted": unlisted})
        return self

    @classmethod
    def of_error(cls, error: AskproofError) -> Self:
        return cls._of_error(error)._with(_Unlisted(ambiguity=error.ambiguity))

    @property
    def ambiguity(self) -> Ambiguity | None:
        """What stopped the request, if a person could settle it. Each option has its `definitions`."""
        return self._unlisted.ambiguity

    @property
    def lessons(self) -> Lessons:
        """What the question taught in its clauses. `Analyst.taught` and `Analyst.remember` take these."""
        return self._unlisted.lessons

    def teaching(self, lessons: Lessons) -> Self:
        return self._with(self._unlisted._replace(lessons=lessons))

    @classmethod
    def _of_error(cls, error: AskproofError) -> Self:
        if isinstance(error, NeedsApproval):
            return cls(status="needs_approval", **error.fields)
        if isinstance(error, NeedsClarification):
            return cls(
                status="needs_clarification", question=error.message, candidates=list(error.candidates)
            )
        info = ErrorInfo(
            code=error.code,
            message=error.message,
            retryable=error.retryable,
            nearest_matches=error.nearest_matches,
        )
        return cls(status="rejected" if isinstance(error, Rejected) else "error", error=info)

    @property
    def _sources_read(self) -> frozenset[str]:
        return self._unlisted.sources_read

    def holding(
        self,
        whole: Result,
        source_files: Sequence[str],
        sources_read: frozenset[str] = frozenset(),
        tables: Sequence[Result] = (),
    ) -> Self:
        """This outcome, with the rows behind it. Call it before `teaching`."""
        return self._with(_Unlisted(whole, source_files, sources_read, tables))

    def with_tables(self, tables: Sequence[Result]) -> Self:
        return self._with(self._unlisted._replace(tables=tables))

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON data: what `--json` prints."""
        return self.model_dump(mode="json")

    def whole_rows(self) -> Sequence[Row]:
        """Every row, never the preview, as Python values."""
        return self._result().rows

    def to_arrow(self) -> "pyarrow.Table":
        from askproof.spec.arrow import to_arrow

        return to_arrow(self._result())

    def to_pandas(self) -> "pandas.DataFrame":
        try:
            import pandas
        except ImportError:
            raise AskproofError("to_pandas needs pandas: pip install pandas", code="missing_extra") from None
        import pyarrow

        # By default, integers with a null among them would become floats and lose digits.
        table = self.to_arrow()
        gaps = any(column.null_count and column.type == pyarrow.int64() for column in table.columns)
        return table.to_pandas(types_mapper={pyarrow.int64(): pandas.Int64Dtype()}.get if gaps else None)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the whole result as CSV, Parquet or Excel, by the path's ending."""
        from askproof.present.export import export

        export(self._result(), Path(path), self._unlisted.source_files)

    def chart(self, width: int = 640, kind: str | None = None) -> "Chart":
        """A Vega-Lite chart of the whole result, chosen by its shape. Raises `no_chart` if none fits.

        `kind` draws it as another of those in the chart's `usermeta["kinds"]`.
        """
        from askproof.present.charts.choose import choose_chart

        chart = choose_chart(self, self._result().rows, width, kind, self._unlisted.tables)
        chart.source_files = self._unlisted.source_files
        return chart

    def to_html(self, *, pivot: str | None = None, totals: bool = False) -> str:
        """`rows` as a table with every text escaped. Its caption says when there are more.

        `pivot` names a column whose values go across the top. With it or `totals`, the table is of the whole result.
        """
        from askproof.present.charts.markup import pivot_table, table

        if pivot is not None or totals:
            return pivot_table(self, self._result().rows, pivot, totals=totals)
        return table(self)

    def _repr_html_(self) -> str | None:
        from askproof.present.charts.markup import notebook

        return notebook(self)

    def _result(self) -> Result:
        if (whole := self._unlisted.whole) is None:
            reason = self.error.message if self.error else self.question or ""
            raise AskproofError(
                f"This outcome ({self.status}) has no rows. {reason}".strip(), code="no_result"
            )
        return whole


P = ParamSpec("P")


def never_raising(method: Callable[P, Outcome]) -> Callable[P, Outcome]:
    """Turns a method's errors into outcomes. If its object has a `redact`, every outcome passes through that."""

    @wraps(method)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> Outcome:
        outcome, redact = attempt(*args, **kwargs), getattr(args[0], "redact", None)
        return redact(outcome) if redact else outcome

    def attempt(*args: P.args, **kwargs: P.kwargs) -> Outcome:
        try:
            return method(*args, **kwargs)
        except AskproofError as error:
            return Outcome.of_error(error)
        except RecursionError:
            return Outcome.of_error(
                Rejected("The request is too intricate to plan.", code="request_too_large")
            )
        except Exception as error:
            # Its own message could quote what the policy hides.
            logging.getLogger("askproof").debug("%s failed", method.__name__, exc_info=True)
            message = (
                f"askproof failed with a {type(error).__name__}, which is a bug. Its debug log has more."
            )
            return Outcome.of_error(AskproofError(message, code="internal_error"))

    return guarded
