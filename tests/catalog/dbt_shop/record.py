"""Builds this project with dbt, and records its manifests and MetricFlow's results for the tests.

Run it with the Python of an environment that has dbt-core, dbt-duckdb and dbt-metricflow.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).absolute().parent
NODE_KEYS = ("resource_type", "name", "alias", "schema", "database", "description", "columns", "config")
TEST_KEYS = ("attached_node", "test_metadata", "depends_on")


def results():
    from dbt_metricflow.cli.cli_configuration import CLIConfiguration
    from metricflow.engine.metricflow_engine import MetricFlowQueryRequest

    configuration = CLIConfiguration()
    configuration.setup()

    def rows(metric, groups):
        request = MetricFlowQueryRequest.create(metric_names=[metric], group_by_names=groups)
        try:
            found = configuration.mf.query(request).result_df.rows
        except Exception:  # An offset has no total.
            return None
        return {
            str(row[0])[:10] if groups else "": None if row[-1] is None else float(row[-1]) for row in found
        }

    for metric in json.loads(Path("target/semantic_manifest.json").read_text())["metrics"]:
        name = metric["name"]
        yield name, {"total": rows(name, []), "by_month": rows(name, ["metric_time__month"])}


def main():
    os.environ["DO_NOT_TRACK"] = "1"
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(shutil.copytree(HERE, Path(folder, "shop"), ignore=shutil.ignore_patterns("target")))
        subprocess.run([Path(sys.executable).with_name("dbt"), "build", "--quiet"], check=True)
        whole = json.loads(Path("target/manifest.json").read_text())
        # The whole manifest also has dbt's macros, and this machine's paths.
        nodes = {
            name: {key: node[key] for key in (*NODE_KEYS, *TEST_KEYS) if key in node}
            for name, node in whole["nodes"].items()
        }
        recorded = {
            "target/manifest.json": {
                "metadata": {key: whole["metadata"][key] for key in ("dbt_version", "adapter_type")},
                "nodes": nodes,
            },
            "target/semantic_manifest.json": json.loads(Path("target/semantic_manifest.json").read_text()),
            "metricflow.json": dict(results()),
        }
    (HERE / "target").mkdir(exist_ok=True)
    for name, content in recorded.items():
        (HERE / name).write_text(json.dumps(content, sort_keys=True) + "\n")


if __name__ == "__main__":
    main()
