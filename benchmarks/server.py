"""32 clients of four tenants on one `askproof serve`. Every reply is checked; a wrong one ends the run."""

import http.client
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import accumulate
from pathlib import Path

from benchmarks.measure import Row, seconds

CLIENTS = 32
REQUESTS = 5_000
REGIONS = ("east", "west", "north", "south")
SALES = [(n, REGIONS[n % 4], n * 7919 % 1009) for n in range(20_000)]
OWN = {region: [(n, amount) for n, place, amount in SALES if place == region] for region in REGIONS}
RUNNING = {region: list(accumulate(amount for _, amount in rows)) for region, rows in OWN.items()}
TOTAL = {"source_name": "sales", "metric": "amount", "aggregation": "sum"}
SLOW_SECONDS = 15
# DuckDB runs the first on one thread, as its result depends on the order of the rows, and the second on all.
SLOW_SQL = {
    "float sum": "SELECT sum(sin(a.id + b.id + c.id)) FROM sales a, sales b, sales c",
    "exact sum": "SELECT sum(a.id * b.id - c.id) FROM sales a, sales b, sales c",
}
_TENANT = """
[tenants.{0}]
policy.row_filters.sales.conditions = [{{ column = "region", value = "{0}" }}]
policy.timeout_seconds = {1}
tokens.client = {{ secret = "{0}-0123456789abcdef", can_approve = true }}
"""


class Client:
    """Each step asks for something whose right answer differs between tenants, and mostly between calls."""

    def __init__(self, address, number):
        self.region, self.neighbour = REGIONS[number % 4], REGIONS[(number + 1) % 4]
        self.connection = http.client.HTTPConnection(address)
        self.random = random.Random(number)
        self.sent = 0

    def send(self, path, body=None, expected=200, region=None):
        secret = f"{region or self.region}-0123456789abcdef"
        headers = {"Authorization": f"Bearer {secret}", "Content-Type": "application/json"}
        self.connection.request("POST" if body else "GET", path, body and json.dumps(body).encode(), headers)
        response = self.connection.getresponse()
        reply = json.loads(response.read())
        assert response.status == expected, (path, body, reply)
        self.sent += 1
        return reply

    def cut(self):
        """A typed total up to some id, that id, and the tenant's right rows."""
        at = self.random.randrange(len(OWN[self.region]))
        last = OWN[self.region][at][0]
        request = TOTAL | {"filter": {"conditions": [{"column": "id", "op": "lte", "value": last}]}}
        return request, last, [[RUNNING[self.region][at]]]

    def query(self):
        request, _, right = self.cut()
        assert self.send("/run", request)["rows"] == right

    def ask(self):
        assert self.send("/ask", {"question": "total amount"})["rows"] == [RUNNING[self.region][-1:]]

    def sql(self):
        _, last, right = self.cut()
        statement = f"SELECT sum(CAST(amount AS DOUBLE)) FROM sales WHERE id <= {last}"
        assert self.send("/run", {"kind": "sql", "sql": statement})["rows"] == right

    def compute(self):
        number = self.random.randrange(10**6)
        request = {
            "kind": "computation",
            "module": "stats",
            "function": "median",
            "args": [[-1, number, 10**7]],
        }
        assert self.send("/run", request)["value"] == number

    def tool(self):
        request, _, right = self.cut()
        plan = self.send("/tools/explainQuery", {"request": request})
        ran = self.send("/tools/queryData", {"request": request})
        assert (ran["rows"], ran["plan_hash"]) == (right, plan["plan_hash"])

    def replay(self):
        request, _, right = self.cut()
        again = self.send("/replay", {"receipt": self.send("/run", request)["receipt"]["id"]})
        assert (again["rows"], again["replay"]["matches"]) == (right, True)

    def page(self):
        listing = {"source_name": "sales", "fields": ["id", "amount"], "limit": self.random.randint(260, 300)}
        path = f"/results/{self.send('/run', listing)['result_id']}?offset=250&limit=10"
        assert list(map(tuple, self.send(path)["rows"])) == OWN[self.region][250:260]
        self.send(path, expected=404, region=self.neighbour)

    def approve(self):
        extra = self.random.randrange(10**6)
        waiting = self.send("/run", {"kind": "sql", "sql": f"SELECT sum(amount) + {extra} FROM sales"})
        path = f"/approvals/{waiting['approval']['id']}"
        self.send(path, {"approved": True}, expected=404, region=self.neighbour)
        assert self.send(path, {"approved": True})["rows"] == [[RUNNING[self.region][-1] + extra]]

    def refusal(self):
        assert self.send("/run", {"kind": "sql", "sql": "DELETE FROM sales"}, 422)["status"] == "rejected"

    def sources(self):
        assert [one["name"] for one in self.send("/sources")["sources"]] == ["sales"]

    def work(self, requests):
        steps = [self.query] * 4 + [self.ask, self.sql, self.compute, self.tool, self.replay, self.page]
        steps += [self.approve, self.refusal, self.sources]
        goal = self.sent + requests
        with closing(self.connection):
            while self.sent < goal:
                self.random.choice(steps)()


def run():
    with serving() as (pid, address):
        clients = [Client(address, number) for number in range(CLIENTS)]
        # Bounded caches and the allocator take some 8,000 requests to fill. Growth after that is a leak.
        load(clients, REQUESTS * 2)
        before = megabytes(pid)
        together = load(clients, REQUESTS)
        after = megabytes(pid)
        alone = load(clients[:1], REQUESTS // 10)
        yield Row(
            f"a request among {REQUESTS:,} from {CLIENTS} clients, against one client's", together, alone, 1.5
        )
        yield Row(f"server memory after those {REQUESTS:,}, against before", after, before, 1.1, "MB")
        for kind in SLOW_SQL:
            yield beside_a_slow_query(kind, clients[0], clients[4])


def load(clients, requests):
    """The seconds of the whole run for each request made."""
    sent = sum(client.sent for client in clients)
    with ThreadPoolExecutor(len(clients)) as pool:
        took = seconds(lambda: list(pool.map(lambda one: one.work(requests / len(clients)), clients)))
    return took / (sum(client.sent for client in clients) - sent)


def beside_a_slow_query(kind, slow, quick):
    def timings():
        with closing(quick.connection):
            return [seconds(lambda: (quick.query(), quick.sql())) for _ in range(100)]

    calm = timings()
    with ThreadPoolExecutor(1) as pool, closing(slow.connection):
        approval = slow.send("/run", {"kind": "sql", "sql": SLOW_SQL[kind]})["approval"]
        stopped = pool.submit(slow.send, f"/approvals/{approval['id']}", {"approved": True}, 422)
        time.sleep(0.5)
        busy = timings()
        assert stopped.result()["error"]["code"] == "timeout"
    work = f"quick queries beside a slow {kind}, against alone"
    return Row(work, statistics.mean(busy), statistics.mean(calm), 3)


def megabytes(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024


@contextmanager
def serving():
    with tempfile.TemporaryDirectory() as folder:
        sales, tokens = Path(folder, "sales.csv"), Path(folder, "tokens.toml")
        sales.write_text(
            "id,region,amount\n" + "".join(f"{n},{place},{amount}\n" for n, place, amount in SALES)
        )
        tokens.write_text("".join(_TENANT.format(region, SLOW_SECONDS) for region in REGIONS))
        command = [sys.executable, "-m", "askproof", "serve", "-s", sales, "--tokens", tokens, "--port", "0"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, cwd=folder) as server:
            try:
                yield server.pid, server.stderr.readline().partition("http://")[2].strip()
            finally:
                server.terminate()
                sys.stderr.write(server.stderr.read())
