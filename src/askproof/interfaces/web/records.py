"""What the web app stores. `storage.FORMAT_VERSION` is the version of these too."""

import secrets
from typing import Any, Literal

from pydantic import BaseModel, Field

from askproof import Outcome
from askproof.analyst.stored_chat import ChatState
from askproof.analyst.teaching.lessons import Lessons
from askproof.spec.notes import Note, NoteKind
from askproof.spec.outcome import Replay

# The name of a visitor's own files, where the server's data goes by its scope.
UPLOADS = "uploads"


def new_id() -> str:
    return secrets.token_hex(8)


class Removed(BaseModel):
    """Something that can be put back: a file's folder, a confirmed question's request, or a lesson."""

    id: str = Field(default_factory=new_id)
    kind: Literal["file", "question", "lesson"]
    data: str
    name: str
    content: Any
    when: float


class Pinned(BaseModel):
    """An answer in a report. `pin` is a `reports.Pin`, and `sentence` what it gave when it last ran."""

    id: str
    question: str
    pin: dict[str, Any]
    sentence: str


class ReportDraft(BaseModel):
    title: str = "Report"
    answers: list[Pinned] = []


class Profile(BaseModel):
    """`files` gives the folder of each upload. Each data has its own `lessons` and its own report."""

    files: dict[str, str] = {}
    lessons: dict[str, Lessons] = {}
    removed: list[Removed] = []
    reports: dict[str, ReportDraft] = {}


class Conversation(BaseModel):
    id: str = Field(default_factory=new_id)
    data: str
    title: str = ""
    chat: ChatState = ChatState()
    granted: set[str] = set()


class Turn(BaseModel):
    """It has no `outcome` while it is being answered. `hashes` are those of the sources that it read."""

    id: str = Field(default_factory=new_id)
    conversation: str
    kind: Literal["question", "sql", "chosen", "rows", "overview", "replay"]
    question: str
    request: dict[str, Any] | None = None
    stands_alone: bool = True
    outcome: Outcome | None = None
    notes: list[tuple[NoteKind, str]] = []
    hashes: dict[str, str | None] = {}
    replayed: Replay | None = None
    remark: str = ""

    def settle(self, outcome: Outcome) -> None:
        self.outcome, self.notes = outcome, [(note.kind, note.text) for note in outcome.notes]

    def model_post_init(self, context: Any) -> None:
        if self.outcome is not None:
            self.outcome = self.outcome.model_copy(update={"notes": tuple(Note(*one) for one in self.notes)})

    @property
    def is_waiting(self) -> bool:
        return bool(self.outcome and self.outcome.approval)
