"""The step between a checked plan and its run: a person's approval, where one is needed."""

import re
from collections.abc import Callable, Collection
from dataclasses import asdict, dataclass, replace
from datetime import date
from typing import TYPE_CHECKING, Any, Literal, cast

from pydantic import Field, ValidationError

from askproof.analyst.context import Approver, Decision, RequestContext
from askproof.analyst.kinds.prepared import Evidence, Origin, Prepared, scans_of
from askproof.analyst.session import Pinned, Session
from askproof.analyst.teaching.lessons import Lessons
from askproof.engines.job import Job
from askproof.gate.approval import scan_reason, sql_reason
from askproof.spec.base import Frozen
from askproof.spec.errors import AskproofError, NeedsApproval, Rejected
from askproof.spec.notes import as_notes
from askproof.spec.outcome import Approval, Receipt
from askproof.spec.requests import QueryRequest
from askproof.spec.sql import SqlPlan
from askproof.store.approvals import ApprovalStore

if TYPE_CHECKING:
    from askproof.analyst.kinds.sql import PreparedSql

# Whether a person has already approved this plan.
Approved = Callable[[Prepared], bool]


class Held(Frozen):
    """A plan that waits, as it is stored. `continuation` is whatever JSON its maker needs to carry on."""

    version: Literal[1, 2] = 2
    sql: str
    reason: str
    request: dict[str, Any]
    plan_hash: str
    today: date
    asked: dict[str, Any]
    replays: Receipt | None = None
    continuation: Any = None
    tables: tuple[str, ...] = ()
    lessons: Lessons = Field((), exclude_if=lambda value: not value)

    @property
    def origin(self) -> Origin:
        return replace(Origin(**self.asked), assumptions=tuple(self.asked["assumptions"]))

    def covers(self, prepared: Prepared) -> bool:
        """Version 1 holds a hash that cannot be made again, so it covers the SQL that the person was shown."""
        if self.version > 1:
            return prepared.plan_hash == self.plan_hash
        return self.sql == (
            getattr(prepared, "engine_sql", prepared.preview_sql)() or prepared.wording.reading
        )


@dataclass
class Approvals:
    context: RequestContext
    # A cross-check cannot be stored midway, so it runs only what can be approved at once.
    may_wait: bool = True

    def run(
        self,
        request: object,
        origin: Origin,
        *,
        pinned: Pinned | None = None,
        held: Held | None = None,
        approved: Approved | None = None,
        replays: Receipt | None = None,
        continuation: Any = None,
    ) -> tuple[Prepared, Evidence]:
        """Plans and runs a request, and asks for approval in between where the plan needs it.

        With `held`, only the plan that a person approved may run. `replays` and `continuation` are stored
        with a plan that has to wait.
        """
        approved_hash = None

        def attempt(session: Session) -> tuple[Prepared, Evidence | str]:
            prepared = self.context.prepare(session, request, pinned)
            if held and not held.covers(prepared):
                message = (
                    "The plan has changed since it was put up for approval, so it did not run. Ask again."
                )
                raise Rejected(message, code="approval_stale")
            allowed = held or prepared.plan_hash == approved_hash or (approved and approved(prepared))
            waits = None if allowed else reason_to_wait(session, prepared, origin, self.context.granted)
            if waits and isinstance(getattr(prepared, "plan", None), SqlPlan):
                from askproof.analyst.row_cap import refuse_if_over_the_cap

                refuse_if_over_the_cap(session, cast("PreparedSql", prepared))
            return prepared, waits or prepared.run(origin, self.context.workspace.policy_hash)

        while True:
            prepared, found = self.context.retry_on_change(attempt)
            if isinstance(found, Evidence):
                return prepared, found
            self._require(prepared, origin, found, replays, continuation)
            # The data may change while a person decides, so the plan is made again.
            approved_hash = prepared.plan_hash

    def run_held(self, held: Held) -> tuple[Prepared, Evidence]:
        """Runs a plan that was claimed and approved, as of the day when it was made."""
        return self.run(held.request, held.origin, pinned=Pinned(held.today, held.version == 1), held=held)

    def _require(
        self, prepared: Prepared, origin: Origin, reason: str, replays: Receipt | None, continuation: Any
    ) -> None:
        """Returns only if the approver says yes. With no approver, stores the plan and raises `NeedsApproval`."""
        sql, plan = _shown(prepared), getattr(prepared, "plan", None)
        tables = plan.unfiltered if isinstance(plan, SqlPlan) else ()
        approval = Approval(id="ap_" + prepared.plan_hash[:20], sql=sql, reason=reason, tables=tables)
        if self.context.approver is not None:
            if not (decision := _decide(self.context.approver, approval)):
                raise refused()
            if decision == "conversation":
                self.context.granted.update(tables)
            return
        if not self.may_wait:
            message = f"{reason} It would wait for approval, which a cross-check cannot. Use a typed query."
            raise Rejected(message, code="cannot_wait")
        held = Held(
            sql=sql,
            reason=reason,
            request=prepared.request,
            plan_hash=prepared.plan_hash,
            today=prepared.today,
            asked=asdict(origin),
            replays=replays,
            continuation=continuation,
            tables=tables,
            lessons=self.context.workspace.lessons,
        )
        approval = approval.model_copy(update={"id": self._stored.put(held.model_dump_json())})
        notes = (*as_notes("choice", origin.assumptions), *prepared.wording.notes)
        raise NeedsApproval(
            reason,
            approval=approval,
            sql=sql,
            request=held.request,
            plan_hash=held.plan_hash,
            assumptions=list(map(str, notes)),
            notes=notes,
        )

    def pending(self) -> list[Approval]:
        waiting = ((approval_id, _read(body)) for approval_id, body in self._stored.pending())
        return [
            Approval(id=approval_id, sql=held.sql, reason=held.reason, tables=held.tables)
            for approval_id, held in waiting
        ]

    def claim(self, approval_id: object) -> Held:
        """Takes a plan out of the store. Of all the threads and processes that try, one gets it."""
        valid = isinstance(approval_id, str) and re.fullmatch(r"\w{1,64}", approval_id, re.ASCII)
        body = self._stored.claim(str(approval_id)) if valid else None
        if body is None:
            raise Rejected(
                "No such approval is waiting for these sources and this policy. It may have been decided "
                "already, or have expired. Run the query again.",
                code="approval_not_found",
            )
        return _read(body)

    @property
    def _stored(self) -> ApprovalStore:
        return ApprovalStore(self.context.delivery.store, self.context.workspace.scope)


