"""Files in a real MinIO: credentials, what is reached, and a connection that is lost."""

import os
import socket
import socketserver
import threading
from contextlib import suppress
from select import select
from urllib.parse import urlsplit

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import askproof

TOTAL = {"source_name": "sales", "metric": "units", "aggregation": "sum"}
SQL = {"kind": "sql", "sql": "SELECT sum(units) FROM sales WHERE year > 0"}


@pytest.fixture
def files(s3):
    (s3.folder / "in").mkdir()
    (s3.folder / "in/sales.csv").write_text("region;units\nEast;3\nWest;4\n")
    (s3.folder / "in/sales2.csv").write_text("region;units\nEast;10\n")
    return s3


@pytest.mark.parametrize(("name", "total"), [("in/sales.csv", 7), ("in/", 7), ("in/sales*.csv", 17)])
def test_a_file_a_folder_and_a_glob_hash_as_on_disk(files, name, total):
    with askproof.connect(files.url(name)) as store, askproof.connect(f"{files.folder}/{name}") as disk:
        outcome = store.run(TOTAL)
        assert outcome.rows == [[total]]
        assert disk.replay(outcome.receipt).replay.differences == ()


def test_a_replaced_file_is_read_again(files):
    with askproof.connect(files.url("in/sales.csv")) as analyst:
        with files.store.open_output_stream(f"{files.bucket}/in/sales.csv") as stream:
            stream.write(b"units\n5\n")
        assert analyst.run(TOTAL).rows == [[5]]


def test_mistakes_are_named_without_the_secret(files, monkeypatch):
    with pytest.raises(askproof.SourceError, match="no data file at s3://"):
        askproof.connect(files.url("in/missing.csv"))
    with pytest.raises(askproof.SourceError, match="no login") as refused:
        askproof.connect(f"s3://key:hush@{files.bucket}/in")
    assert "hush" not in str(refused.value)
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "hush")
    with pytest.raises(askproof.SourceError, match="Cannot read s3://") as refused:
        askproof.connect(files.url("in/sales.csv"))
    assert "hush" not in str(refused.value) and not refused.value.retryable


def test_a_file_that_was_only_found_reaches_no_store(files, tmp_path, monkeypatch):
    url = files.url("in/sales2.csv")
    (tmp_path / "askproof.yaml").write_text(f"sources: {{sales: {{path: '{url}'}}}}")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(askproof.ConfigError, match="only found in the folder"):
        askproof.connect()
    for analyst in (askproof.connect(config="askproof.yaml"), askproof.connect(url, find_config=True)):
        with analyst:
            assert analyst.run(TOTAL).rows == [[10]]


class Relay(socketserver.BaseRequestHandler):
    """Passes traffic to MinIO, and hangs up on a request that holds `server.cut`."""

    def handle(self):
        with suppress(OSError), socket.create_connection(self.server.minio) as minio:
            while True:
                ready = select([minio, self.request], [], [])[0][0]
                if not (data := ready.recv(2**16)) or (ready is self.request and self.server.cut in data):
                    return
                (self.request if ready is minio else minio).sendall(data)


@pytest.mark.parametrize("cut", [b"GET", b"1/part"], ids=["listing", "one partition"])
def test_a_lost_connection_is_retryable_and_never_a_partial_answer(s3, monkeypatch, cut):
    table = pa.table({"year": [2020, 2021], "units": [3, 4]})
    pq.write_to_dataset(table, s3.folder / "sales", ["year"], basename_template="part{i}.parquet")
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads, relay.cut = True, b"never"
        relay.minio = ("127.0.0.1", urlsplit(os.environ["AWS_ENDPOINT_URL"]).port)
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        monkeypatch.setenv("AWS_ENDPOINT_URL", f"http://127.0.0.1:{relay.server_address[1]}")
        with askproof.connect(s3.url("sales")) as analyst:
            relay.cut = cut
            for error in (analyst.run(TOTAL).error, analyst.run(SQL).error):
                assert (error.code, error.retryable) == ("connection_lost", True), error
            relay.cut = b"never"
            assert analyst.run(TOTAL).rows == [[7]]
        relay.shutdown()
