"""How well the Syllabus deck plays: 100 seeded games of normal bots at each table size."""

import argparse
from concurrent.futures import ProcessPoolExecutor

from measure import print_table

from phonoludic.games import syllabus
from phonoludic.games.engine import chance
from phonoludic.games.syllabus.bot import is_familiar

GAMES = 100
FAMILIAR = 0.5  # uses in a million, which a normal bot knows


def row(rules: str, players: int) -> list[object]:
    """Return the share of games won, and of turned tiles with a move: any, then a familiar one."""
    won, any_word, familiar = 0, [], []
    for seed in range(GAMES):
        state = syllabus.new(players, seed=seed, rules=rules)
        events, luck = list(state.opening), chance(seed)
        while not state.over:
            view = state.view(0)
            if any(event.kind == "turned" for event in events):
                for found, admits in (
                    (any_word, bool),
                    (familiar, lambda w: is_familiar(w, FAMILIAR)),
                ):
                    first = next(state.scout.lays(0, admits), None)  # the turned tile's come first
                    found.append(first is not None and first.tile == view.turned.tile)
            seat = luck.choice(state.waiting)
            state, events = state.apply(syllabus.Bot().move(state, seat))
        won += state.winner is not None
    shares = (won / GAMES, sum(any_word) / len(any_word), sum(familiar) / len(familiar))
    return [rules, players, *(f"{share:.0%}" for share in shares)]


def main() -> None:
    """Print the table."""
    argparse.ArgumentParser(description=__doc__).parse_args()
    tables = [(rules, size) for rules in ("standard", "forts-en-theme") for size in range(2, 7)]
    with ProcessPoolExecutor() as pool:
        rows = list(pool.map(row, *zip(*tables, strict=True)))
    print_table(
        ("rules", "players", "has a winner", "turned tile has a move", "with a familiar word"), rows
    )


if __name__ == "__main__":
    main()
