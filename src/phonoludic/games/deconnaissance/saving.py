"""A game as JSON, and the checks that let a saved one be trusted."""

from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Any

from msgspec import Meta, Struct

from phonoludic.declared import JsonObject, checked, encoded, parsed
from phonoludic.games.deconnaissance.deck import Riddle, checked_deck
from phonoludic.games.deconnaissance.game import Game
from phonoludic.games.deconnaissance.luck import shuffled
from phonoludic.games.deconnaissance.options import Options
from phonoludic.games.deconnaissance.round import MAX_ROUNDS, Round
from phonoludic.games.engine import MIN_PLAYERS, check_table
from phonoludic.games.saves import Header, as_damage, saved_data
from phonoludic.messages import InputError

GAME, FORMAT = "deconnaissance", 3


class _Save(Header):
    seed: int
    options: JsonObject
    over: bool
    step: Annotated[int, Meta(ge=0)]
    round: Round
    pile: tuple[int, ...]
    deck: Any  # checked apart, and only once


class _Format2(Struct):
    """The keys of formats 1 and 2 that lie elsewhere in format 3."""

    options: JsonObject  # with `resigned` and `all_answer`, which are the round's
    second_try: bool
    board: JsonObject
    round: JsonObject


def written(game: Game) -> str:
    """Return a game as JSON."""
    course = game.over, game.step, game.round, game.pile, game.deck
    return encoded(_Save(GAME, FORMAT, game.seed, parsed(game.options.saved), *course)).decode()


def read(text: str) -> Game:
    """Return a saved game, with its fields checked alone and against each other."""
    data = saved_data(text, GAME, FORMAT)
    with as_damage():
        save = checked(data if data["format"] == FORMAT else _in_format_3(data), _Save)
        now, options = save.round, Options.opened(save.options)
        deck = _opened_deck(encoded({"deck": save.deck}))
        game = Game(save.seed, options, deck, save.pile, now, save.over, save.step)
        check_table(game.players, game.seed, 1 if now.all_answer else MIN_PLAYERS)
        options.check_names(game.players)
        _check_pile(game)
        _check_pawns(now, options.finish, game.over)
        _check_turns(now, game.over)
    return game if save.format == FORMAT else _with_drawn_riddles(game)


class _Deck(Struct):
    deck: tuple[Riddle, ...]


@lru_cache(maxsize=16)
def _opened_deck(saved: bytes) -> tuple[Riddle, ...]:
    """A back end opens its save for each move."""
    return checked_deck(checked(parsed(saved), _Deck).deck)


def _in_format_3(data: JsonObject) -> JsonObject:
    old = checked(data, _Format2)
    now = checked(old.options | old.round, Round)
    reader = "computer" if now.all_answer else "player"
    options = old.options | old.board | {"second_try": old.second_try, "reader": reader}
    return {"step": len(now.turns)} | data | {"options": options, "round": now}


def _with_drawn_riddles(game: Game) -> Game:
    """Formats 1 and 2 have the whole deck, in its own order. Keep all that the game can reach."""
    first = shuffled(game.seed, 0, len(game.deck))[0]
    kept = [*dict.fromkeys([first, *game.pile, *range(len(game.deck))])][: MAX_ROUNDS + 1]
    pile = tuple(kept.index(place) for place in game.pile[:MAX_ROUNDS])
    return replace(game, deck=tuple(game.deck[place] for place in kept), pile=pile)


def _check_pile(game: Game) -> None:
    places = set(game.pile)
    if not places or len(places) < len(game.pile) or not places <= set(range(len(game.deck))):
        raise InputError("its pile doesn't match its deck")


def _check_pawns(now: Round, finish: int, over: bool) -> None:
    if not 0 <= now.reader < len(now.starts):
        raise InputError("its reader is not at the table")
    if not all(0 <= square <= finish for square in now.starts):
        raise InputError("a pawn is off the track")
    if len(now.playing) + len(now.resigned) != len(now.starts):
        raise InputError("its resignations are wrong")
    if not (over or now.all_answer or now.reader in now.playing) or now.is_deserted > over:
        raise InputError("its players have left, and yet it goes on")
    arrived = now.starts.count(finish)
    has_an_end = arrived or now.is_deserted or now.number == MAX_ROUNDS - 1
    if arrived > over or (over and (now.turns or not has_an_end)):
        raise InputError("its pawns don't match its ending")


def _check_turns(now: Round, over: bool) -> None:
    as_judged = replace(now, resigned=(), overruled=())
    for at, turn in enumerate(now.turns):
        before = replace(as_judged, clue_read=turn.after_clue, turns=now.turns[:at])
        if (
            turn.player not in before.yet_to_answer()
            or before.solver is not None
            or turn.after_clue > now.clue_read
            or (turn.outcome == "unclear" and before.has_tried(turn.player))
        ):
            raise InputError("a turn is out of order")
    answers = {at for at, turn in enumerate(now.turns) if turn.outcome != "passed" and now.closed}
    if not answers.issuperset(now.overruled) or now.cut_short > now.closed:
        raise InputError("an overrule doesn't match its turns")
    if not (now.closed or over) and (now.solver is not None or not now.yet_to_answer()):
        raise InputError("its riddle is open, but nobody may answer")
