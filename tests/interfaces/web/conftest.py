"""Real servers, started as users start them, and a real browser."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest
from interfaces.web.visiting import Visit

_FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]


@pytest.fixture(scope="session")
def serving(tmp_path_factory):
    @contextmanager
    def start(*arguments, folder=None):
        """Gives the address. The server's home and its temporary files are in `folder`."""
        folder = folder or tmp_path_factory.mktemp("server")
        (folder / "tmp").mkdir(exist_ok=True)
        environment = os.environ | {"ASKPROOF_HOME": str(folder / "home"), "TMPDIR": str(folder / "tmp")}
        command = [sys.executable, "-m", "askproof", "ui", "--port", "0", *map(str, arguments)]
        with subprocess.Popen(
            command, cwd=folder, env=environment, stderr=subprocess.PIPE, text=True
        ) as server:
            try:
                line = server.stderr.readline()
                assert line.startswith("Open http://127.0.0.1:"), line + server.stderr.read()
                yield re.search(r"http\S+", line)[0]
            finally:
                server.terminate()
                log = server.stderr.read()
        assert "Traceback" not in log, log
        assert not list((folder / "tmp").iterdir()), "uploads and downloads must not outlive the server"

    return start


@pytest.fixture(scope="session")
def demo_site(serving):
    with serving("--max-upload-mb", "1") as address:
        yield address


@pytest.fixture(scope="module")
def browser():
    program = os.environ.get("ASKPROOF_TEST_CHROMIUM") or shutil.which("chromium")
    if not program:
        pytest.skip("the browser tests need chromium on PATH, or its path in ASKPROOF_TEST_CHROMIUM")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_FLAGS)


@pytest.fixture
def visit(browser):
    """Opens a site as a new visitor. No visit may ask anything of another host, or even try to."""
    visits = []
    with ExitStack() as stack:

        def open_site(address, **options):
            visits.append(Visit(stack.enter_context(browser.new_context(**options)), address))
            return visits[-1]

        yield open_site
    for one in visits:
        assert one.requests
        assert [
            url for url in one.requests if not url.startswith((f"{one.address}/", "data:", "blob:"))
        ] == []
        assert one.complaints == []
