"""`askproof settings`: shows or sets the user's default models."""

import json
from typing import Annotated

import typer

from askproof.analyst.llm.settings import UserSettings, read_settings, settings_path, write_settings
from askproof.interfaces.cli.options import CommonOptions, command
from askproof.interfaces.cli.output import bullets, say


@command
def settings(
    common: CommonOptions,
    clear: Annotated[bool, typer.Option("--clear", help="Go back to the built-in planner.")] = False,
) -> None:
    """Make --model and --reviewer your default for ask, chat and a loopback ui. With neither, show it."""
    given = UserSettings(
        **{key: getattr(common, key) for key in UserSettings.model_fields if key != "version"}
    )
    if clear or common.model == "none":
        write_settings(UserSettings())
    elif given.options:
        common.check_models()
        write_settings(given)
    options = read_settings().options
    if common.as_json:
        print(json.dumps({"status": "ok", "path": str(settings_path()), "settings": options}))
    elif options:
        say(f"Unless you name another model, ask, chat and a loopback ui use these ({settings_path()}):")
        bullets([f"{key}: {value}" for key, value in options.items()])
    else:
        say("No default model is set, so nothing is sent unless you name one. To set one, add --model NAME.")
