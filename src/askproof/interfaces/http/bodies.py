"""What the HTTP routes take, and the replies that are not plain outcomes."""

from typing import Annotated, Any, Literal

from pydantic import Field, SkipValidation, StrictBool

from askproof import AnalysisRequest, Approval, ComputationRequest, Outcome, QueryRequest, Receipt, SqlRequest
from askproof.analyst.stored_chat import ChatState
from askproof.interfaces.tools.definitions import Words
from askproof.interfaces.tools.tool import Input
from askproof.spec.base import Frozen

PAGE_ROWS = 1_000
MAX_PAGE_ROWS = 10_000

# The gate validates requests and receipts, and its messages are better than a schema's.
AnyRequest = SkipValidation[QueryRequest | AnalysisRequest | ComputationRequest | SqlRequest]
Offset = Annotated[int, Field(ge=0, le=2**53)]


class Question(Input):
    question: str = Field(examples=["What is the total revenue by region?"])


class Message(Input):
    """The next thing said in a conversation."""

    question: str = Field(examples=["only in the North"])
    state: ChatState | None = Field(
        None, description="From the reply before. Left out, a conversation begins."
    )


class ChatReply(Outcome):
    state: ChatState | None = None


class Typed(Input):
    text: str = Field("", max_length=2_000)


class Completions(Frozen):
    status: Literal["ok"] = "ok"
    completions: list[str]


class Work(Input):
    """What another system made of a question."""

    question: str
    sql: str | None = None
    answer: str | None = None


class Replayed(Input):
    receipt: SkipValidation[Receipt | str] = Field(description="A receipt, or the id of one made here.")


class Decision(Input):
    approved: StrictBool


class SourceSearch(Input):
    name: list[str] = Field([], max_length=500, description="Only these sources.")
    search: Words | None = None


class FunctionSearch(Input):
    search: Words = ""
    offset: Offset = 0
    limit: int = Field(10, ge=1, le=1_000)


class Pagination(Input):
    offset: Offset = 0
    limit: int = Field(PAGE_ROWS, ge=1, le=MAX_PAGE_ROWS)


class Approvals(Frozen):
    status: Literal["ok"] = "ok"
    approvals: list[Approval]


class ToolListing(Frozen):
    name: str
    description: str
    input_schema: dict[str, Any]


class Tools(Frozen):
    status: Literal["ok"] = "ok"
    tools: list[ToolListing]


class Health(Frozen):
    status: Literal["ok"] = "ok"
    version: str
