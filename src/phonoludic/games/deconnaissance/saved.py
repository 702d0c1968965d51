"""A game as JSON, and the checks that let a saved one be trusted."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, fields
from typing import Any, NamedTuple, get_args

from phonoludic.errors import InputError
from phonoludic.games.deconnaissance.board import Board, checked_board
from phonoludic.games.deconnaissance.deck import Riddle, checked_deck
from phonoludic.games.deconnaissance.round import MAX_ROUNDS, Outcome, Round, Turn
from phonoludic.games.engine import check_table, damaged, field, saved_data
from phonoludic.judging.judge import MAX_PHRASE
from phonoludic.text.typed import checked_text

GAME, FORMAT = "deconnaissance", 1


class Saved(NamedTuple):
    """What a save holds: the fields of a State."""

    seed: int
    board: Board
    second_try: bool
    deck: tuple[Riddle, ...]
    pile: tuple[int, ...]
    round: Round
    over: bool


def written(game: Saved) -> str:
    """Return a game as JSON."""
    data = {
        "game": GAME,
        "format": FORMAT,
        "seed": game.seed,
        "second_try": game.second_try,
        "over": game.over,
        "board": asdict(game.board),
        "round": asdict(game.round),
        "pile": game.pile,
        "deck": [{k: v for k, v in vars(riddle).items() if v is not None} for riddle in game.deck],
    }
    return json.dumps(data, ensure_ascii=False)


def read(text: str) -> Saved:
    """Return the fields of a saved state, checked alone and against each other."""
    data = saved_data(text, GAME, FORMAT)
    seed, over = field(data, "seed", int), field(data, "over", bool)
    track, cards = field(data, "board", dict), field(data, "deck", list)
    finish, challenges = field(track, "finish", int), field(track, "challenges", list)
    now, pile = _round(field(data, "round", dict)), _numbers(data, "pile")
    texts = [_riddle_texts(card) for card in cards]
    with _as_damage():
        check_table(len(now.starts), seed)
        board = checked_board(finish, challenges)
        deck = checked_deck(Riddle(**riddle) for riddle in texts)
        for turn in now.turns:
            checked_text(turn.answer, "an answer", MAX_PHRASE)
    if not pile or len(set(pile)) < len(pile) or not set(pile) <= set(range(len(deck))):
        raise damaged("its pile doesn't match its deck")
    _check_pawns(now, board, over)
    _check_turns(now)
    return Saved(seed, board, field(data, "second_try", bool), deck, pile, now, over)


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise damaged(str(error)) from None


def _numbers(data: dict[str, Any], key: str) -> tuple[int, ...]:
    return tuple(field({key: value}, key, int) for value in field(data, key, list))


def _riddle_texts(card: dict[str, Any]) -> dict[str, Any]:
    kinds: dict[str, type] = {part.name: str for part in fields(Riddle)}
    kinds |= {"alternatives": list, "difficulty": int}
    names = [
        name
        for name in kinds
        if (isinstance(card, dict) and name in card) or name not in ("mechanism", "difficulty")
    ]
    return {name: field(card, name, kinds[name]) for name in names}


def _round(data: dict[str, Any]) -> Round:
    return Round(
        field(data, "number", int),
        field(data, "reader", int),
        _numbers(data, "starts"),
        field(data, "challenge", bool),
        field(data, "clue_read", bool),
        field(data, "closed", bool),
        tuple(map(_turn, field(data, "turns", list))),
    )


def _turn(data: dict[str, Any]) -> Turn:
    if field(data, "outcome", str) not in get_args(Outcome):
        raise damaged("a turn has an unknown outcome")
    player, answer = field(data, "player", int), field(data, "answer", str)
    return Turn(player, answer, data["outcome"], field(data, "after_clue", bool))


def _check_pawns(now: Round, board: Board, over: bool) -> None:
    if not 0 <= now.number < MAX_ROUNDS or not 0 <= now.reader < len(now.starts):
        raise damaged("its riddle's number or its reader is wrong")
    if not all(0 <= square <= board.finish for square in now.starts):
        raise damaged("a pawn is off the track")
    arrived = now.starts.count(board.finish)
    if arrived > over or (over and (now.turns or not (arrived or now.number == MAX_ROUNDS - 1))):
        raise damaged("its pawns don't match its ending")


def _check_turns(now: Round) -> None:
    for at, turn in enumerate(now.turns):
        before = Round(0, now.reader, now.starts, clue_read=turn.after_clue, turns=now.turns[:at])
        if (
            turn.player not in before.yet_to_answer()
            or before.solver is not None
            or turn.after_clue > now.clue_read
            or (turn.outcome == "unclear" and before.has_tried(turn.player))
        ):
            raise damaged("a turn is out of order")
    if not now.closed and (now.solver is not None or not now.yet_to_answer()):
        raise damaged("its riddle is open, but nobody may answer")
