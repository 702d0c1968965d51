"""Search for the Syllabus deck: python -m phonoludic.build.syllabus_deck FILE.

Simulated annealing picks 184 everyday monosyllables, so that every tile is likely to have a move,
with familiar words, under both the standard rules and Forts en thème.
"""

import argparse
import math
import random
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from phonoludic.g2p.cards import card_readings
from phonoludic.games.syllabus.familiar import is_familiar
from phonoludic.lexicon.entry import Kind, Tier
from phonoludic.lexicon.grammar import CONTENT_PARTS, Tag, main_part
from phonoludic.lexicon.store import SHIPPED
from phonoludic.lexicon.word import word_of
from phonoludic.matching.pairs import pairs
from phonoludic.resources import resource_words

SEED = 1
_TILES = 46
_STEPS = 150_000
_EVERYDAY_CARD = 7  # uses in a million
_FAMILIAR_WORD = 0.5
_LONGEST_CARD = 6
_MOST_COPIES = 3
_COPY_COST = 0.04
# For each rule set: its weight, and the free sides that a tile meets early in a game.
_GOALS = {"standard": (1.0, 5), "forts-en-theme": (1.5, 12)}
_HEADING = "# The 46 tiles, clockwise from the top. Written by phonoludic.build.syllabus_deck.\n"


def candidate_cards() -> list[str]:
    """Return everyday one-syllable words that have one reading and are not mere inflections."""
    cards = {
        entry.spelling.upper()
        for entry in SHIPPED.vocabularies[Tier.COMMON]
        if entry.kind == Kind.COMMON
        and entry.spelling.isalpha()
        and 1 < len(entry.spelling) <= _LONGEST_CARD
        and is_familiar(word_of(entry), _EVERYDAY_CARD)
        and (entry.lemma == entry.spelling or main_part(entry.grammar) not in CONTENT_PARTS)
        and main_part(entry.grammar) != Tag.INTERJECTION
        and entry.syllables == 1
    }
    cards -= resource_words("build/unfit_cards.txt")
    return sorted(c for c in cards if len({e.ipa for e in card_readings(c, SHIPPED)}) == 1)


def _partners(cards: list[str], rules: str) -> NDArray[np.float64]:
    numbers = {card: number for number, card in enumerate(cards)}
    matrix = np.zeros((len(cards), len(cards)))
    for found in pairs(cards, rules=rules, vocabulary="common"):
        if any(is_familiar(word, _FAMILIAR_WORD) for word in found.words):
            first, second = map(numbers.__getitem__, found.cards)
            matrix[first, second] = matrix[second, first] = 1
    return matrix


def search() -> list[list[str]]:
    """Return the tiles."""
    chance = random.Random(SEED)
    cards = candidate_cards()
    goals = [(_partners(cards, rules), *goal) for rules, goal in _GOALS.items()]
    deck = np.array(chance.sample(range(len(cards)), 4 * _TILES))

    def merit() -> float:
        copies = np.bincount(deck, minlength=len(cards))
        tiles = np.sort(deck.reshape(_TILES, 4))
        if copies.max() > _MOST_COPIES or (tiles[:, 1:] == tiles[:, :-1]).any():
            return -math.inf
        total = -_COPY_COST * float(len(deck) - np.count_nonzero(copies))
        for matrix, weight, free_sides in goals:
            share = (
                matrix[tiles].max(axis=1) @ copies / len(deck)
            )  # of the sides, those a tile fits
            total += weight * float((1 - (1 - share) ** free_sides).sum())
        return total

    current = merit()
    for step in range(_STEPS):
        before = deck.copy()
        one, other = chance.randrange(len(deck)), chance.randrange(len(deck))
        if chance.random() < 0.3:
            deck[[one, other]] = deck[[other, one]]
        else:
            deck[one] = chance.randrange(len(cards))
        temperature = 0.02 * (1 - step / _STEPS) + 1e-4
        if (found := merit()) > current + temperature * math.log(1 - chance.random()):
            current = found
        else:
            deck[:] = before
    return sorted([cards[number] for number in tile] for tile in deck.reshape(_TILES, 4))


def main() -> None:
    """Write the deck to the file that is named."""
    parser = argparse.ArgumentParser(
        "python -m phonoludic.build.syllabus_deck", description=__doc__
    )
    parser.add_argument(
        "file",
        type=Path,
        metavar="FILE",
        help="where to write; the shipped deck is src/phonoludic/games/syllabus/tiles.tsv",
    )
    target = parser.parse_args().file
    if target.is_dir() or not target.parent.is_dir():  # said now, and not after the search
        parser.error(f"{target} is not a file in a folder that exists")
    rows = "".join("\t".join(tile) + "\n" for tile in search())
    target.write_text(_HEADING + rows, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
