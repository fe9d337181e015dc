"""What both stand-ins share: a loopback HTTP server that records what it is sent."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Http:
    """A reply as it goes on the wire. A body that is not text is sent as JSON."""

    status: int
    body: object
    headers: dict = field(default_factory=dict)


@dataclass
class Hang:
    """No reply until the server stops. With `drip`, a reply that arrives a byte at a time, for ever."""

    drip: bool = False


@dataclass
class Received:
    path: str
    headers: dict
    body: dict


def next_of(script):
    """Takes the next step of a script. The last one repeats."""
    return script.pop(0) if len(script) > 1 else script[0]


class StandIn:
    path = ""

    def __init__(self):
        self.requests = []
        self._stopped = threading.Event()
        self._lock = threading.Lock()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.stand_in = self
        self.address = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def arguments(self):
        return [part for key, value in self.options.items() for part in ("--" + key.replace("_", "-"), value)]

    @property
    def heard(self):
        """All that was sent, as one text."""
        return json.dumps([one.body for one in self.requests], ensure_ascii=False)

    def close(self):
        self._stopped.set()
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *raised):
        self.close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        stand_in = self.server.stand_in
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with stand_in._lock:
            headers = {name.lower(): value for name, value in self.headers.items()}
            stand_in.requests.append(Received(self.path, headers, body))
            known = self.path.endswith(stand_in.path)
            reply = stand_in.reply(body) if known else Http(404, {"error": "not found"})
        with suppress(ConnectionError):
            self._hang(reply) if isinstance(reply, Hang) else self._send(reply)

    def _hang(self, reply):
        if reply.drip:
            self.send_response(200)
            self.end_headers()
        while not self.server.stand_in._stopped.wait(0.05):
            self.wfile.write(b" " * reply.drip)

    def _send(self, reply):
        is_text = isinstance(reply.body, str)
        content = (reply.body if is_text else json.dumps(reply.body)).encode()
        self.send_response(reply.status)
        kind = "text/html" if is_text else "application/json"
        for name, value in {"Content-Type": kind, "Content-Length": len(content), **reply.headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *line):
        pass
