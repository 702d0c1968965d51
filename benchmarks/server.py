"""The server on loopback: matches beside an empty route, and a move's delay under load."""

import argparse
import asyncio
import itertools
import json
import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from statistics import median, quantiles

from measure import print_table, shuffled_pairs

CONNECTIONS = 8
ROUNDS, ROUND_SECONDS = 5, 1.5
SECONDS_BETWEEN_MOVES = 4  # at each table, on average: a brisk game
EMPTY = ("GET", "/api/health")
GAMES = ["syllabus", "deconnaissance"]
ACCENTS = ["quebec", "midi", "belgium", "swiss", "conservative"]
VOCABULARIES = ["dictionary", "all"]
BUSY_ROUNDS, BUSY_SECONDS = 3, 5


class Connection:
    """A bare HTTP client, since a real one would be slower than the server that it measures."""

    def __init__(self, port: int) -> None:
        self.port, self.streams, self.last_used = port, None, 0.0

    async def send(self, method: str, path: str, body=None, token: str = "") -> None:
        if time.monotonic() - self.last_used > 4:  # the server closes one that is idle for 5 s
            self.streams = await asyncio.open_connection("127.0.0.1", self.port)
        self.last_used = time.monotonic()
        content = b"" if body is None else json.dumps(body).encode()
        head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(content)}\r\n"
        head += f"Authorization: Bearer {token}\r\n" if token else ""
        self.streams[1].write(f"{head}\r\n".encode() + content)

    async def call(self, *request):
        await self.send(*request)
        head = await self.streams[0].readuntil(b"\r\n\r\n")
        length = int(head.lower().split(b"content-length:")[1].split()[0])
        answer = json.loads(await self.streams[0].readexactly(length))
        if head.split()[1] not in (b"200", b"409"):
            raise RuntimeError(answer)
        return answer


async def requests_a_second(port: int, requests) -> float:
    async def client() -> int:
        connection, count = Connection(port), 0
        while time.perf_counter() < end:
            await connection.call(*next(requests))
            count += 1
        return count

    end = time.perf_counter() + ROUND_SECONDS
    return sum(await asyncio.gather(*(client() for _ in range(CONNECTIONS)))) / ROUND_SECONDS


async def print_rates(port: int) -> None:
    """The two take turns, so that the machine's moods hit both. No pair of cards is sent twice."""
    matches = (("POST", "/api/match", {"cards": cards}) for cards in shuffled_pairs(400))
    kinds = {"an empty route": itertools.repeat(EMPTY), "match": matches}
    rates = {name: [] for name in kinds}
    for _, name in itertools.product(range(ROUNDS), kinds):
        rates[name].append(await requests_a_second(port, kinds[name]))
    empty = median(rates["an empty route"])
    rows = [
        [name, f"{median(own):,.0f}", f"{median(own) / empty:.2f}"] for name, own in rates.items()
    ]
    print_table(["Route", "Requests a second", "Against the empty route"], rows)


async def opened(port: int, game: str, **options) -> tuple[str, list[str]]:
    host, table = Connection(port), {"game": game, "name": "A", "bots": 1, "options": options}
    first = await host.call("POST", "/api/tables", table)
    path = f"/api/tables/{first['table']}"
    second = await host.call("POST", f"{path}/seats", {"name": "B"})
    await host.call("POST", f"{path}/start", {}, first["token"])
    return path, [first["token"], second["token"]]


async def follow(port: int, path: str, token: str) -> None:
    """Do as the app does: look at the table after each burst of events."""
    stream, looking = Connection(port), Connection(port)
    await stream.send("GET", f"{path}/events")
    while news := await stream.streams[0].read(1 << 16):
        if b"data:" in news:
            await looking.call("GET", path, None, token)


async def timed_move(connection: Connection, path: str, tokens: list[str], delays: dict) -> None:
    """Make a move if a person has one to make, and note its delay under the name of its game."""
    table = await connection.call("GET", path)
    if table["over"]:
        await connection.call("POST", f"{path}/rematch", None, tokens[0])
    elif people := [player for player in table["view"]["waiting"] if player < len(tokens)]:
        move = {"move": "pass", "player": people[0]}
        if table["game"] == "deconnaissance":
            answer = {"move": "answer", "text": "le chat de la voisine"}
            move |= {"move": "advance"} if table["view"]["closed"] else answer
        start = time.perf_counter()
        reply = await connection.call("POST", f"{path}/moves", move, tokens[people[0]])
        if "error" not in reply:
            delays[f"a move of {table['game']}"].append(time.perf_counter() - start)


