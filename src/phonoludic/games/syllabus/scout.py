"""The players' search for a word: where the face-up tiles fit, and what they make there."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from random import Random

from phonoludic.games.engine import IllegalMoveError, chance
from phonoludic.games.syllabus.moves import Lay
from phonoludic.games.syllabus.position import Position
from phonoludic.games.syllabus.saving import Ruled
from phonoludic.games.syllabus.table import free_places, rotated
from phonoludic.games.syllabus.words import Edge, Wordbook, WordFilter, house_of, wordbook
from phonoludic.messages import Message
from phonoludic.text.typed import MAX_WORD_LENGTH, checked_word, lower


class Scout:
    """What the referee, the bots and the hints ask of a position. No answer shows a hidden tile."""

    def __init__(self, position: Position) -> None:
        self.position = position

    @cached_property
    def book(self) -> Wordbook:
        """The words that cards make at this table."""
        return wordbook(house_of(self.position.setup.options))

    @cached_property
    def open_edges(self) -> list[Edge]:
        """Each card of a face-up tile, with each free card of the table."""
        position = self.position
        free = {card: None for sides in free_places(position.table).values() for _, card in sides}
        own = {card: None for tile in position.face_up for card in position.setup.tiles[tile]}
        return [(card, other) for card in own for other in free]

    def fits(self, player: int, *, any_cards: bool = False) -> Iterator[tuple[Lay, list[Edge]]]:
        """Yield each way of laying a tile whose first edge makes some word, with its edges."""
        position = self.position
        places = sorted(
            free_places(position.table).items(), key=lambda item: (sum(map(abs, item[0])), item[0])
        )
        for tile in () if position.over or player in position.resigned else position.face_up:
            turns = {rotated(position.setup.tiles[tile], turn): turn for turn in (3, 2, 1, 0)}
            for place, touching in places:
                first_side, first_card = touching[0]
                for cards, turn in turns.items():
                    if any_cards or self.book.joins((cards[first_side], first_card)):
                        yield (
                            Lay(player, tile, place, turn, ()),
                            [(cards[side], card) for side, card in touching],
                        )

    def lays(self, player: int, admits: WordFilter) -> Iterator[Lay]:
        """Yield the legal moves, each with its best admitted words. The turned tile's are first."""
        for lay, edges in self.fits(player):
            if made := self.book.best(edges, self.position.used, admits):
                yield replace(lay, words=tuple(one.word for one in made))

    def lays_making(self, player: int, words: Sequence[str], *, exactly: bool) -> Iterator[Lay]:
        """Yield the legal moves that make some words, and with `exactly` no more than those."""
        claims = self.claims(words)
        for lay, edges in self.fits(player):
            fits = len(edges) == len(words) if exactly else len(edges) >= len(words)
            if fits and all(
                any(self.book.claimed(e, *one) for e in edges) for one in claims.items()
            ):
                try:
                    _, said = self.book.referee(edges, claims, self.position.used, overrule=False)
                except IllegalMoveError:
                    continue
                if len(said) == len(words):
                    yield replace(lay, words=tuple(said))

    def claims(self, words: Iterable[str]) -> dict[str, bool]:
        """Return some words, checked, and whether each is meant just as it is typed."""
        typed = (checked_word(word, Message("the word"), MAX_WORD_LENGTH) for word in words)
        edges, used = self.open_edges, self.position.used
        return {claim: self.book.is_meant_as_typed(claim, edges, used) for claim in typed}

    def ruled(self, move: Lay) -> Ruled:
        """Settle the word of each edge, or raise the rule that the move breaks."""
        edges = self.position.edges(move)
        if not 1 <= len(move.words) <= len(edges):
            raise IllegalMoveError("name_a_word", "name one word, or at most one for each edge")
        claims = self.claims(move.words)
        if len(claims) < len(move.words):
            raise IllegalMoveError("repeated_word", "each edge needs a word of its own")
        made, _ = self.book.referee(edges, claims, self.position.used, move.overrule)
        if move.give_to is not None and len(edges) > 1 and not self.position.may_give(move):
            raise IllegalMoveError("gift", "two words at once earn a gift only if both are said")
        used = sorted(frozenset().union(*(self.book.used_up_by(one.word) for one in made)))
        lay = replace(move, words=tuple(one.word for one in made))
        swapped = tuple(one.cards != edge for one, edge in zip(made, edges, strict=True))
        return Ruled(lay, swapped, tuple(used))

    def is_used_up(self, word: str) -> bool:
        """Tell whether a word can no longer be played."""
        return not self.position.used.isdisjoint((word, lower(word)))

    def luck(self, player: int) -> Random:
        """Return the generator that settles what a bot notices on this move."""
        return chance(self.position.setup.seed, "bot", len(self.position.log), player)
