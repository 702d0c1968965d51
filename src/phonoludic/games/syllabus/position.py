"""Where every tile lies, face-down ones included, and how a move changes that.

No word is refereed here, so a saved game is replayed without the lexicon.
"""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from phonoludic.games.engine import GAME_OVER, Event, IllegalMoveError, check_player, check_table
from phonoludic.games.moves import Pass
from phonoludic.games.syllabus.deck import MAX_TILES
from phonoludic.games.syllabus.moves import MOVES, Lay, Veto
from phonoludic.games.syllabus.saving import Ruled, Setup, Step
from phonoludic.games.syllabus.table import Laid, free_places, rotated
from phonoludic.games.syllabus.words import Edge
from phonoludic.messages import InputError


class Play(NamedTuple):
    """A word on the table, who made it, and its cards in reading order."""

    player: int
    cards: Edge
    word: str


@dataclass(frozen=True, repr=False)
class Position:
    """All that there is to know of a game."""

    setup: Setup
    log: tuple[Step, ...]
    piles: tuple[tuple[int, ...], ...]
    stock: tuple[int, ...]
    table: tuple[Laid, ...]
    last_to_turn: int  # or to lay, if that came later: turning up goes on from their left
    last_own: tuple[int | None, ...]  # the tile with which each player emptied their pile
    turned: int | None = None
    unused: tuple[int, ...] = ()
    turned_by: tuple[tuple[int, int], ...] = ()  # tile and player
    plays: tuple[Play, ...] = ()
    resigned: tuple[int, ...] = ()
    used: frozenset[str] = frozenset()
    passed: frozenset[int] = frozenset()
    over: bool = False
    winner: int | None = None
    opening: tuple[Event, ...] = ()
    before_lay: "Position | None" = field(default=None, compare=False)  # while a veto may come

    @property
    def players(self) -> int:
        """How many are playing."""
        return self.setup.players

    @property
    def names(self) -> tuple[str, ...] | None:
        """The players' names, if they were given."""
        return self.setup.options.names

    @property
    def step(self) -> int:
        """How many moves have been applied."""
        return len(self.log)

    @property
    def playing(self) -> list[int]:
        """Those who have not resigned."""
        return [seat for seat in range(self.players) if seat not in self.resigned]

    @property
    def waiting(self) -> tuple[int, ...]:
        """Those who have not passed on this tile."""
        return () if self.over else tuple(seat for seat in self.playing if seat not in self.passed)

    @property
    def words(self) -> tuple[str, ...]:
        """The words on the table."""
        return tuple(play.word for play in self.plays)

    @property
    def vetoable(self) -> tuple[str, ...]:
        """The words of the last tile, until another is laid or everyone has passed."""
        return self.words[len(self.before_lay.plays) :] if self.before_lay else ()

    @property
    def face_up(self) -> tuple[int, ...]:
        """The tiles that can be laid, the one just turned up first."""
        return self.unused if self.turned is None else (self.turned, *self.unused)

    def edges(self, lay: Lay) -> list[Edge]:
        """Return the edges at which a tile would touch, or raise if it can't go there."""
        lay = MOVES.checked(lay)
        self._check_mover(lay.player)
        if lay.tile not in self.face_up:
            raise IllegalMoveError("face_up", "only the turned tile or an unused one can be laid")
        if not 0 <= lay.rotation < 4:
            raise IllegalMoveError("rotation", "a tile is turned by 0 to 3 quarters")
        touching = free_places(self.table).get(lay.place)
        if not touching:
            raise IllegalMoveError(
                "free_side", "a tile goes on an empty place, against a free side"
            )
        cards = rotated(self.setup.tiles[lay.tile], lay.rotation)
        return [(cards[side], card) for side, card in touching]

    def may_give(self, lay: Lay) -> bool:
        """Tell whether a move earns a gift: its tile is an unused one, or it says two words."""
        earned = min(len(self.edges(lay)), len(lay.words)) > 1 or lay.tile in self.unused
        return earned and bool(self.piles[lay.player])

    def after(self, move: Step) -> tuple[Self, list[Event]]:
        """Play a move whose words are settled."""
        if isinstance(move, Ruled):
            position, events = self._lay(move)
        elif isinstance(move, Pass):
            position, events = self._pass(move.player)
        elif isinstance(move, Veto):
            position, events = self._veto(move.player)
        else:
            position, events = self._resign(move.player)
        if position.over:
            events.append(Event("ended", winner=position.winner))
        return replace(position, log=(*self.log, move)), events

    def _check_mover(self, player: int) -> None:
        check_player(player, self.players, self.resigned)
        if self.over:
            raise IllegalMoveError("game_over", GAME_OVER)

    def _lay(self, ruled: Ruled) -> tuple[Self, list[Event]]:
        lay, edges = ruled.lay, self.edges(ruled.lay)
        player, tile = lay.player, lay.tile
        spelled = set(lay.words)
        if (
            not len(edges) == len(spelled) == len(lay.words) == len(ruled.swapped)
            or spelled & self.used
        ):
            raise IllegalMoveError(
                "repeated_word", "each edge needs a word that has not been played"
            )
        cards = rotated(self.setup.tiles[tile], lay.rotation)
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
        plays = [
            Play(player, edge[::-1] if swapped else edge, word)
            for edge, swapped, word in zip(edges, ruled.swapped, lay.words, strict=True)
        ]
        events += [Event("word", **play._asdict()) for play in plays]
        wins = not self.piles[player] and (
            tile == self.last_own[player] or (tile, player) not in self.turned_by
        )
        position = replace(
            self,
            table=(*self.table, Laid(tile, lay.place, cards)),
            turned=None if tile == self.turned else self.turned,
            unused=tuple(other for other in self.unused if other != tile),
            plays=(*self.plays, *plays),
            before_lay=replace(self, before_lay=None),
            used=self.used | spelled | set(ruled.used_up),
            passed=frozenset(),
            last_to_turn=player,
            over=wins,
            winner=player if wins else None,
        )
        if lay.give_to is not None:
            check_player(lay.give_to, self.players)
            if not self.may_give(lay) or lay.give_to in (player, *self.resigned):
                raise IllegalMoveError(
                    "gift",
                    "only an unused tile or two words at once earn a gift to a rival",
                )
            piles = list(self.piles)
            piles[lay.give_to] += piles[player][-1:]
            piles[player] = piles[player][:-1]
            position = replace(position, piles=tuple(piles))
            events.append(Event("gave", player=player, to=lay.give_to))
        if position.turned is None and not wins:
            position = position.turn_up(player, events, from_stock=True)
        return position, events

    def _pass(self, player: int) -> tuple[Self, list[Event]]:
        self._check_mover(player)
        if player in self.passed:
            raise IllegalMoveError("already_passed", "this player has already passed")
        events = [Event("passed", player=player)]
        return replace(self, passed=self.passed | {player}).going_on(events), events

    def _resign(self, player: int) -> tuple[Self, list[Event]]:
        """Their pile stays face down, and is no longer turned up."""
        self._check_mover(player)
        position = replace(self, resigned=(*self.resigned, player), passed=self.passed - {player})
        events = [Event("resigned", player=player)]
        if len(position.playing) == 1:
            return replace(position, over=True, winner=position.playing[0], before_lay=None), events
        return position.going_on(events), events

    def going_on(self, events: list[Event]) -> Self:
        """Turn up another tile, if everyone has passed."""
        if self.waiting:
            return self
        position = replace(self, passed=frozenset(), turned=None, before_lay=None)
        if self.turned is not None:
            position = replace(position, unused=(*self.unused, self.turned))
            events.append(Event("unused", tile=self.turned))
        position = position.turn_up(self.last_to_turn + 1, events, from_stock=False)
        return replace(position, over=position.turned is None)

    def _veto(self, player: int) -> tuple[Self, list[Event]]:
        check_player(player, self.players, self.resigned)
        before = self.before_lay
        if not isinstance(before, type(self)):
            raise IllegalMoveError(
                "nothing_to_veto", "a tile is taken back only until the next, or until all pass"
            )
        # The words stay used up, so that they can't be played again.
        position = replace(before, used=self.used, passed=frozenset(), resigned=self.resigned)
        return position, [
            Event("vetoed", player=player, words=self.vetoable, claimant=self.plays[-1].player)
        ]

    def turn_up(self, first: int, events: list[Event], *, from_stock: bool) -> Self:
        """Turn up a tile, going left from `first` past empty piles. With none left, do nothing."""
        seats = sorted(self.playing, key=lambda seat: (seat - first) % self.players)
        player = next((seat for seat in seats if self.piles[seat]), None)
        if self.stock and (from_stock or player is None):
            player, tile = seats[0], self.stock[0]
            position = replace(self, stock=self.stock[1:])
        elif player is not None:
            tile, piles, last_own = self.piles[player][0], list(self.piles), list(self.last_own)
            piles[player] = piles[player][1:]
            last_own[player] = None if piles[player] else tile
            position = replace(self, piles=tuple(piles), last_own=tuple(last_own))
        else:
            return self
        source = "stock" if tile in self.stock else "pile"
        events.append(
            Event("turned", player=player, tile=tile, cards=self.setup.tiles[tile], source=source)
        )
        return replace(
            position, turned=tile, turned_by=(*self.turned_by, (tile, player)), last_to_turn=player
        )

    @classmethod
    def dealt(cls, setup: Setup) -> Self:
        """Return the start of a game, refusing a set-up that can't be played."""
        players, seed, tiles, options = setup
        youngest = options.youngest
        check_table(players, seed)
        check_player(youngest, players)
        options.check_names(players)
        if not players < len(tiles) <= MAX_TILES:
            raise InputError(
                "a deck for {players} players has {fewest} to {most} tiles",
                players=players,
                fewest=players + 1,
                most=MAX_TILES,
            )
        each = (len(tiles) - 1) // players  # one at least stays in the stock, to start the table
        piles = tuple(tuple(range(seat * each, (seat + 1) * each)) for seat in range(players))
        first, *stock = range(players * each, len(tiles))
        events = [
            Event("dealt", piles=(each,) * players, stock=1 + len(stock)),
            Event("started", tile=first, cards=tiles[first]),
        ]
        table = (Laid(first, (0, 0), tiles[first]),)
        position = cls(setup, (), piles, tuple(stock), table, youngest, (None,) * players)
        position = position.turn_up(youngest, events, from_stock=True)
        return replace(position, opening=tuple(events))
