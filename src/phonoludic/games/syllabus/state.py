"""A game of Syllabus as its callers see it: legal moves, claims, views and saves."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Self

from phonoludic.games.engine import Event, chance, check_player
from phonoludic.games.moves import Pass
from phonoludic.games.options import taking
from phonoludic.games.saves import as_damage
from phonoludic.games.syllabus.claims import Claim
from phonoludic.games.syllabus.deck import CHILDREN, checked_tile, shipped_deck
from phonoludic.games.syllabus.familiar import known_words
from phonoludic.games.syllabus.moves import MOVES, Lay, Move, Veto
from phonoludic.games.syllabus.options import Options
from phonoludic.games.syllabus.position import Position
from phonoludic.games.syllabus.saving import GAME, Setup, read, written
from phonoludic.games.syllabus.scout import Scout
from phonoludic.games.syllabus.typed import typed_claim
from phonoludic.games.syllabus.view import View, view_of
from phonoludic.games.syllabus.words import any_word
from phonoludic.messages import InputError, Message

# In uses per million: an everyday word if there is one, else any that a hard bot knows.
_HINT_FREQUENCIES = (5, 0.1)
_HINT = Message("Hint: try {card}, for a word in {letter}.")


@dataclass(frozen=True, repr=False)
class State(Position):
    """A game at one moment. It holds the face-down tiles, so show players only a `view`."""

    game: ClassVar[str] = GAME

    @cached_property
    def scout(self) -> Scout:
        """For this package's bots. It is no part of the documented interface."""
        return Scout(self)

    def race(self, players: Iterable[int]) -> list[int]:
        """Return some players in the order in which they would speak up, as the seed has it."""
        order = list(players)
        # The passes on this tile don't count, so that a game resumed among them repeats.
        luck = chance(self.setup.seed, "race", self.step - len(self.passed))
        luck.shuffle(order)
        return order

    def view(self, player: int | None) -> View:
        """Return what a player may see, or a spectator for None."""
        if player is None:
            return self._public_view
        check_player(player, self.players)
        return replace(self._public_view, player=player)

    @cached_property
    def _public_view(self) -> View:
        return view_of(self)

    def legal_moves(self, player: int) -> list[Move]:
        """List each way of laying a tile, with its best words; then a pass and a veto, if any."""
        check_player(player, self.players)
        passes: list[Move] = [Pass(player)] if player in self.waiting else []
        may_veto = self.vetoable and player not in self.resigned
        return [*self.scout.lays(player, any_word), *passes, *[Veto(player)] * bool(may_veto)]

    def claim(self, player: int, *words: str) -> Claim:
        """Rule on the words that a player says: one for each edge that their tile would touch."""
        check_player(player, self.players)
        return typed_claim(self.scout, player, words)

    def lays_for(self, player: int, word: str) -> list[Lay]:
        """List the legal ways of laying a tile so that it makes a word, alone or with others."""
        check_player(player, self.players)
        return list(self.scout.lays_making(player, [word], exactly=False))

    def hint(self, player: int, language: str = "en") -> str | None:
        """Name a card and a first letter, or return None if no familiar word can be made."""
        check_player(player, self.players)
        for least in _HINT_FREQUENCIES:
            lays = self.scout.lays(player, known_words(least, family=self.scout.book.house.family))
            if lay := min(lays, key=lambda lay: len(lay.words), default=None):
                card, letter = self.edges(lay)[0][0], lay.words[0][0].upper()
                return _HINT.given(card=card, letter=letter).explain(language)
        return None

    def apply(self, move: Move) -> tuple[Self, list[Event]]:
        """Return the next state and what happened, or raise an error that names the broken rule."""
        move = MOVES.checked(move)
        settled = self.scout.ruled(move) if isinstance(move, Lay) else move
        return self.after(settled)

    def history(self) -> Iterator[Self]:
        """Yield each state of the game, from the deal to this one."""
        state = self.dealt(self.setup)
        yield state
        for move in self.log:
            state, _ = state.after(move)
            yield state

    def rematch(self, seed: int) -> "State":
        """Return a new deal of the same tiles, with the same options."""
        return _shuffled(self.setup._replace(seed=seed))

    def to_json(self) -> str:
        """Return the game as JSON: its deal, and the moves since."""
        return written(self.setup, self.log)

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Return a saved game. Its words are not refereed again, so no new lexicon breaks it."""
        setup, log = read(text)
        with as_damage():
            state = cls.dealt(setup)
            for move in log:
                state, _ = state.after(move)
        return state

    def __reduce__(self) -> tuple[object, ...]:
        return from_json, (self.to_json(),)


@taking(Options)
def new(players: int, seed: int, options: Options) -> State:
    """Shuffle and deal."""
    deck = options.deck
    if isinstance(deck, tuple):
        tiles = tuple(map(checked_tile, deck))
    elif deck in (None, CHILDREN):
        tiles = shipped_deck(deck or GAME)
    else:
        raise InputError("a deck is a list of tiles, or children; read_deck reads one from a file")
    return _shuffled(Setup(players, seed, tiles, options))


def _shuffled(setup: Setup) -> State:
    tiles = list(setup.tiles)
    chance(setup.seed, "deal").shuffle(tiles)
    return State.dealt(setup._replace(tiles=tuple(tiles)))


from_json = State.from_json
