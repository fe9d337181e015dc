"""Opt-in: demo questions through a real llama.cpp server. docs/models.md says how to run it."""

import os
import socket
import subprocess
import time
import urllib.request
from contextlib import suppress

import pytest

import askproof

GGUF = os.environ.get("ASKPROOF_TEST_GGUF")
pytestmark = pytest.mark.skipif(not GGUF, reason="needs llama-server, and a model in ASKPROOF_TEST_GGUF")

QUESTIONS = {
    "How many orders have the status cancelled?": "SELECT COUNT(*) FROM orders WHERE status = 'cancelled'",
    "How many customers are there in each region?": "SELECT region, COUNT(*) FROM customers GROUP BY region",
    "What is the total revenue?": "SELECT SUM(quantity * unit_price) FROM orders WHERE status = 'completed'",
}


@pytest.fixture(scope="module")
def address():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [
        "llama-server",
        "-m",
        GGUF,
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
        "-c",
        "3072",
        "-np",
        "1",
        "--jinja",
    ]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            while not is_up(f"http://127.0.0.1:{port}/health"):
                assert server.poll() is None, "llama-server stopped"
                time.sleep(0.5)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


def is_up(url):
    with suppress(OSError), urllib.request.urlopen(url, timeout=5):
        return True
    return False


def cells(rows):
    return sorted(
        sorted(str(round(cell, 2) if isinstance(cell, float) else cell) for cell in row) for row in rows
    )


def test_a_small_model_answers_some_and_none_wrongly_in_silence(address):
    # The server has no decision model, so as a reviewer it gives a real refusal.
    named = {"model": "local", "model_url": address, "reviewer": "none", "reviewer_url": address}
    right = 0
    with askproof.connect(demo=True, approve=lambda pending: True, model_timeout=900, **named) as analyst:
        for question, gold in QUESTIONS.items():
            outcome = analyst.ask(question)
            matches = cells(outcome.rows) == cells(analyst.run({"kind": "sql", "sql": gold}).rows)
            print(
                question,
                matches,
                outcome.model_dump_json(include={"trust", "answer", "request", "error", "usage", "question"}),
                flush=True,
            )
            assert matches or outcome.trust in (None, "unverified")
            assert outcome.trust != "verified"
            right += matches
    assert right
