"""The state of a game of Syllabus, and the moves that lead from one to the next."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import Self

from phonoludic._errors import InputError
from phonoludic.games.engine import (
    Event,
    IllegalMoveError,
    chance,
    check_player,
    check_table,
    damaged,
)
from phonoludic.games.syllabus import saving
from phonoludic.games.syllabus.deck import MAX_TILES, checked_tile, shipped_deck
from phonoludic.games.syllabus.moves import Lay, Move, Pass, Veto
from phonoludic.games.syllabus.saving import Ruled, Setup
from phonoludic.games.syllabus.table import Laid, openings, rotated
from phonoludic.games.syllabus.view import FaceUp, View
from phonoludic.games.syllabus.words import (
    Edge,
    Wordbook,
    WordFilter,
    any_word,
    used_up_by,
    wordbook,
)
from phonoludic.matching.rules import RULE_SETS
from phonoludic.text.typed import MAX_WORD_LENGTH, checked_word, lower, unknown_choice


@dataclass(frozen=True, repr=False)
class State:
    """A game at one moment. It holds the face-down tiles, so show players only a `view`."""

    _setup: Setup
    _log: tuple[Ruled | Pass | Veto, ...]
    _piles: tuple[tuple[int, ...], ...]
    _stock: tuple[int, ...]
    _table: tuple[Laid, ...]
    _last_to_turn: int  # or to lay, if that came later: turning up goes on from their left
    _last_own: tuple[int | None, ...]  # the tile with which each player emptied their pile
    _turned: int | None = None
    _unused: tuple[int, ...] = ()
    _turned_by: tuple[tuple[int, int], ...] = ()  # tile and player
    _words: tuple[str, ...] = ()
    _used: frozenset[str] = frozenset()
    _passed: frozenset[int] = frozenset()
    over: bool = False
    winner: int | None = None
    opening: tuple[Event, ...] = ()
    _before_lay: "State | None" = field(default=None, compare=False)

    @property
    def players(self) -> int:
        """How many are playing."""
        return self._setup.players

    @property
    def waiting(self) -> tuple[int, ...]:
        """The players who have not passed on this tile. Any player may still lay one."""
        return () if self.over else tuple(sorted(set(range(self.players)) - self._passed))

    def view(self, player: int) -> View:
        """Return what a player may see."""
        check_player(player, self.players)
        tiles = self._setup.tiles
        return View(
            player,
            self._setup.rules,
            self._table,
            None if self._turned is None else FaceUp(self._turned, tiles[self._turned]),
            tuple(FaceUp(tile, tiles[tile]) for tile in self._unused),
            tuple(map(len, self._piles)),
            len(self._stock),
            self._words,
            tuple(sorted(self._passed)),
            self.over,
            self.winner,
        )

    def legal_moves(self, player: int) -> list[Move]:
        """List each way of laying a tile, with its best words, and a pass if the player may."""
        check_player(player, self.players)
        passes: list[Move] = [] if self.over or player in self._passed else [Pass(player)]
        return [*self._lays(player, any_word), *passes]

    def lays_for(self, player: int, word: str) -> list[Lay]:
        """List the legal ways of laying a tile so that it makes a word that a player has named."""
        check_player(player, self.players)
        claim = checked_word(word, "the word", MAX_WORD_LENGTH)
        found = []
        for lay, edges in self._fits(player):
            if any(self._book.claimed(edge, claim) for edge in edges):
                try:
                    made = self._book.referee(edges, [claim], self._used, overrule=False)
                except IllegalMoveError:
                    continue
                found.append(replace(lay, words=tuple(one.word for one in made)))
        return found

    def may_give(self, lay: Lay) -> bool:
        """Tell whether a move earns a gift: its tile is an unused one, or makes two words."""
        earned = lay.tile in self._unused or len(self._edges(lay)) > 1
        return earned and bool(self._piles[lay.player])

    def apply(self, move: Move) -> tuple[Self, list[Event]]:
        """Return the next state and what happened, or raise an error that names the broken rule."""
        if not isinstance(move, Lay):
            return self._step(move)
        edges = self._edges(move)
        named = (move.words,) if isinstance(move.words, str) else move.words
        if not isinstance(named, tuple | list) or not 1 <= len(named) <= len(edges):
            raise IllegalMoveError("name_a_word", "name one word, or at most one for each edge")
        claims = [checked_word(word, "the word", MAX_WORD_LENGTH) for word in named]
        made = self._book.referee(edges, claims, self._used, move.overrule)
        used = sorted(frozenset().union(*(used_up_by(one.word) for one in made)))
        lay = replace(
            move,
            place=(move.place[0], move.place[1]),
            words=tuple(one.word for one in made),
            overrule=bool(move.overrule),
        )
        swapped = tuple(one.cards != edge for one, edge in zip(made, edges, strict=True))
        return self._step(Ruled(lay, swapped, tuple(used)))

    def to_json(self) -> str:
        """Return the game as JSON: its deal, and the moves since."""
        return saving.to_json(self._setup, self._log)

    @classmethod
    def from_json(cls, text: str) -> "State":
        """Return the game that `to_json` wrote."""
        return from_json(text)

    @cached_property
    def _book(self) -> Wordbook:
        return wordbook(frozenset(self._setup.tiles), self._setup.rules)

    def __reduce__(self) -> tuple[object, ...]:
        return from_json, (self.to_json(),)

    @property
    def _face_up(self) -> tuple[int, ...]:
        return self._unused if self._turned is None else (self._turned, *self._unused)

    def _fits(self, player: int, *, any_cards: bool = False) -> Iterator[tuple[Lay, list[Edge]]]:
        """Yield each way of laying a tile whose first edge makes some word."""
        places = sorted(
            openings(self._table).items(), key=lambda item: (sum(map(abs, item[0])), item[0])
        )
        for tile in () if self.over else self._face_up:
            turns = {rotated(self._setup.tiles[tile], turn): turn for turn in (3, 2, 1, 0)}
            for place, touching in places:
                first_side, first_card = touching[0]
                partners = self._book.partners.get(first_card, ())
                for cards, turn in turns.items():
                    if any_cards or cards[first_side] in partners:
                        yield (
                            Lay(player, tile, place, turn, ()),
                            [(cards[side], card) for side, card in touching],
                        )

    def _lays(self, player: int, admits: WordFilter) -> Iterator[Lay]:
        for lay, edges in self._fits(player):
            if made := self._book.best(edges, self._used, admits):
                yield replace(lay, words=tuple(one.word for one in made))

    def _edges(self, lay: Lay) -> list[Edge]:
        self._check_mover(lay.player)
        if type(lay.tile) is not int or lay.tile not in self._face_up:
            raise IllegalMoveError("face_up", "only the turned tile or an unused one can be laid")
        if type(lay.rotation) is not int or not 0 <= lay.rotation < 4:
            raise IllegalMoveError("rotation", "a tile is turned by 0 to 3 quarters")
        place = lay.place if isinstance(lay.place, tuple | list) else ()
        touching = [type(n) for n in place] == [int, int] and openings(self._table).get(
            (place[0], place[1])
        )
        if not touching:
            raise IllegalMoveError(
                "free_side", "a tile goes on an empty place, against a free side"
            )
        cards = rotated(self._setup.tiles[lay.tile], lay.rotation)
        return [(cards[side], card) for side, card in touching]

    def _check_mover(self, player: int) -> None:
        check_player(player, self.players)
        if self.over:
            raise IllegalMoveError("game_over", "the game is over")

    def _step(self, move: Ruled | Pass | Veto) -> tuple[Self, list[Event]]:
        """Play a move whose words are settled. A saved game is replayed through here."""
        if isinstance(move, Ruled):
            state, events = self._lay(move)
        elif isinstance(move, Pass):
            state, events = self._pass(move.player)
        elif isinstance(move, Veto):
            state, events = self._veto(move.player)
        else:
            raise IllegalMoveError("unknown_move", "a move is a Lay, a Pass or a Veto")
        if state.over:
            events.append(Event("ended", winner=state.winner))
        before = replace(self, _before_lay=None) if isinstance(move, Ruled) else None
        return replace(state, _log=(*self._log, move), _before_lay=before), events

    def _lay(self, ruled: Ruled) -> tuple[Self, list[Event]]:
        lay, edges = ruled.lay, self._edges(ruled.lay)
        player, tile = lay.player, lay.tile
        spelled = set(map(lower, lay.words))
        if (
            not len(edges) == len(spelled) == len(lay.words) == len(ruled.swapped)
            or spelled & self._used
        ):
            raise IllegalMoveError(
                "repeated_word", "each edge needs a word that has not been played"
            )
        cards = rotated(self._setup.tiles[tile], lay.rotation)
        events = [
            Event(
                "laid",
                player=player,
                tile=tile,
                place=lay.place,
                cards=cards,
                overruled=lay.overrule,
            )
        ]
        events += [
            Event("word", player=player, cards=edge[::-1] if swapped else edge, word=word)
            for edge, swapped, word in zip(edges, ruled.swapped, lay.words, strict=True)
        ]
        wins = not self._piles[player] and (
            tile == self._last_own[player] or (tile, player) not in self._turned_by
        )
        state = replace(
            self,
            _table=(*self._table, Laid(tile, lay.place, cards)),
            _turned=None if tile == self._turned else self._turned,
            _unused=tuple(other for other in self._unused if other != tile),
            _words=(*self._words, *lay.words),
            _used=self._used | spelled | set(ruled.used_up),
            _passed=frozenset(),
            _last_to_turn=player,
            over=wins,
            winner=player if wins else None,
        )
        if lay.give_to is not None:
            check_player(lay.give_to, self.players)
            if not self.may_give(lay) or lay.give_to == player:
                raise IllegalMoveError(
                    "gift",
                    "only an unused tile or two words at once earn a gift to a rival",
                )
            piles = list(self._piles)
            piles[lay.give_to] += piles[player][-1:]
            piles[player] = piles[player][:-1]
            state = replace(state, _piles=tuple(piles))
            events.append(Event("gave", player=player, to=lay.give_to))
        if state._turned is None and not wins:
            state = state._turn_up(player, events, from_stock=True)
        return state, events

    def _pass(self, player: int) -> tuple[Self, list[Event]]:
        self._check_mover(player)
        if player in self._passed:
            raise IllegalMoveError("already_passed", "this player has already passed")
        events = [Event("passed", player=player)]
        if len(self._passed) + 1 < self.players:
            return replace(self, _passed=self._passed | {player}), events
        state = replace(self, _passed=frozenset(), _turned=None)
        if self._turned is not None:
            state = replace(state, _unused=(*self._unused, self._turned))
            events.append(Event("unused", tile=self._turned))
        state = state._turn_up(self._last_to_turn + 1, events, from_stock=False)
        return replace(state, over=state._turned is None), events

    def _veto(self, player: int) -> tuple[Self, list[Event]]:
        check_player(player, self.players)
        before, last = self._before_lay, self._log[-1] if self._log else None
        if not isinstance(before, type(self)) or not isinstance(last, Ruled):
            raise IllegalMoveError("nothing_to_veto", "only the tile just laid can be taken back")
        # The words stay used up, so that they can't be played again.
        return replace(before, _used=self._used, _passed=frozenset()), [
            Event("vetoed", player=player, words=last.lay.words)
        ]

    def _turn_up(self, first: int, events: list[Event], *, from_stock: bool) -> Self:
        """Turn up a tile, going left from `first` past empty piles. With none left, do nothing."""
        holders = (seat % self.players for seat in range(first, first + self.players))
        player = next((seat for seat in holders if self._piles[seat]), None)
        if self._stock and (from_stock or player is None):
            player, tile = first % self.players, self._stock[0]
            state = replace(self, _stock=self._stock[1:])
        elif player is not None:
            tile, piles, last_own = self._piles[player][0], list(self._piles), list(self._last_own)
            piles[player] = piles[player][1:]
            last_own[player] = None if piles[player] else tile
            state = replace(self, _piles=tuple(piles), _last_own=tuple(last_own))
        else:
            return self
        source = "stock" if tile in self._stock else "pile"
        events.append(
            Event("turned", player=player, tile=tile, cards=self._setup.tiles[tile], source=source)
        )
        return replace(
            state, _turned=tile, _turned_by=(*self._turned_by, (tile, player)), _last_to_turn=player
        )


def new(
    players: int,
    *,
    seed: int,
    deck: Iterable[str | Iterable[str]] | None = None,
    rules: str = "standard",
    youngest: int = 0,
) -> State:
    """Shuffle and deal. `rules` is "standard", "forts-en-theme" or "by-ear"."""
    check_table(players, seed)
    if isinstance(deck, str) or not isinstance(deck, Iterable | None):
        raise InputError("a deck is a list of tiles; read_deck reads one from a file")
    tiles = list(shipped_deck() if deck is None else map(checked_tile, islice(deck, MAX_TILES + 1)))
    chance(seed, "deal").shuffle(tiles)
    return _dealt(Setup(players, seed, rules, youngest, tuple(tiles)))


def from_json(text: str) -> State:
    """Return a saved game. Its words are not refereed again, so a newer lexicon can't break it."""
    setup, log = saving.from_json(text)
    try:
        state = _dealt(setup)
        for move in log:
            state, _ = state._step(move)
    except InputError as error:
        raise damaged(str(error)) from None
    return state


def _dealt(setup: Setup) -> State:
    players, seed, rules, youngest, tiles = setup
    check_table(players, seed)
    check_player(youngest, players)
    if not isinstance(rules, str) or rules not in RULE_SETS:
        raise unknown_choice("rule set", rules, RULE_SETS)
    if not players < len(tiles) <= MAX_TILES:
        raise InputError(f"a deck for {players} players has {players + 1} to {MAX_TILES} tiles")
    each = (len(tiles) - 1) // players  # one at least stays in the stock, to start the table
    piles = tuple(tuple(range(seat * each, (seat + 1) * each)) for seat in range(players))
    first, *stock = range(players * each, len(tiles))
    events = [
        Event("dealt", piles=(each,) * players, stock=1 + len(stock)),
        Event("started", tile=first, cards=tiles[first]),
    ]
    table = (Laid(first, (0, 0), tiles[first]),)
    state = State(setup, (), piles, tuple(stock), table, youngest, (None,) * players)
    state = state._turn_up(youngest, events, from_stock=True)
    return replace(state, opening=tuple(events))
