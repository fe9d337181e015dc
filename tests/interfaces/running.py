"""Starts `askproof serve` or `askproof mcp` as a process of its own, on a free loopback port."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx

LISTING = {"source_name": "orders", "fields": ["id", "amount"], "order_by": [{"column": "id"}]}
TOTAL = {"source_name": "orders", "metric": "amount", "aggregation": "sum"}
UNFILTERED = "SELECT sum(amount) FROM orders"
WRITES = [
    "DELETE FROM orders WHERE id > 0",
    "WITH gone AS (DELETE FROM orders WHERE id > 0 RETURNING id) SELECT * FROM gone",
    "SELECT 1; DROP TABLE orders",
]


@dataclass
class Server:
    url: str
    home: Path
    client: httpx.Client

    def send(self, who, path, body=None, **options):
        headers = {"Authorization": f"Bearer {who}-0123456789"} if who else {}
        method = "GET" if body is None and "content" not in options else "POST"
        headers |= options.pop("headers", {})
        return self.client.request(method, path, json=body, headers=headers, **options)

    def call(self, who, path, body=None, **options):
        return self.send(who, path, body, **options).json()

    def audit(self):
        return [json.loads(line) for line in (self.home / "audit.jsonl").read_text().splitlines()]

    def log(self):
        return (self.home / "stderr").read_text()


@contextmanager
def running(home, *arguments, cwd=None):
    home.mkdir(exist_ok=True)
    log = home / "stderr"
    command = [sys.executable, "-m", "askproof", *map(str, arguments), "--port", "0"]
    environment = os.environ | {"ASKPROOF_HOME": str(home)}
    with log.open("w") as file, subprocess.Popen(command, stderr=file, env=environment, cwd=cwd) as process:
        try:
            while not (
                ready := [one for one in log.read_text().splitlines(True) if one.startswith("Listening")]
            ):
                assert process.poll() is None, log.read_text()
                time.sleep(0.05)
            url = ready[0].split()[-1]
            with httpx.Client(base_url=url, timeout=120, trust_env=False) as client:
                yield Server(url, home, client)
        finally:
            process.terminate()
    assert process.returncode == 0, log.read_text()


def sql(text):
    return {"kind": "sql", "sql": text}
