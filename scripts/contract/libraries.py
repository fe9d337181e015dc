"""Entries for a library's functions, read from their signatures and numpydoc docstrings."""

import importlib
import inspect
import math
import re
from dataclasses import dataclass, field

import numpy as np

from scripts.contract.entry import entry, parameter

# Options for memory layout, threads, printing, missing values or code, none of which a request may set.
_WITHHELD = re.compile(
    r"out|output|overwrite.*|check_finite|workers|plan|dtype|xp|device|like|plot|where|copy|keepdims|subok|"
    r"nan_policy|disp|options|memory_pool|locale|casting|signature|debug|lapack_driver|driver|warn|_.*|"
    r"mean|full_output|callback|optimizer|use_.*|return_type|is_sorted|assume_.*|form|inplace|skip_nulls|"
    r"sorted|[uv]_weights|min|max|midrank|blocksize"
)
_RANDOM = {"rng", "random_state", "seed"}
_CODE = {
    "func",
    "fun",
    "function",
    "f_callable",
    "comparator",
    "mapping",
    "derivative",
    "derivative2",
    "statistic",
}
_LISTS = {"numbers", "integers", "booleans", "matrix", "array", "complex", "samples", "texts", "timestamps"}
_SYNONYMS = {
    "fourier.fft": ["fourier transform", "spectrum"],
    "integration.trapezoid": ["integral", "area under curve"],
    "interpolation.make_interp_spline": ["interpolate", "linear interpolation"],
    "linalg.det": ["determinant"],
    "linalg.eig": ["eigenvectors"],
    "linalg.eigvals": ["eigenvalues"],
    "linalg.inv": ["matrix inverse", "invert matrix"],
    "linalg.matmul": ["matrix multiplication"],
    "linalg.solve": ["linear equations"],
    "linalg.svd": ["singular value decomposition"],
    "linalg.vecdot": ["dot product"],
    "math.log": ["logarithm", "ln"],
    "math.sqrt": ["square root"],
    "polynomials.polyroots": ["polynomial roots"],
    "special.comb": ["combinations", "n choose k"],
    "special.expit": ["sigmoid"],
    "special.perm": ["permutations"],
}


@dataclass(frozen=True)
class Family:
    """One library module, offered as one module of the contract.

    An example also types its parameter: 1 is an integer, 1.0 a number (or an array, if `elementwise`),
    and a pair is `(type, value)`. Names in the keys of `special` and the values of `left_out` are
    separated by spaces. With `only`, no other function is even tried, and `rest` is the reason.
    `independent` names the functions whose lists are separate samples, not paired row by row.
    """

    module: str
    library: str
    examples: dict
    special: dict = field(default_factory=dict)
    left_out: dict = field(default_factory=dict)
    only: str = ""
    rest: str = ""
    independent: str = ""
    adapter: str = "library"
    rows: str = "rows"
    elementwise: bool = False
    prefix: str = ""
    note: str = ""

    def examples_for(self, name):
        found = dict(self.examples)
        for names, examples in self.special.items():
            if name in names.split():
                found |= examples
        return found


class Unfit(Exception):
    """Why a function cannot be offered."""


def entries(family, excluded):
    library = importlib.import_module(family.library)
    reasons = {name: reason for reason, names in family.left_out.items() for name in names.split()}
    public = getattr(library, "__all__", None) or [name for name in dir(library) if not name.startswith("_")]
    seen = {}
    for name in sorted(set(public), key=lambda name: (-len(name), name)):
        function, chosen = getattr(library, name, None), name in family.only.split()
        if not (
            chosen or inspect.isroutine(function) or isinstance(function, np.ufunc) or _is_wrapped(function)
        ):
            continue
        if family.only and not chosen:
            if family.rest:
                excluded.setdefault(f"{family.library}.{name}", reasons.get(name, family.rest))
            continue
        try:
            if name in reasons:
                raise Unfit(reasons[name])
            if seen.setdefault(id(function), name) != name:
                raise Unfit(f"another name for {seen[id(function)]}")
            found = _entry(family, name, function)
        except Unfit as reason:
            excluded[f"{family.library}.{name}"] = str(reason)
        else:
            excluded[f"{family.library}.{name}"] = None
            yield found


def _is_wrapped(function):
    return hasattr(function, "__wrapped__") and not inspect.isclass(function)


def _section(function, title):
    """The names in one section of a numpydoc docstring, each with its type text."""
    doc = inspect.getdoc(function) or ""
    body = re.search(rf"^{title}\n-+\n(.*?)(?=^\w[\w ]*\n-{{3,}}|\Z)", doc, re.M | re.S)
    lines = re.findall(r"^([\w*\\][\w*\\, ]*?) ?:(.*)$", body[1] if body else "", re.M)
    return {name.strip(" *\\"): kind.strip() for names, kind in lines for name in names.split(",")}


