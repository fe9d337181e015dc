"""Reads `askproof.yaml`, remembering the line of everything in it."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from askproof.catalog.validation import explain_invalid
from askproof.spec.definitions import Definitions
from askproof.spec.errors import ConfigError

if TYPE_CHECKING:
    import yaml

CONFIG_NAME = "askproof.yaml"
MAX_BYTES = 5_000_000
MAX_NODES = 500_000
MAX_DEPTH = 40

KeyPath = tuple[str | int, ...]
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}


@dataclass(frozen=True)
class Config:
    definitions: Definitions
    path: Path | None = None
    lines: dict[KeyPath, int] = field(default_factory=dict)

    def error(
        self, where: KeyPath, message: str, nearest_matches: tuple[str, ...] | list[str] = ()
    ) -> ConfigError:
        known = next((where[:size] for size in range(len(where), 0, -1) if where[:size] in self.lines), None)
        place = f"{self.path}, line {self.lines[known]}: " if known else f"{self.path}: " if not where else ""
        return ConfigError(place + message, nearest_matches=nearest_matches)


def read_config(path: Path) -> Config:
    import yaml

    try:
        if path.stat().st_size > MAX_BYTES:
            raise ConfigError(f"{path} is larger than {MAX_BYTES:,} bytes.")
        root = yaml.compose(path.read_bytes(), Loader=yaml.BaseLoader)
    except OSError as error:
        raise ConfigError(f"Cannot read {path}: {error.strerror}.") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise ConfigError(f"{path}, line {line}: {error.problem}.") from None
    except yaml.YAMLError:
        raise ConfigError(f"{path} is not UTF-8 or UTF-16 text.") from None
    except RecursionError:
        raise ConfigError(f"{path} nests more than {MAX_DEPTH} levels deep.") from None
    located = Config(Definitions.model_construct(), path)
    document = (_plain(root, (), located) if root else None) or {}
    try:
        return Config(Definitions.model_validate(document), path, located.lines)
    except ValidationError as error:
        fault = explain_invalid(error, Definitions, document)
        raise located.error(fault.path, fault.message, fault.nearest_matches) from None


def _plain(node: "yaml.Node", where: KeyPath, config: Config) -> Any:
    config.lines.setdefault(where, node.start_mark.line + 1)
    if len(where) > MAX_DEPTH or len(config.lines) > MAX_NODES:
        raise config.error(where, f"The file passes {MAX_DEPTH} levels or {MAX_NODES:,} values.")
    if isinstance(node.value, str):
        return node.value if getattr(node, "style", None) else _scalar(node.value)
    if node.tag.endswith("seq"):
        return [_plain(item, (*where, index), config) for index, item in enumerate(node.value)]
    mapping = {}
    for key, value in node.value:
        name = str(key.value)
        repeated = (*where, name) in config.lines
        config.lines[*where, name] = key.start_mark.line + 1
        if repeated:
            raise config.error((*where, name), f"'{name}' is given twice.")
        if (plain := _plain(value, (*where, name), config)) is not None:
            mapping[name] = plain
        elif where[:1] == ("policy",):
            # An empty `allowed_sources:` must not read as no restriction at all.
            raise config.error((*where, name), f"'{name}' needs a value.")
    return mapping


def _scalar(text: str) -> Any:
    """Parses a YAML scalar. PyYAML would read the country NO as false, 0123 as 83, and 12:30 as 750."""
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if re.fullmatch(r"-?(0|[1-9]\d{0,37})", text):
        return int(text)
    return float(text) if re.fullmatch(r"-?(0|[1-9]\d*)\.\d+", text) else text
