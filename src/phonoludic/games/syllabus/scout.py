"""The players' search for a word: where the face-up tiles fit, and what they make there."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from random import Random

from phonoludic.games.engine import IllegalMoveError, chance
from phonoludic.games.syllabus.moves import Lay
from phonoludic.games.syllabus.position import Position
from phonoludic.games.syllabus.saving import Ruled
from phonoludic.games.syllabus.table import free_places, rotated
from phonoludic.games.syllabus.words import Edge, Wordbook, WordFilter, used_up_by, wordbook
from phonoludic.text.typed import MAX_WORD_LENGTH, checked_word, lower


class Scout:
    """What the referee, the bots and the hints ask of a position. No answer shows a hidden tile."""

    def __init__(self, position: Position) -> None:
        self._position = position

    def fits(self, player: int, *, any_cards: bool = False) -> Iterator[tuple[Lay, list[Edge]]]:
        """Yield each way of laying a tile whose first edge makes some word, with its edges."""
        position = self._position
        places = sorted(
            free_places(position.table).items(), key=lambda item: (sum(map(abs, item[0])), item[0])
        )
        for tile in () if position.over else position.face_up:
            turns = {rotated(position.setup.tiles[tile], turn): turn for turn in (3, 2, 1, 0)}
            for place, touching in places:
                first_side, first_card = touching[0]
                partners = self._book.partners.get(first_card, ())
                for cards, turn in turns.items():
                    if any_cards or cards[first_side] in partners:
                        yield (
                            Lay(player, tile, place, turn, ()),
                            [(cards[side], card) for side, card in touching],
                        )

    def lays(self, player: int, admits: WordFilter) -> Iterator[Lay]:
        """Yield the legal moves, each with its best admitted words. The turned tile's are first."""
        for lay, edges in self.fits(player):
            if made := self._book.best(edges, self._position.used, admits):
                yield replace(lay, words=tuple(one.word for one in made))

    def lays_making(self, player: int, word: str) -> Iterator[Lay]:
        """Yield the legal moves that make a word that a player has named."""
        claim = checked_word(word, "the word", MAX_WORD_LENGTH)
        for lay, edges in self.fits(player):
            if any(self._book.claimed(edge, claim) for edge in edges):
                try:
                    made = self._book.referee(edges, [claim], self._position.used, overrule=False)
                except IllegalMoveError:
                    continue
                yield replace(lay, words=tuple(one.word for one in made))

    def ruled(self, move: Lay) -> Ruled:
        """Settle the word of each edge, or raise the rule that the move breaks."""
        edges = self.edges(move)
        named = (move.words,) if isinstance(move.words, str) else move.words
        if not isinstance(named, tuple | list) or not 1 <= len(named) <= len(edges):
            raise IllegalMoveError("name_a_word", "name one word, or at most one for each edge")
        claims = [checked_word(word, "the word", MAX_WORD_LENGTH) for word in named]
        made = self._book.referee(edges, claims, self._position.used, move.overrule)
        used = sorted(frozenset().union(*(used_up_by(one.word) for one in made)))
        lay = replace(
            move,
            place=(move.place[0], move.place[1]),
            words=tuple(one.word for one in made),
            overrule=bool(move.overrule),
        )
        swapped = tuple(one.cards != edge for one, edge in zip(made, edges, strict=True))
        return Ruled(lay, swapped, tuple(used))

    def edges(self, lay: Lay) -> list[Edge]:
        """Return the edges at which a tile would touch."""
        return self._position.edges(lay)

    def is_used_up(self, word: str) -> bool:
        """Tell whether a word can no longer be played."""
        return not self._position.used.isdisjoint((word, lower(word)))

    def luck(self, player: int) -> Random:
        """Return the generator that settles what a bot notices on this move."""
        return chance(self._position.setup.seed, "bot", len(self._position.log), player)

    def quickest_first(self, bots: Iterable[int]) -> list[int]:
        """Return the order in which bots speak up."""
        position, order = self._position, list(bots)
        # The passes on this tile don't count, so that a game resumed among them repeats.
        chance(position.setup.seed, "race", len(position.log) - len(position.passed)).shuffle(order)
        return order

    @cached_property
    def _book(self) -> Wordbook:
        setup = self._position.setup
        return wordbook(frozenset(setup.tiles), setup.rules)
