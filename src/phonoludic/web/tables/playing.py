"""What a seat's token may do in a game."""

from dataclasses import replace
from typing import Any

from msgspec import Struct

from phonoludic.declared import JsonObject
from phonoludic.games import syllabus
from phonoludic.games.moves import Resign
from phonoludic.locale import ENGLISH
from phonoludic.web.replies import Refusal
from phonoludic.web.tables import votes
from phonoludic.web.tables.table import Table

_OVERRULES_OFFERED = 12


class Claim(Struct, forbid_unknown_fields=True):
    """The words that a player says. `place` is preferred, and a gift is made if it is earned."""

    words: list[str]
    place: tuple[int, int] | None = None
    give_to: int | None = None
    lang: str | None = None


class _RefusedClaim(Refusal):
    def __init__(self, claim: syllabus.Claim, overrules: list[JsonObject]) -> None:
        super().__init__(409, claim.reason or "", claim.explain())
        self.details, self._claim = {"overrules": overrules}, claim

    def explain(self, language: str = ENGLISH) -> str:
        return self._claim.explain(language)


def moved(table: Table, player: int, data: dict[str, Any], moment: int | None) -> Table:
    """Play a move. An overrule is played only if its player alone is the table."""
    move = _own_move(table, player, data)
    if isinstance(move, Resign):
        return votes.after_resigning(table, move)
    _check_open(table, moment)
    return votes.decided_alone(table, move) if votes.is_overrule(move) else table.after(move)


def proposed(table: Table, player: int, data: dict[str, Any], moment: int | None) -> Table:
    """Put an overrule to the table."""
    move = _own_move(table, player, data)
    _check_open(table, moment)
    return votes.opened(table, move)


def claimed(table: Table, player: int, said: Claim, moment: int | None) -> Table:
    """Rule on some words and lay their tile in one step, so that the first to arrive wins."""
    state, place, give_to = table.playing.state, said.place, said.give_to
    if not isinstance(state, syllabus.State):
        raise Refusal(409, "game", "only Syllabus has claims")
    if give_to is not None and (give_to == player or not 0 <= give_to < state.players):
        raise Refusal(400, "input", "give_to must be another player's number")
    _check_open(table, moment)
    claim = state.claim(player, *said.words)
    if not claim:
        ways = sorted(claim.overrules, key=lambda lay: lay.place != place)
        overrules = [
            {"move": lay.to_dict(), "edges": state.edges(lay)}
            for lay in ways[: _OVERRULES_OFFERED if len(table.playing.seated) > 1 else 0]
        ]
        raise _RefusedClaim(claim, overrules)
    lay = min(claim.lays, key=lambda lay: lay.place != place)
    return table.after(replace(lay, give_to=give_to) if state.may_give(lay) else lay)


def _own_move(table: Table, player: int, data: dict[str, Any]) -> Any:
    move = table.playing.engine.move_from_dict({"player": player} | data)
    if move.player != player:
        raise Refusal(403, "seat", "a token plays only its own moves")
    return move


def _check_open(table: Table, moment: int | None) -> None:
    if moment not in (None, table.playing.moment):
        raise Refusal(409, "late", "too late: the game has moved on")
    if table.motion:
        raise Refusal(409, "voting", "the table is voting")
