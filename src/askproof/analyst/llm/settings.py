"""A user's own settings: the models to use when a command names none. No project file can set them."""

import os
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from askproof.spec.base import Frozen
from askproof.spec.errors import ConfigError
from askproof.store.store import home


class UserSettings(Frozen):
    """The keys are those of the command line's options. A key for a server is never kept here."""

    version: Literal[1] = 1
    model: str | None = None
    model_url: str | None = None
    reviewer: str | None = None
    reviewer_url: str | None = None
    cross_check: bool = False
    cross_check_model: str | None = None
    cross_check_url: str | None = None
    schema_only: bool = False

    @property
    def options(self) -> dict[str, str | bool]:
        return self.model_dump(exclude_defaults=True)


def settings_path() -> Path:
    if os.environ.get("ASKPROOF_HOME"):
        return home() / "settings.json"
    from platformdirs import user_config_path

    return user_config_path("askproof", appauthor=False) / "settings.json"


def read_settings() -> UserSettings:
    path = settings_path()
    try:
        return UserSettings.model_validate_json(path.read_text(encoding="utf-8-sig"))
    except (FileNotFoundError, NotADirectoryError):
        return UserSettings.model_construct()
    except (OSError, UnicodeError, ValidationError):
        raise ConfigError(f"{path} cannot be read. Correct it, or run: askproof settings --clear") from None


def write_settings(settings: UserSettings) -> None:
    """Settings with no option remove the file."""
    path = settings_path()
    try:
        if not settings.options:
            path.unlink(missing_ok=True)
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        kept = {"version", *settings.options}
        path.write_text(settings.model_dump_json(indent=2, include=kept) + "\n", encoding="utf-8")
    except OSError as error:
        raise ConfigError(f"Cannot write {path}: {error.strerror}.") from None
