"""Real servers, started as users start them, and a real browser."""

import os
import shutil
from contextlib import ExitStack

import pytest
from interfaces.web.servers import serving
from interfaces.web.visiting import Visit

_FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]


@pytest.fixture(scope="session")
def demo_site(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server"), "--max-upload-mb", "1") as address:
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
