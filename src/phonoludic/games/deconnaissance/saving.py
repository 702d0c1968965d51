"""A game as JSON, and the checks that let a saved one be trusted."""

from dataclasses import asdict, replace
from typing import Annotated

from msgspec import Meta

from phonoludic.declared import JsonObject, checked, encoded, parsed
from phonoludic.games.deconnaissance.deck import Riddle, checked_deck
from phonoludic.games.deconnaissance.game import Game
from phonoludic.games.deconnaissance.options import Options
from phonoludic.games.deconnaissance.round import MAX_ROUNDS, Round
from phonoludic.games.engine import MIN_PLAYERS, check_table
from phonoludic.games.saves import Header, as_damage, saved_data
from phonoludic.messages import InputError

GAME, FORMAT = "deconnaissance", 2


class _Save(Header):
    seed: int
    second_try: bool
    over: bool
    board: JsonObject
    round: JsonObject
    pile: tuple[int, ...]
    deck: tuple[Riddle, ...]
    options: JsonObject
    step: Annotated[int, Meta(ge=0)] | None = None


def written(game: Game) -> str:
    """Return a game as JSON."""
    options, now = game.options, asdict(game.round)
    own = parsed(options.saved) | {key: now.pop(key) for key in ("resigned", "all_answer")}
    board = {"finish": options.finish, "challenges": options.red_squares}
    course = game.over, board, now, game.pile, game.deck, own, game.step
    return encoded(_Save(GAME, FORMAT, game.seed, options.second_try, *course)).decode()


def read(text: str) -> Game:
    """Return a saved game, with its fields checked alone and against each other."""
    data = saved_data(text, GAME, FORMAT)
    with as_damage():
        save = checked(data, _Save)
        now = checked(save.options | save.round, Round)
        reader = "computer" if now.all_answer else "player"
        own = save.board | {"second_try": save.second_try, "reader": reader}
        options = Options.opened(own | save.options)
        step = len(now.turns) if save.step is None else save.step
        game = Game(save.seed, options, checked_deck(save.deck), save.pile, now, save.over, step)
        check_table(game.players, game.seed, 1 if now.all_answer else MIN_PLAYERS)
        options.check_names(game.players)
        _check_pile(game)
        _check_pawns(now, options.finish, game.over)
        _check_turns(now, game.over)
    return game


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
    is_deserted = len(now.playing) < min(MIN_PLAYERS, len(now.starts))
    if not (over or now.all_answer or now.reader in now.playing) or is_deserted > over:
        raise InputError("its players have left, and yet it goes on")
    arrived = now.starts.count(finish)
    has_an_end = arrived or is_deserted or now.number == MAX_ROUNDS - 1
    if arrived > over or (over and (now.turns or not has_an_end)):
        raise InputError("its pawns don't match its ending")


def _check_turns(now: Round, over: bool) -> None:
    for at, turn in enumerate(now.turns):
        before = replace(now, clue_read=turn.after_clue, turns=now.turns[:at], resigned=())
        if (
            turn.player not in before.yet_to_answer()
            or before.solver is not None
            or turn.after_clue > now.clue_read
            or (turn.outcome == "unclear" and before.has_tried(turn.player))
        ):
            raise InputError("a turn is out of order")
    if not (now.closed or over) and (now.solver is not None or not now.yet_to_answer()):
        raise InputError("its riddle is open, but nobody may answer")
