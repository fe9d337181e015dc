"""From starting `askproof ui` to its whole first page, beside a bare FastAPI app and one `askproof ask`."""

import http.client
import re
import statistics
import subprocess
import sys
import time
from contextlib import closing

from benchmarks.measure import Row, seconds

ROUNDS = 5
ASKPROOF = [sys.executable, "-m", "askproof"]
BARE = """
import socket, sys, fastapi, uvicorn
app = fastapi.FastAPI()
app.get("/")(lambda: "What would you like to know?")
listener = socket.create_server(("127.0.0.1", 0))
print(f"http://127.0.0.1:{listener.getsockname()[1]}", file=sys.stderr, flush=True)
uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
"""


def first_page(command):
    start = time.perf_counter()
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://(\S+)", server.stderr.readline())[1]
            with closing(http.client.HTTPConnection(address)) as connection:
                connection.request("GET", "/")
                assert b"What would you like to know?" in connection.getresponse().read()
            return time.perf_counter() - start
        finally:
            server.terminate()


def ask():
    subprocess.run([*ASKPROOF, "ask", "--demo", "revenue by region"], capture_output=True, check=True)


def run():
    page, bare = [*ASKPROOF, "ui", "--demo", "--port", "0"], [sys.executable, "-c", BARE]
    pairs = [(first_page(page), first_page(bare) + seconds(ask)) for _ in range(ROUNDS + 1)][1:]
    ours, baseline = map(statistics.median, zip(*pairs, strict=True))
    yield Row("the web app's first page, from the start", ours, baseline, 1.5)
