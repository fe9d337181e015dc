"""Where credentials come from, and that they go nowhere else."""

import json
import os
import shlex
import socket
import ssl
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import urlsplit

import pyarrow as pa
import pytest

import askproof
from askproof.engines.trino.connection import settings_of
from askproof.spec.urls import without_secrets

COUNT = {"source_name": "t", "aggregation": "count"}


@pytest.fixture
def url(postgres):
    return postgres.load({"t": pa.table({"n": [1, 2]})})


@pytest.fixture
def closed_port():
    """A port of our own on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def cli(folder, *arguments, **variables):
    command = [sys.executable, "-m", "askproof", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, env=os.environ | variables)
    return done.stdout + done.stderr


def test_the_password_is_in_nothing_printed_or_stored(url, tmp_path, home):
    password = urlsplit(url).password
    answered = cli(tmp_path, "run", json.dumps(COUNT), "-s", url)
    waiting = cli(tmp_path, "sql", "SELECT * FROM t", "-s", url)
    drafted = cli(tmp_path, "init", "-s", url)
    assert "askproof approve" in waiting and "Wrote" in drafted
    stored = b"".join(path.read_bytes() for path in (*home.rglob("*"), *tmp_path.iterdir()) if path.is_file())
    assert password not in answered + waiting + drafted and password.encode() not in stored
    hint = shlex.split(answered.partition("Replay:")[2])
    assert "Replay matches" in cli(tmp_path, *hint[1:], PGPASSWORD=password)


def test_the_password_may_come_from_the_drivers_file(url, tmp_path, monkeypatch):
    (file := tmp_path / "pgpass").write_text(f"*:*:*:*:{urlsplit(url).password}\n")
    file.chmod(0o600)
    monkeypatch.setenv("PGPASSFILE", str(file))
    with askproof.connect(without_secrets(url)) as analyst:
        assert analyst.run(COUNT).rows == [[2]]


def test_a_wrong_password_is_not_retryable_and_not_shown(url):
    with pytest.raises(askproof.SourceError, match="authentication failed") as caught:
        askproof.connect(url.replace(urlsplit(url).password, "s3cret"))
    assert "s3cret" not in str(caught.value) and not caught.value.retryable


def test_tls_settings_pass_through(url):
    certificate = f"{os.environ['ASKPROOF_SERVERS']}/run/postgres/server.crt"
    with askproof.connect(f"{url}&sslmode=verify-full&sslrootcert={certificate}") as analyst:
        assert analyst.run(COUNT).rows == [[2]]
    with pytest.raises(askproof.SourceError, match="certificate"):
        askproof.connect(f"{url}&sslmode=verify-full&sslrootcert=system")


@pytest.mark.parametrize(
    "source",
    [
        "postgresql://me:s3cret@127.0.0.1:{port}/db",
        "postgres://me@127.0.0.1:{port}/db?password=s3cret&sslpassword=s3cret",
        "postgresql://me:s3cret%zz@127.0.0.1:{port}/db",
        "postgresql://me:s3cret/x@127.0.0.1:{port}/db",
        "postgresql://me:x@s3cret@127.0.0.1:{port}/db",
        "postgresql://127.0.0.1:{port}?password=x@s3cret",
        "postgresql:/me:s3cret@127.0.0.1:{port}/db",
        "jdbc:postgresql://127.0.0.1:{port}/db?password=s3cret",
        "host=127.0.0.1 port={port} password=s3cret",
        "mysql://me:s3cret@127.0.0.1:{port}/db",
        "trino://me:s3cret@127.0.0.1:{port}/memory/default",
        "trino://me:s3cret@127.0.0.1:{port}/memory",
        "trino://me@127.0.0.1:{port}/memory/default?access_token=s3cret&http_scheme=http",
    ],
)
def test_no_error_quotes_a_secret(source, closed_port):
    with pytest.raises(askproof.SourceError) as caught:
        askproof.connect(source.format(port=closed_port))
    assert "s3cret" not in str(caught.value)
    assert caught.value.__cause__ is None


def test_trino_gets_credentials_only_over_https(monkeypatch):
    monkeypatch.setenv("TRINO_PASSWORD", "s3cret")
    assert settings_of("trino://me@db.invalid:8080/c/s")["auth"] is None
    secure = settings_of("trino://me@db.invalid:8443/c/s?verify=/ca.pem")
    assert (secure["http_scheme"], secure["verify"]) == ("https", "/ca.pem") and secure["auth"]
    assert settings_of("trino://me:pw@db.invalid:8080/c/s")["http_scheme"] == "https"


@contextmanager
def refusing_coordinator(tls=None):
    """A stand-in that turns every request away. Gives its port, and the Authorization header of each request."""
    calls = []

    class Refusing(BaseHTTPRequestHandler):
        def do_POST(self):
            calls.append(self.headers["Authorization"])
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_error(401)

    with HTTPServer(("127.0.0.1", 0), Refusing) as listener:
        if tls is not None:
            listener.socket = tls.wrap_socket(listener.socket, server_side=True)
        threading.Thread(target=listener.serve_forever, daemon=True).start()
        try:
            yield listener.server_port, calls
        finally:
            listener.shutdown()


def test_trino_gets_a_token_only_once_its_certificate_is_trusted(tmp_path):
    pem = tmp_path / "server.pem"
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*make.split(), "-keyout", pem, "-out", pem], check=True, capture_output=True)
    (tls := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)).load_cert_chain(pem)
    with refusing_coordinator(tls) as (port, calls):
        source = f"trino://me@127.0.0.1:{port}/c/s?access_token=s3cret"
        with pytest.raises(askproof.SourceError, match="certificate"):
            askproof.connect(source)
        assert not calls
        with pytest.raises(askproof.SourceError, match="refused the user"):
            askproof.connect(f"{source}&verify={pem}")
        assert calls == ["Bearer s3cret"]


def test_a_found_config_reaches_no_server_until_it_is_named(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "t.csv").write_text("n\n1\n")
    with refusing_coordinator() as (port, calls):
        (tmp_path / "askproof.yaml").write_text(
            f"sources: {{far: {{path: 'trino://me@127.0.0.1:{port}/c/s'}}}}"
        )
        with pytest.raises(askproof.ConfigError, match="only found"):
            askproof.connect()
        for sources in ([], ["-s", "t.csv"]):
            assert "only found" in cli(tmp_path, "sources", *sources)
        assert not calls
        with pytest.raises(askproof.SourceError, match="refused the user"):
            askproof.connect(config="askproof.yaml")
