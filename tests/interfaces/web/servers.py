"""`askproof ui` in a process of its own."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

SECRET = "a-secret-of-enough-letters"


@contextmanager
def serving(folder, *arguments, port=0, crash=False):
    """Gives the address. The server's home and its temporary files are in `folder`."""
    (folder / "tmp").mkdir(exist_ok=True)
    left_by_a_crash = set((folder / "tmp").glob("askproof*"))
    environment = os.environ | {"ASKPROOF_HOME": str(folder / "home"), "TMPDIR": str(folder / "tmp")}
    command = [sys.executable, "-m", "askproof", "ui", "--port", *map(str, (port, *arguments))]
    with subprocess.Popen(command, cwd=folder, env=environment, stderr=subprocess.PIPE, text=True) as server:
        try:
            line = next((line for line in server.stderr if line.startswith("Open http://127.0.0.1:")), None)
            assert line, "the server did not start"
            yield re.search(r"http\S+", line)[0]
        finally:
            server.kill() if crash else server.terminate()
            log = server.stderr.read()
    assert "Traceback" not in log and "Warning" not in log, log
    left = set((folder / "tmp").glob("askproof*")) - left_by_a_crash
    assert crash or not left, "downloads must not outlive the server"


def write_company(folder):
    """Ann may approve for Cat. Bob is of another tenant, which sees one team and runs no SQL."""
    (folder / "pay.csv").write_text("team,salary,phone\neast,10,p-one\nwest,200,p-two\neast,5,p-three\n")
    (folder / "askproof.yaml").write_text(
        "sources: {pay: {path: pay.csv}}\npolicy: {allowed_fields: {pay: [team, salary]}}\n"
    )
    (folder / "tokens.toml").write_text(f"""
        [tenants.all]
        tokens.ann = {{secret = "{SECRET}-ann", can_approve = true}}
        tokens.cat = {{secret = "{SECRET}-cat"}}
        [tenants.east]
        policy = {{allow_sql = false, row_filters.pay.conditions = [{{column = "team", value = "east"}}]}}
        tokens.bob = {{secret = "{SECRET}-bob", can_approve = true}}
    """)
