"""A real server on loopback, and a table's seats as a client has them."""

import json
import subprocess
import sys
import time
from itertools import islice

import httpx

DUD = "ZLIPF"  # makes no word with anything
RIDDLE = {
    "theme": "Écrivains",
    "definition": "Un poète à bord",
    "clue": "Il a créé Cosette",
    "wordplay": "Victor Hublot",
    "original": "Victor Hugo",
}
MARRON = {"deck": [["MÂT", "ROND", "CHAT", "PEAU"]] * 13}


class Server:
    """`limits` changes some of the server's, for a test that would take too long with them.

    `first` is code to run in its process before it starts.
    """

    def __init__(self, folder, *flags, port=0, first="pass", cwd=None, **limits):
        start = (
            f"{first}; import sys; from phonoludic.web import limits;"
            f"from phonoludic.cli import main; vars(limits).update({limits}); sys.exit(main())"
        )
        arguments = ["serve", "--port", port, "--data", folder, *flags]
        command = [sys.executable, "-P", "-c", start, *map(str, arguments)]
        self.folder = folder
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=cwd)
        self.url = self.process.stdout.readline().split()[-1]
        self.client = httpx.Client(base_url=self.url, timeout=30, trust_env=False)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
        self.client.close()

    def post(self, path, body=None, **more):
        return self.client.post(f"/api/{path}", content=json.dumps(body), **more)

    def table(self, game, people=2, *, bots=0, start=True, **options):
        """Return the seats of a new table."""
        body = {"game": game, "name": "Léa", "bots": bots, "options": options}
        seats = [Seat(self, self.post("tables", body).raise_for_status().json())]
        for number in range(1, people):
            reply = self.post(f"tables/{seats[0].table}/seats", {"name": f"Ami {number}"})
            seats.append(Seat(self, reply.raise_for_status().json()))
        if start:
            seats[0].post("start").raise_for_status()
        return seats


class Seat:
    def __init__(self, server, seated):
        self.server = server
        self.table, self.player, self.token = seated["table"], seated["player"], seated["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def post(self, route, body=None):
        return self.server.post(f"tables/{self.table}/{route}", body, headers=self.headers)

    def delete(self, route=""):
        return self.server.client.delete(f"/api/tables/{self.table}{route}", headers=self.headers)

    def move(self, kind, route="moves", **details):
        return self.post(route, {"move": kind, "player": self.player, **details})

    def look(self):
        return self.server.client.get(f"/api/tables/{self.table}", headers=self.headers).json()

    def wait_for(self, is_ready):
        deadline = time.monotonic() + 30
        while not is_ready(table := self.look()):
            assert time.monotonic() < deadline, table
            time.sleep(0.01)
        return table

    def events(self, **headers):
        """Yield the number and the data of each event, as they come."""
        path = f"/api/tables/{self.table}/events"
        with self.server.client.stream("GET", path, headers=self.headers | headers) as stream:
            lines = stream.iter_lines()
            for line in lines:
                if line.startswith("id: "):
                    yield int(line[4:]), json.loads(next(lines).removeprefix("data: "))

    def history(self):
        """Return every event so far."""
        return [event for _, event in islice(self.events(), self.look()["last_event"])]

    def forced(self):
        """Return a move that would lay a tile although the referee refuses its word."""
        return self.post("claims", {"words": ["zorglub"]}).json()["overrules"][0]["move"]

    def pass_to_the_end(self):
        def is_awaited(table):
            return table["over"] or self.player in table["view"]["waiting"]

        while not (table := self.wait_for(is_awaited))["over"]:
            self.move("advance" if table["view"].get("closed") else "pass")
        return table


def eventually(is_true, seconds=15):
    deadline = time.monotonic() + seconds
    while not (found := is_true()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def refusal(reply):
    return reply.status_code, reply.json().get("reason")
