"""The `Chart` that callers get, rendered locally."""

import copy
import html
import json
import os
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from askproof.present.export import protect_sources
from askproof.spec.errors import AskproofError, missing_extra


class Chart(dict[str, Any]):
    """A Vega-Lite specification with its data inside. A notebook shows it as a picture."""

    source_files: Sequence[str] = ()

    def to_dict(self) -> dict[str, Any]:
        return copy.deepcopy(dict(self))

    def to_svg(self) -> str:
        return str(self._render("svg"))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes SVG, PNG, PDF, HTML or Vega-Lite JSON, by the path's ending."""
        path = Path(path)
        write = _WRITERS.get(path.suffix.lower())
        if write is None:
            raise _failed(f"Cannot write {path.name}: its name must end in {', '.join(_WRITERS)}.")
        protect_sources(path, self.source_files)
        content = write(self)
        try:
            with tempfile.TemporaryDirectory(dir=path.parent, prefix=".askproof-") as folder:
                draft = Path(folder) / path.name
                draft.write_bytes(content.encode() if isinstance(content, str) else content)
                draft.replace(path)
        except OSError as error:
            raise _failed(f"Cannot write {path}: {error.strerror}.") from None

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def __repr__(self) -> str:
        return f"<Chart: {' '.join(self.get('title', {}).get('text', ()))}>"

    def _render(self, form: str, **options: Any) -> Any:
        try:
            import vl_convert
        except ImportError:
            raise missing_extra("charts") from None
        try:
            return getattr(vl_convert, f"vegalite_to_{form}")(dict(self), allowed_base_urls=[], **options)
        except ValueError as error:
            raise _failed(f"The chart could not be drawn: {str(error).splitlines()[0]}") from None

    def _page(self) -> str:
        title = html.escape(" ".join(self["title"]["text"]))
        return (
            '<!doctype html>\n<meta charset="utf-8">\n<meta name="viewport" content="width=device-width">\n'
            f"<title>{title}</title>\n<style>svg {{ max-width: 100%; height: auto }}</style>\n{self.to_svg()}\n"
        )


def _failed(message: str) -> AskproofError:
    return AskproofError(message, code="export_failed")


_WRITERS: dict[str, Callable[[Chart], str | bytes]] = {
    ".svg": Chart.to_svg,
    ".png": lambda chart: chart._render("png", scale=2),
    ".pdf": lambda chart: chart._render("pdf"),
    ".html": Chart._page,
    ".json": lambda chart: json.dumps(chart, ensure_ascii=False, indent=1) + "\n",
}
