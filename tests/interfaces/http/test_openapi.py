"""Schemathesis, led by the server's own OpenAPI document. ASKPROOF_FUZZ_EXAMPLES makes it search longer."""

import os
import re
import subprocess
import sys
from pathlib import Path

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


def test_schemathesis_finds_no_server_error_and_no_undocumented_reply(server, tmp_path):
    examples = os.environ.get("ASKPROOF_FUZZ_EXAMPLES", "8")
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"]
    command += ["--header", "Authorization: Bearer all-person-0123456789", "--checks", CHECKS, "--seed", "8"]
    command += ["--max-examples", examples, "--no-color", "--suppress-health-check", "all"]
    # On the recursive request schemas, the coverage phase makes more than 75,000 requests.
    command += ["--phases", "examples,fuzzing"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    print(done.stdout)
    assert done.returncode == 0
    assert int(re.search(r"(\d+) generated", done.stdout)[1]) > 100
    assert "Traceback" not in server.log()


def test_every_route_is_in_the_manual(server):
    manual = (Path(__file__).parents[3] / "docs" / "http.md").read_text()
    paths = {
        re.sub(r"/tools/\w+", "/tools/{name}", path) for path in server.call(None, "/openapi.json")["paths"]
    }
    assert not [path for path in paths if f" {path}`" not in manual]
