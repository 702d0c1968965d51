"""Which letters of a spelling make which of its sounds."""

import itertools
from functools import cache
from heapq import heappop, heappush
from typing import NamedTuple

from phonoludic.phonology.comparison import comparison
from phonoludic.phonology.phonemes import ASPIRATED_H, SILENT
from phonoludic.resources import resource_rows

_COSTS = (0, 3, 1)  # of a usual sound, a rare one and a common silence: graphemes.tsv's columns
UNEXPLAINED_COST = 10
_LONGEST_GRAPHEME = 3


class Grapheme(NamedTuple):
    """Letters, and the symbols of the sounds that they make together."""

    letters: str
    sounds: str

    @property
    def written(self) -> str:
        """As the tables write it: ch=ʃ."""
        return f"{self.letters}={self.sounds}"


@cache
def _graphemes() -> dict[str, list[tuple[str, int]]]:
    return {
        letters: [
            (sounds.strip("-"), cost)
            for column, cost in zip(columns, _COSTS, strict=False)
            for sounds in column.split()
        ]
        for letters, *columns in resource_rows("phonology/graphemes.tsv")
    }


@cache
def is_known(grapheme: Grapheme) -> bool:
    """Tell whether French is known to spell these sounds with these letters."""
    sounds = grapheme.sounds.translate(comparison("letters"))
    return any(sounds == known for known, _ in _graphemes().get(grapheme.letters, ()))


def align(spelling: str, form: str) -> list[Grapheme]:
    """Cut a spelling into graphemes, each with its sounds. Silent letters get none."""
    return align_with_cost(spelling, form)[0]


def align_with_cost(spelling: str, form: str) -> tuple[list[Grapheme], int]:
    """Return the cheapest alignment, and a cost that is low when the spelling is regular."""
    sounds = form.rstrip(SILENT).replace(ASPIRATED_H, "")
    letters = spelling.lower()
    if len(letters) != len(spelling):  # İ lowers to two characters
        letters = "".join(letter.lower()[0] for letter in spelling)
    broad = sounds.translate(comparison("letters"))
    cost, path = (
        _search(letters, broad, guess=False) or _search(letters, broad, guess=True) or (0, [])
    )
    graphemes = [
        Grapheme(spelling[letter:next_letter], sounds[sound:next_sound])
        for (letter, sound), (next_letter, next_sound) in itertools.pairwise(path)
    ]
    return graphemes, cost


def _search(letters: str, sounds: str, *, guess: bool) -> tuple[int, list[tuple[int, int]]] | None:
    """Dijkstra's search over (letters read, sounds read). Among equals, the furthest goes first."""
    graphemes = _graphemes()
    goal = (len(letters), len(sounds))
    came_from: dict[tuple[int, int], tuple[int, int]] = {}
    queue = [(0, 0, 0, (0, 0))]
    while queue:
        cost, behind_sounds, behind_letters, previous = heappop(queue)
        here = letter, sound = -behind_letters, -behind_sounds
        if here in came_from:
            continue
        came_from[here] = previous
        if here == goal:
            path = [here]
            while path[-1] != (0, 0):
                path.append(came_from[path[-1]])
            return cost, path[::-1]
        for end in range(letter + 1, min(letter + _LONGEST_GRAPHEME, goal[0]) + 1):
            for made, price in graphemes.get(letters[letter:end], ()):
                if sounds.startswith(made, sound):
                    heappush(queue, (cost + price, -sound - len(made), -end, here))
        if guess and letter < goal[0]:
            left = goal[1] - sound
            # The last letter takes all that is left, so that every pair has an alignment.
            for count in (left,) if letter + 1 == goal[0] else range(min(left, 4) + 1):
                price = UNEXPLAINED_COST + abs(count - 1)
                heappush(queue, (cost + price, -sound - count, -letter - 1, here))
    return None
