"""One request of the page: who made it, and which conversation their tab shows."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal

from fastapi import Depends, Query, Request

from askproof import AskproofError, Outcome
from askproof.interfaces.http.callers import Caller, ServerCall
from askproof.interfaces.http.dispatch import Dispatcher
from askproof.interfaces.http.middleware import call_of, caller_of
from askproof.interfaces.web.datasets import Dataset
from askproof.interfaces.web.logins import Logins, login_key
from askproof.interfaces.web.questions import Questions
from askproof.interfaces.web.records import UPLOADS, Conversation, Removed, Turn, new_id
from askproof.interfaces.web.visitors import Visitor, Visitors


@dataclass(frozen=True)
class Site:
    visitors: Visitors
    logins: Logins
    dispatcher: Dispatcher

    def colleagues(self, caller: Caller) -> list[Visitor]:
        others = (one for one in self.logins.callers.of_tenant(caller.tenant) if one is not caller)
        return [self.visitors.of(login_key(one), one) for one in others]


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


@dataclass
class Visit:
    site: Site
    key: str
    caller: Caller
    call: ServerCall
    conversation_id: str = ""
    data: str = ""

    @cached_property
    def visitor(self) -> Visitor:
        return self.site.visitors.of(self.key, self.caller)

    @cached_property
    def conversation(self) -> Conversation:
        """A new one is stored with its first turn."""
        visitor, given = self.visitor, self.conversation_id
        if found := visitor.conversation(given):
            return found
        data = UPLOADS if self.data == UPLOADS and visitor.shelf.profile().files else visitor.served.scope
        return Conversation(
            id=given if given and not visitor.shelf.conversation(given) else new_id(), data=data
        )

    @cached_property
    def dataset(self) -> Dataset:
        return self.visitor.dataset(self.conversation.data)

    def find(self, turn_id: str) -> Turn:
        """The turn's conversation becomes this visit's."""
        self.conversation, turn = self.visitor.find(turn_id)
        return turn

    def questions(self, of: Visitor | None = None) -> Questions:
        def tell_approvers() -> None:
            for one in (self.visitor, *self.site.colleagues(self.caller)):
                if one.caller.can_approve:
                    one.worker.announce()

        return Questions(of or self.visitor, self.audit, tell_approvers)

    def awaiting_me(self) -> list[tuple[Visitor, Turn]]:
        """Colleagues' waiting queries on the server's data. Their own files stay their own."""
        return [
            (colleague, turn)
            for colleague in (self.site.colleagues(self.caller) if self.caller.can_approve else ())
            for turn in colleague.shelf.waiting()
            if (conversation := colleague.conversation(turn.conversation)) and conversation.data != UPLOADS
        ]

    def audit(self, outcome: Outcome) -> Outcome:
        keys = {"status", "error", "total_rows", "receipt", "approval"}
        reply = outcome.model_dump(mode="json", include=keys)
        recorded = self.site.dispatcher.record(self.call, reply)
        return outcome if recorded is reply else Outcome.model_validate(recorded)

    def record(self) -> None:
        if error := self.audit(Outcome(status="ok")).error:
            raise AskproofError(error.message, code=error.code)

    def done(self, notice: str = "", removed: Removed | None = None, **reply: Any) -> dict[str, Any]:
        """Records a change, and tells the visitor's other tabs."""
        self.record()
        self.visitor.worker.announce()
        return {"notice": notice, "undo": removed and removed.id, **reply}

    def showing(self, turn: Turn) -> dict[str, Any]:
        return {"conversation": turn.conversation, "turn": turn.id}


async def _visit(
    request: Request,
    c: Annotated[str, Query(pattern="^[0-9a-f]{0,16}$")] = "",
    data: Literal["", "served", "uploads"] = "",
) -> AsyncIterator[Visit]:
    site, caller, call = site_of(request), caller_of(request), call_of(request)
    with site.dispatcher.admitted(call):
        yield Visit(site, site.logins.visitor_key(request, caller), caller, call, c, data)


Visiting = Annotated[Visit, Depends(_visit)]
