"""A game as JSON, and the checks that let a saved one be trusted."""

import json
from dataclasses import asdict, fields, replace
from typing import Any, get_args

from phonoludic.games.deconnaissance.board import Board, checked_board
from phonoludic.games.deconnaissance.deck import Riddle, checked_deck
from phonoludic.games.deconnaissance.game import Game
from phonoludic.games.deconnaissance.round import MAX_ROUNDS, Outcome, Round, Turn
from phonoludic.games.engine import (
    FORMAT,
    MIN_PLAYERS,
    as_damage,
    check_table,
    damaged,
    field,
    saved_data,
)
from phonoludic.games.options import PLAIN, saved_options
from phonoludic.judging.judge import MAX_PHRASE
from phonoludic.messages import Message
from phonoludic.text.typed import checked_text

GAME = "deconnaissance"


def written(game: Game) -> str:
    """Return a game as JSON."""
    now = asdict(game.round)
    own = {key: now.pop(key) for key in ("resigned", "all_answer")}
    data = {
        "game": GAME,
        "format": 1,
        "seed": game.seed,
        "second_try": game.second_try,
        "over": game.over,
        "board": asdict(game.board),
        "round": now,
        "pile": game.pile,
        "deck": [{k: v for k, v in vars(riddle).items() if v is not None} for riddle in game.deck],
    }
    if game.step != len(game.round.turns):
        data["step"] = game.step
    if game.options != PLAIN or any(own.values()):
        data |= {"format": FORMAT, "options": game.options.to_data() | own}
    return json.dumps(data, ensure_ascii=False)


def read(text: str) -> Game:
    """Return a saved game, with its fields checked alone and against each other."""
    data = saved_data(text, GAME)
    seed, over = field(data, "seed", int), field(data, "over", bool)
    track, cards = field(data, "board", dict), field(data, "deck", list)
    finish, challenges = field(track, "finish", int), field(track, "challenges", list)
    now, pile, options = _round(field(data, "round", dict)), _numbers(data, "pile"), PLAIN
    step = field(data, "step", int) if "step" in data else len(now.turns)
    if data["format"] > 1:
        own = field(data, "options", dict)
        options = saved_options(own, len(now.starts))
        resigned, all_answer = _numbers(own, "resigned"), field(own, "all_answer", bool)
        now = replace(now, resigned=resigned, all_answer=all_answer)
    texts = [_riddle_texts(card) for card in cards]
    with as_damage():
        check_table(len(now.starts), seed, 1 if now.all_answer else MIN_PLAYERS)
        board = checked_board(finish, challenges)
        deck = checked_deck(Riddle(**riddle) for riddle in texts)
        for turn in now.turns:
            checked_text(turn.answer, Message("an answer"), MAX_PHRASE)
    if not pile or len(set(pile)) < len(pile) or not set(pile) <= set(range(len(deck))):
        raise damaged("its pile doesn't match its deck")
    if step < 0:
        raise damaged("its count of moves is wrong")
    _check_pawns(now, board, over)
    _check_turns(now, over)
    return Game(seed, board, field(data, "second_try", bool), deck, pile, now, over, options, step)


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
    if len(now.playing) + len(now.resigned) != len(now.starts):
        raise damaged("its resignations are wrong")
    is_deserted = len(now.playing) < min(MIN_PLAYERS, len(now.starts))
    if not (over or now.all_answer or now.reader in now.playing) or is_deserted > over:
        raise damaged("its players have left, and yet it goes on")
    arrived = now.starts.count(board.finish)
    has_an_end = arrived or is_deserted or now.number == MAX_ROUNDS - 1
    if arrived > over or (over and (now.turns or not has_an_end)):
        raise damaged("its pawns don't match its ending")


def _check_turns(now: Round, over: bool) -> None:
    for at, turn in enumerate(now.turns):
        before = replace(now, clue_read=turn.after_clue, turns=now.turns[:at], resigned=())
        if (
            turn.player not in before.yet_to_answer()
            or before.solver is not None
            or turn.after_clue > now.clue_read
            or (turn.outcome == "unclear" and before.has_tried(turn.player))
        ):
            raise damaged("a turn is out of order")
    if not (now.closed or over) and (now.solver is not None or not now.yet_to_answer()):
        raise damaged("its riddle is open, but nobody may answer")
