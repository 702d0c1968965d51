"""How well the Syllabus deck plays: 100 seeded games of normal bots at each table size."""

import argparse
from concurrent.futures import ProcessPoolExecutor

from measure import print_table

from phonoludic.games.syllabus.checking import trial
from phonoludic.games.syllabus.deck import shipped_deck

GAMES = 100


def row(rules: str, players: int) -> list[object]:
    """Return the share of games won, and of turned tiles with a move: any, then a familiar one."""
    found = trial(shipped_deck(), rules, players, GAMES)
    shares = found.won, found.has_move, found.has_familiar_move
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
