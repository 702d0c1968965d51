"""How well the Syllabus decks play: 100 seeded games of normal bots at each table size."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from itertools import product

from measure import print_table

from phonoludic.games.syllabus.checking import trial
from phonoludic.games.syllabus.deck import shipped_deck

GAMES = 100
VOCABULARIES = {"syllabus": "dictionary", "children": "children"}


def row(deck: str, rules: str, players: int) -> list[object]:
    """Return the share of games won, and of turned tiles with a move: any, then a familiar one."""
    found = trial(shipped_deck(deck), rules, VOCABULARIES[deck], players, GAMES)
    shares = found.won, found.has_move, found.has_familiar_move
    return [deck, rules, players, *(f"{share:.0%}" for share in shares)]


def main() -> None:
    """Print the table."""
    argparse.ArgumentParser(description=__doc__).parse_args()
    tables = product(VOCABULARIES, ("standard", "forts-en-theme"), range(2, 7))
    with ProcessPoolExecutor() as pool:
        rows = list(pool.map(row, *zip(*tables, strict=True)))
    shares = "has a winner", "turned tile has a move", "with a familiar word"
    print_table(("deck", "rules", "players", *shares), rows)


if __name__ == "__main__":
    main()