def _summary(function):
    for paragraph in re.split(r"\n\s*\n", inspect.getdoc(function) or ""):
        text = " ".join(paragraph.split())
        if not re.match(r"[\w.]+\(.*\)( -> .*)?$", text):
            text = re.sub(r":\w+:|`| \[\d+\]_", "", text)
            return re.split(r"(?<=[a-z)]{2}\.) (?=[A-Z])", text)[0].rstrip(".:") + "."
    raise Unfit("undocumented")


def declared_parameters(function):
    if isinstance(function, np.ufunc):
        names = list(_section(function, "Parameters"))[: function.nin]
        if len(names) < function.nin or "out" in names:
            names = [f"x{place + 1}" for place in range(function.nin)]
        if function.nin == 1:
            names = ["x"]  # The docs call it x in one release and z in the next.
        return [inspect.Parameter(name, inspect.Parameter.POSITIONAL_ONLY) for name in names]
    try:
        declared = inspect.signature(function).parameters.values()
    except ValueError:
        raise Unfit("it has no signature") from None
    return [one for one in declared if one.kind != one.VAR_KEYWORD]


def plain_default(declared):
    """A default that JSON can hold; any other shows as null, and is left to the library."""
    value = declared.default
    return (
        value
        if type(value) in (bool, int, str) or (isinstance(value, float) and math.isfinite(value))
        else None
    )


def _typed(example, elementwise):
    if isinstance(example, tuple):
        return example
    if isinstance(example, list):
        return ("matrix" if isinstance(example[0], list) else "numbers"), example
    kinds = {bool: "boolean", int: "integer", str: "text", dict: "complex"}
    return kinds.get(type(example), "array" if elementwise else "number"), example


def _option_type(default, documented):
    def says(pattern):
        return re.search(rf"\b({pattern})\b", documented, re.I)

    if isinstance(default, bool | str):
        return "boolean" if isinstance(default, bool) else "text"
    listed, real = says("array_like|ndarray|array"), says("floats?|scalars?|number|double")
    if says("bool") and not real:
        return None if listed or default is not None else "boolean"
    if says("^int or sequence") or (says("int|integer") and not real and not isinstance(default, float)):
        return "integer"
    if listed:
        return "array"
    if real or isinstance(default, float):
        return "number"
    return (
        "integer"
        if isinstance(default, int)
        else "text"
        if says("str") or documented.startswith("{'")
        else None
    )


def _plain_name(name):
    if name[0].isupper():
        name = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name.removesuffix("Interpolator").removesuffix("1D"))
    return name.lower().removeprefix("utf8_").removeprefix("make_")


def _entry(family, name, function):
    declared, examples = declared_parameters(function), family.examples_for(name)
    if _RANDOM & {one.name for one in declared}:
        raise Unfit("it draws random numbers; the simulation module has the seeded ones")
    documented = _section(function, "Parameters")
    parameters, example, positional = [], {}, 0
    if family.adapter == "interpolator":
        required = sum(one.default is one.empty for one in declared)
        declared.insert(required, inspect.Parameter("at", inspect.Parameter.KEYWORD_ONLY))
    for one in declared:
        given = examples.get(one.name if one.default is one.empty else f"{one.name}=")
        if one.default is one.empty and given is None:
            raise Unfit(
                "it takes code" if one.name in _CODE else f"no plain-data form is defined for {one.name}"
            )
        if given is not None:
            type_, example[one.name] = _typed(given, family.elementwise)
            rows = "sample" if name in family.independent.split() else family.rows
            rows = rows if type_ in _LISTS and one.name != "at" else None
            required = one.default is one.empty or plain_default(one) is None
            default = None if required else one.default
            parameters.append(parameter(one.name, type_, required=required, default=default, rows=rows))
            positional += one.kind != one.KEYWORD_ONLY and one.default is one.empty
        elif one.kind != one.POSITIONAL_ONLY and not _WITHHELD.fullmatch(one.name):
            default = plain_default(one)
            if type_ := _option_type(default, documented.get(one.name, "")):
                rows = "rows" if type_ == "array" else None
                parameters.append(parameter(one.name, type_, default=default, rows=rows))
    if not any(one["type"] in ("matrix", "array", "complex") and one.get("required") for one in parameters):
        parameters = [one for one in parameters if one["name"] != "axis"]
    return entry(
        f"{family.module}.{family.prefix}{_plain_name(name)}",
        f"{_summary(function)} {family.note}".strip(),
        parameters,
        example,
        f"{family.library}:{name}",
        "roots" if re.fullmatch(r"(poly|cheb|leg|lag|herme?)roots", name) else family.adapter,
        synonyms=_SYNONYMS.get(f"{family.module}.{name}"),
        positional=positional,
        outputs=list(_section(function, "Returns")),
    )