def reason_to_wait(
    session: Session, prepared: Prepared, origin: Origin, granted: Collection[str] = ()
) -> str | None:
    """Why a person must approve this plan; None if nobody need. SQL may read `granted` tables whole."""
    plan = getattr(prepared, "plan", None)
    if isinstance(plan, SqlPlan):
        return sql_reason(
            [one for one in plan.unfiltered if one not in granted and not _is_small(session, one)]
        )
    most, runner = session.policy.large_table_rows, session.runner
    if not runner.snapshot.servers and origin.decision_path != "model":
        return None
    queries = scans_of(prepared)
    seconds = session.policy.timeout_seconds
    if runner.snapshot.servers and any(Job(runner, one).scans_more_than(most, seconds) for one in queries):
        return f"This query may read more than {most:,} rows on the server (the policy's `large_table_rows`)."
    if origin.decision_path != "model":
        return None

    def row_count(source: str) -> int:
        if runner.server(source):  # Its scan was weighed above.
            return 0
        return int(session.probe.query(QueryRequest(source_name=source, aggregation="count")).rows[0][0])

    return scan_reason(queries, row_count, most)


def _is_small(session: Session, source: str) -> bool:
    most = session.policy.small_table_rows
    if not most or ((server := session.runner.server(source)) and server.size(source, most) > most):
        return False
    return int(session.probe.query(QueryRequest(source_name=source, aggregation="count")).rows[0][0]) <= most


def refused() -> Rejected:
    return Rejected("The query was not approved, so it did not run.", code="approval_refused")


def _shown(prepared: Prepared) -> str:
    return prepared.preview_sql() or prepared.wording.reading


def _decide(approver: Approver, approval: Approval) -> Decision:
    try:
        answer: object = approver(approval)
    except Exception as error:
        message = f"The `approve` callable failed, so the query did not run: {error!r}"
        raise AskproofError(message, code="approver_failed") from error
    if answer == "conversation":
        return "conversation"
    # A coroutine, or the text "no", would count as true.
    if answer not in (True, False, None):
        message = f"The `approve` callable must return True or False, not a {type(answer).__name__}."
        raise AskproofError(message, code="approver_failed")
    return bool(answer)


def _read(body: str) -> Held:
    try:
        return Held.model_validate_json(body)
    except ValidationError:
        raise AskproofError("An approval was stored by a newer askproof.", code="store_error") from None
