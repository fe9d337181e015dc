"""Fits the built-in planner's weights afresh, and writes them to its weights.tsv."""

import argparse
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from askproof.planners.builtin.scoring import WEIGHTS
from scripts.training.corpus import corpus
from scripts.training.fit import examples, fit, write


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.training", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of public reference data")
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="another file to write the weights to")
    arguments = parser.parse_args()
    if missing := [one for one in ("business", "everyday", "spider") if not (arguments.data / one).is_dir()]:
        parser.error(f"{arguments.data} has no folder {' or '.join(missing)}")
    found = []
    with TemporaryDirectory() as work:
        # Nothing that the user's own store has learnt may shape the readings.
        os.environ["ASKPROOF_HOME"] = str(Path(work, "home"))
        for folder, cases in corpus(arguments.data.resolve(), Path(work)):
            found += examples(folder, cases)
            print(f"{folder.name}: {len(cases)} questions", flush=True)
    weights = fit(found)
    write(weights, arguments.out)
    print(f"Wrote {len(weights)} weights to {arguments.out}.")


if __name__ == "__main__":
    main()
