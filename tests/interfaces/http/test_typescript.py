import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[3] / "clients" / "typescript"


@pytest.mark.skipif(
    not (shutil.which("npm") and (PACKAGE / "node_modules").is_dir()),
    reason="the TypeScript tests need Node.js 20 or later, and `npm ci` in clients/typescript",
)
def test_the_typescript_package():
    environment = os.environ | {"ASKPROOF_PYTHON": sys.executable, "npm_config_update_notifier": "false"}
    done = subprocess.run([shutil.which("npm"), "test"], cwd=PACKAGE, env=environment)
    assert done.returncode == 0


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (PACKAGE / "package-lock.json").read_text()
