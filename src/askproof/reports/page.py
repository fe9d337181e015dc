"""A report as one HTML file. Its last lines are comments that hold the evidence and the signature."""

import base64
import hashlib
import json
import re
from dataclasses import dataclass, field
from functools import cache
from html.parser import HTMLParser
from typing import Any

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from askproof.proof.hashes import canonical_json
from askproof.proof.signatures import key_id, sign
from askproof.reports.evidence import Evidence
from askproof.reports.shown import Shown, figure_cautions
from askproof.reports.source import Source, markdown

_EVIDENCE = b"<!-- askproof evidence "
_SIGNATURE = b"<!-- askproof signature "
_END = b" -->\n"
_CHART = re.compile(r'<figure data-chart="(\d+)">(.*?)</figure>', re.S)


@cache
def _templates() -> Environment:
    loader = PackageLoader("askproof.reports")
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)


def write(source: Source, evidence: Evidence, key: Ed25519PrivateKey | None) -> bytes:
    evidence = evidence.model_copy(update={"signed_by": key and key_id(key.public_key())})
    page = _render(source, evidence).encode()
    evidence = evidence.model_copy(update={"page_hash": page_hash(page)})
    content = page + _comment(_EVIDENCE, evidence.model_dump_json().encode())
    if key is None:
        return content
    envelope = sign("report", {"sha256": hashlib.sha256(content).hexdigest()}, key)
    return content + _comment(_SIGNATURE, canonical_json(envelope))


def page_hash(page: bytes) -> str:
    """Mail and version control may change line endings."""
    return hashlib.sha256(page.replace(b"\r\n", b"\n")).hexdigest()


def _comment(start: bytes, content: bytes) -> bytes:
    return start + base64.b64encode(content) + _END


def _render(source: Source, evidence: Evidence) -> str:
    answers = [Shown(number, one) for number, one in enumerate(evidence.answers, 1)]
    parts: Any = _templates().get_template("parts.html").module
    parser = markdown()
    for kind in ("figure", "answer"):
        macro = getattr(parts, kind)
        parser.add_render_rule(
            kind, lambda _, tokens, at, *rest, macro=macro: str(macro(answers[tokens[at].meta["at"]]))
        )
    # What went wrong is said first, under the title.
    cut = 3 if source.tokens[0].tag == "h1" else 0
    heading, body = (
        Markup(parser.renderer.render(tokens, parser.options, {}))
        for tokens in (source.tokens[:cut], source.tokens[cut:])
    )
    context = {"heading": heading, "body": body, "answers": answers, "cautions": figure_cautions(answers)}
    return _templates().get_template("report.html").render(report=evidence, **context) + "\n"


@dataclass
class Page:
    """A built file, taken apart. `signed` is what its `envelope` must cover."""

    page: bytes
    evidence: bytes
    signed: bytes
    envelope: Any = None
    # What each marked element says, by its `data-at`; and each chart, by its answer's number.
    texts: list[tuple[str, str]] = field(default_factory=list)
    charts: dict[int, str] = field(default_factory=dict)


def read(content: bytes) -> Page:
    """Raises `ValueError` if the file does not end as a built report does."""
    signed, mark, rest = content.partition(_SIGNATURE)
    envelope = json.loads(base64.b64decode(rest.partition(b" ")[0])) if mark else None
    if mark and mark + rest != _comment(_SIGNATURE, canonical_json(envelope)):
        envelope = {}
    page, _, rest = signed.partition(_EVIDENCE)
    encoded, end, after = rest.partition(_END.rstrip())
    if not end:
        raise ValueError("no evidence")
    # Whatever follows the evidence would be displayed, so it counts as part of the page.
    page += after.strip()
    text = page.decode(errors="replace").replace("\r\n", "\n")
    parser = _MarkedTexts()
    parser.feed(text)
    charts = {int(found[1]): found[2] for found in _CHART.finditer(text)}
    return Page(page, base64.b64decode(encoded, validate=True), signed, envelope, parser.texts, charts)


class _MarkedTexts(HTMLParser):
    """Collects the text of each element that has `data-at`. None of them holds another of its own tag."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: list[tuple[str, str]] = []
        self._open: str | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if place := dict(attrs).get("data-at"):
            self._open = tag
            self.texts.append((place, ""))

    def handle_endtag(self, tag: str) -> None:
        if tag == self._open:
            self._open = None

    def handle_data(self, data: str) -> None:
        if self._open:
            self.texts[-1] = (self.texts[-1][0], self.texts[-1][1] + data)