async def play(port: int, path: str, tokens: list[str], delays: dict) -> None:
    connection, luck = Connection(port), random.Random(path)
    while True:
        await asyncio.sleep(luck.uniform(0, 2 * SECONDS_BETWEEN_MOVES))
        await timed_move(connection, path, tokens, delays)
        start = time.perf_counter()
        await connection.call(*EMPTY)
        delays["an empty route"].append(time.perf_counter() - start)


async def keep_moving(port: int, tables: list, delays: dict) -> None:
    connection, end = Connection(port), time.monotonic() + BUSY_SECONDS
    for path, tokens in itertools.cycle(tables):
        if time.monotonic() > end:
            return
        await timed_move(connection, path, tokens, delays)
        await asyncio.sleep(0.01)


async def open_ten_tables(port: int, turn: int) -> None:
    """Each has an accent or a vocabulary that no table had before, and a first claim."""
    for name, vocabulary in itertools.product(ACCENTS, VOCABULARIES):
        accent = {"text": f"extends {name}\nturn-{turn}: y -> u"} if turn else name
        path, tokens = await opened(port, "syllabus", accent=accent, vocabulary=vocabulary)
        await Connection(port).call("POST", f"{path}/claims", {"words": ["marron"]}, tokens[0])
        await asyncio.sleep(BUSY_SECONDS / 20)


async def keep_comparing(port: int, rule: str) -> None:
    """Keep a worker busy until cancelled. No accent comes twice, so nothing is cached."""
    connection = Connection(port)
    try:
        for number in itertools.count():
            accent = {"text": f"extends belgium\n{rule}-{number}: y -> u"}
            await connection.call("POST", "/api/accent-compare", {"accent": accent})
    finally:
        connection.streams[1].close()  # which stops its worker


async def print_delays_beside_heavy_work(port: int) -> None:
    """Idle and busy take turns. Busy is two comparisons running, while ten tables open."""
    tables = [await opened(port, game) for game in GAMES * 10]
    idle, busy = defaultdict(list), defaultdict(list)
    # What is loaded once would flatter the ratio.
    await keep_moving(port, tables, defaultdict(list))
    for turn in range(BUSY_ROUNDS):
        await keep_moving(port, tables, idle)
        heavy = [asyncio.create_task(keep_comparing(port, f"{side}{turn}")) for side in "ab"]
        await asyncio.gather(keep_moving(port, tables, busy), open_ten_tables(port, turn))
        for task in heavy:
            if not task.cancel():
                task.result()  # it has failed, so its worker was idle
        await asyncio.sleep(0.2)
    rows = []
    for name in sorted(idle):
        calm, loaded = (1000 * quantiles(own[name], n=20)[-1] for own in (idle, busy))
        figures = [f"{figure:.1f}" for figure in (calm, loaded, loaded / calm)]
        rows.append([name, f"{len(idle[name])} and {len(busy[name])}", *figures])
    print_table(["95th percentile", "Count", "Idle ms", "Busy ms", "Ratio"], rows)


async def print_delays(port: int, count: int, seconds: float) -> None:
    tables = [await opened(port, GAMES[number % 2]) for number in range(count)]
    delays = {"an empty route": []} | {f"a move of {game}": [] for game in GAMES}
    work = [follow(port, path, token) for path, tokens in tables for token in tokens]
    tasks = [*map(asyncio.create_task, work)]
    await asyncio.sleep(2)  # for the first looks, which all come at once
    tasks += [asyncio.create_task(play(port, *table, delays)) for table in tables]
    done, pending = await asyncio.wait(tasks, timeout=seconds)
    for task in pending:
        task.cancel()
    for task in done:
        task.result()
    empty, rows = median(delays["an empty route"]), []
    for name, own in delays.items():
        percentiles = quantiles(own, n=100)
        times = [f"{1000 * percentiles[at - 1]:.1f}" for at in (50, 95, 99)]
        rows.append([name, f"{len(own):,}", *times, f"{median(own) / empty:.1f}"])
    print_table([f"With {count} tables", "Count", "Median ms", "95%", "99%", "Median ratio"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=30)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--port=0", "--rate=0", f"--data={folder}"]
        command = [sys.executable, "-m", "phonoludic", "serve", *flags]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                port = int(server.stdout.readline().rpartition(":")[2].strip("/\n"))
                asyncio.run(print_rates(port))
                asyncio.run(print_delays_beside_heavy_work(port))
                asyncio.run(print_delays(port, arguments.tables, arguments.seconds))
            finally:
                server.kill()


if __name__ == "__main__":
    main()
