"""The referee's part: which words the edges of a tile make."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from phonoludic.games.engine import IllegalMoveError
from phonoludic.games.syllabus.deck import Tile
from phonoludic.lexicon.word import Word
from phonoludic.matching.match import match, referee_for
from phonoludic.matching.pairs import pairs
from phonoludic.text.typed import accents_agree, lower, quoted

Edge = tuple[str, str]  # the new tile's card, and the one that it touches
WordFilter = Callable[[Word], bool]


class Made(NamedTuple):
    """A word, and the cards that make it in reading order."""

    cards: Edge
    word: str


class Wordbook:
    """Every word that two cards of a deck make, in either order."""

    def __init__(self, tiles: tuple[Tile, ...], rules: str) -> None:
        self._rules = rules
        cards = sorted({card for tile in tiles for card in tile})
        self.partners: dict[str, set[str]] = defaultdict(set)
        for first, second in (found.cards for found in pairs(cards * 2, rules=rules)):
            self.partners[first].add(second)
            self.partners[second].add(first)
        self.words = lru_cache(maxsize=1 << 14)(self._words)

    def _words(self, edge: Edge) -> list[tuple[Edge, Word]]:
        orders = dict.fromkeys([edge, edge[::-1]])
        found = [
            (cards, word) for cards in orders for word in match(*cards, rules=self._rules).words
        ]
        # Stable, so that a lemma stays ahead of its forms.
        best = {
            cards: max((w.frequency for c, w in found if c == cards), default=0) for cards in orders
        }
        return sorted(found, key=lambda pair: (pair[1].rare, -best[pair[0]]))

    def best(self, edges: Sequence[Edge], used: frozenset[str], admits: WordFilter) -> list[Made]:
        """Return a different word for each edge, or nothing if one edge has none."""
        made: list[Made] = []
        for edge in edges:
            if edge[1] not in self.partners.get(edge[0], ()):
                return []
        for edge in edges:
            options = (pair for pair in self.words(edge) if pair[1].spelling not in used)
            chosen = next((pair for pair in options if admits(pair[1])), None)
            if chosen is None:
                return []
            made.append(Made(chosen[0], chosen[1].spelling))
            used |= used_up_by(chosen[1].spelling) if len(edges) > 1 else frozenset()
        return made

    def claimed(self, edge: Edge, claim: str) -> list[Made]:
        """Return the words of an edge that a typed word may be, the one typed exactly first."""
        if edge[1] not in self.partners.get(edge[0], ()):
            return []
        found = [
            Made(cards, w.spelling)
            for cards, w in self.words(edge)
            if accents_agree(claim, w.spelling)
        ]
        exact = [made for made in found if lower(made.word) == lower(claim)]
        return sorted(exact, key=lambda made: made.word != claim) or found

    def referee(
        self, edges: Sequence[Edge], claims: Sequence[str], used: frozenset[str], overrule: bool
    ) -> list[Made]:
        """Return the word of each edge, or raise the rule that the claims break."""
        made: dict[int, Made] = {}
        unmatched = []
        for claim in claims:
            options = [
                (number, option)
                for number, edge in enumerate(edges)
                if number not in made
                for option in self.claimed(edge, claim)
            ]
            fresh = [pair for pair in options if pair[1].word not in used]
            if not fresh and (options or not used.isdisjoint((claim, lower(claim)))):
                raise IllegalMoveError("repeated_word", f"{quoted(claim)} has already been played")
            if fresh:
                made[fresh[0][0]] = fresh[0][1]
            elif overrule:
                unmatched.append(claim)
            else:
                raise IllegalMoveError("not_a_word", self._why_not(edges[0], claim))
            used |= used_up_by(fresh[0][1].word if fresh else claim)
        left = [number for number in range(len(edges)) if number not in made]
        # The table's words go first to the edges for which the referee has none.
        for number in sorted(left, key=lambda n: bool(self.best([edges[n]], used, any_word))):
            found = (
                [Made(edges[number], unmatched.pop(0))]
                if unmatched
                else self.best([edges[number]], used, any_word)
            )
            if not found:
                raise IllegalMoveError(
                    "every_edge", f"{' + '.join(edges[number])} would touch too, and make no word"
                )
            made[number] = found[0]
            used |= used_up_by(found[0].word)
        return [made[number] for number in range(len(edges))]

    def _why_not(self, edge: Edge, claim: str) -> str:
        return f"{' + '.join(edge)}: {match(*edge, rules=self._rules, word=claim).explain()}"


def any_word(word: Word) -> bool:
    """The filter that admits every word."""
    return True


@lru_cache(maxsize=8)
def wordbook(tiles: frozenset[Tile], rules: str) -> Wordbook:
    """Return the wordbook of a deck, which every game with that deck shares."""
    return Wordbook(tuple(tiles), rules)


def used_up_by(spelling: str) -> frozenset[str]:
    """Return the spellings that can't be played after a word, as `match(exclude=)` has them."""
    return referee_for("standard", "standard", "dictionary", None).used_up_by[spelling]
