"""Entries for the curated core, read from its annotations and docstrings."""

import importlib
import inspect
import pkgutil
import typing
from datetime import date

import askproof.compute.core as package
from scripts.contract.core_examples import BY_NAME, SPECIAL
from scripts.contract.entry import entry, parameter

_SCALARS = {float: "number", int: "integer", bool: "boolean", str: "text", date: "date"}


def entries():
    for found in pkgutil.iter_modules(package.__path__):
        if found.name.startswith("_"):
            continue
        module = importlib.import_module(f"{package.__name__}.{found.name}")
        for name, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__.startswith(module.__name__) and not name.startswith("_"):
                yield _entry(found.name, function)


def _entry(module, function):
    name = f"{module}.{function.__name__}"
    summary, _, synonyms = " ".join(function.__doc__.split()).partition(" Also: ")
    declared = dict(inspect.signature(function).parameters)
    seeded = declared.pop("rng", None) is not None
    parameters = [_parameter(one) for one in declared.values()]
    special = SPECIAL.get(name, {})
    example = {one["name"]: BY_NAME.get(one["name"]) for one in parameters if one.get("required")} | special
    target = f"{package.__name__}.{module}:{function.__name__}"
    synonyms = synonyms.split(", ") if synonyms else []
    return entry(name, summary, parameters, example, target, "core", seeded=seeded, synonyms=synonyms)


def _parameter(declared):
    kind, required = declared.annotation, declared.default is declared.empty
    if declared.default is None:
        kind = typing.get_args(kind)[0]
    common = {"required": required, "default": None if required else declared.default}
    if typing.get_origin(kind) is typing.Literal:
        return parameter(declared.name, "text", choices=typing.get_args(kind), **common)
    if typing.get_origin(kind) is typing.Annotated:
        type_, rows = kind.__metadata__
        return parameter(declared.name, type_, rows=rows, **common)
    return parameter(declared.name, _SCALARS[kind], **common)
