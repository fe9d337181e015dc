import inspect
import json
import math
from pathlib import Path

import numpy as np

from scripts.references import applied, inference
from scripts.references.approximate import CLOSE, ESTIMATED


def plain(value):
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, str):
        return value
    if np.ndim(value):
        return [plain(item) for item in np.asarray(value).tolist()]
    return None if math.isnan(value) else float(f"{float(value):.13g}")


def main():
    contract = json.loads(Path("src/askproof/compute/contract.json").read_text(encoding="utf-8"))
    examples = {entry["name"]: entry["example"] for entry in contract["operations"]}
    lines = []
    for tolerance, table in ((1e-7, inference.EXACT | applied.EXACT), (1e-3, CLOSE), (0.1, ESTIMATED)):
        for name, work in table.items():
            wanted = inspect.signature(work).parameters
            value = plain(work(**{key: item for key, item in examples[name].items() if key in wanted}))
            lines.append(f"{json.dumps(name)}: {json.dumps({'tolerance': tolerance, 'value': value})}")
    Path("tests/compute/reference_values.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


main()
