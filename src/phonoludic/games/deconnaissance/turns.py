"""How each move changes a game."""

from dataclasses import replace
from typing import TypeVar

from phonoludic.games.deconnaissance.game import Game
from phonoludic.games.deconnaissance.luck import shuffled
from phonoludic.games.deconnaissance.moves import MOVES, Advance, Answer, Move, Overrule
from phonoludic.games.deconnaissance.round import INEXACT, MAX_ROUNDS, Outcome, Round, Turn
from phonoludic.games.engine import GAME_OVER, Event, IllegalMoveError, check_player
from phonoludic.games.family import coarse_word_in
from phonoludic.games.moves import Pass, Resign
from phonoludic.judging.judge import MAX_PHRASE, judge
from phonoludic.messages import InputError, Message
from phonoludic.text.typed import checked_text

_Game = TypeVar("_Game", bound=Game)


def after(game: _Game, move: Move) -> tuple[_Game, list[Event]]:
    """Return the game after a move and what happened, or raise IllegalMoveError."""
    move = MOVES.checked(move)
    check_player(move.player, game.players, game.round.resigned)
    if game.over:
        raise IllegalMoveError("over", GAME_OVER)
    if isinstance(move, Resign):
        return _resign(game, move.player)
    if isinstance(move, Answer | Pass):
        _check_turn(game, move.player)
        if isinstance(move, Answer):
            return _answer(game, move)
        return _record(game, move.player, "", "passed", Event("passed", player=move.player))
    if game.reader not in (None, move.player):
        raise IllegalMoveError("reader", "only the reader overrules, or ends a riddle")
    if isinstance(move, Advance) and not game.round.closed:
        raise IllegalMoveError("open", "someone may still answer this riddle")
    return _overrule(game, move) if isinstance(move, Overrule) else _advance(game)


def overrules(game: Game, player: int) -> list[Overrule]:
    """List the rulings that a player may reverse. With no reader, they are those on the others."""
    playing = game.round.playing
    if game.over or player not in playing or game.reader not in (None, player):
        return []
    return [
        Overrule(player, at)
        for at, turn in enumerate(game.round.counted)
        if turn.outcome != "passed" and (turn.player != player or playing == [player])
    ]


def riddle_read(game: Game) -> Event:
    """Return the event that opens a game's present riddle."""
    return Event(
        "riddle",
        reader=game.reader,
        roll=game.roll,
        challenge=game.round.challenge,
        theme=game.riddle.theme,
        definition=game.riddle.definition,
    )


def _check_turn(game: Game, player: int) -> None:
    if game.round.closed:
        raise IllegalMoveError("closed", "this riddle's answer has been shown")
    if player == game.reader:
        raise IllegalMoveError("reader", "the reader never answers")
    if any(t.player == player and t.outcome == "no_wordplay" for t in game.round.turns):
        raise IllegalMoveError("lost_turn", "giving the original lost this player the turn")
    if player not in game.round.yet_to_answer():
        raise IllegalMoveError("one_answer", "each has one answer before the clue, one after")
    if player not in game.waiting:
        raise IllegalMoveError("order", "players answer in turn, from the reader's left")


def _answer(game: _Game, move: Answer) -> tuple[_Game, list[Event]]:
    riddle, options = game.riddle, game.options
    try:
        text = checked_text(move.text, Message("the answer"), MAX_PHRASE)
    except InputError as error:
        raise IllegalMoveError("answer", error.message) from None
    if not any(map(str.isalnum, text)):
        raise IllegalMoveError("answer", "an answer needs a letter or a digit")
    if options.family and coarse_word_in(text):
        raise IllegalMoveError("coarse", "this is a family game, and that answer is coarse")
    judgement = judge(
        text,
        riddle.wordplays,
        original=riddle.original or None,
        spoken=move.spoken,
        accent=options.accent,
        lexicon=options.lexicon,
    )
    outcome: Outcome = judgement.verdict.value
    if outcome == "unclear" and (not options.second_try or game.round.has_tried(move.player)):
        outcome = "wrong"
    event = Event(
        "answered",
        player=move.player,
        answer=text,
        verdict=outcome,
        reason=judgement.reason.value,
        turn=len(game.round.turns),
    )
    return _record(game, move.player, text, outcome, event)


def _record(
    game: _Game, player: int, answer: str, outcome: Outcome, event: Event
) -> tuple[_Game, list[Event]]:
    turn = Turn(player, answer, outcome, game.round.clue_read)
    following = replace(game, round=replace(game.round, turns=(*game.round.turns, turn)))
    events = [event]
    if game.round.challenge and outcome in INEXACT:
        events.append(_moved(game, player, following.positions[player]))
    return _going_on(following, events)


def _going_on(game: _Game, events: list[Event]) -> tuple[_Game, list[Event]]:
    """Read the clue or show the answer, if it is time to."""
    now = game.round
    if now.solver is None and not now.yet_to_answer():
        with_clue = replace(now, clue_read=True)
        if with_clue.yet_to_answer():
            now = with_clue
            events.append(Event("clue", clue=game.riddle.clue))
    if now.solver is not None or not now.yet_to_answer():
        now = replace(now, closed=True)
        events.append(_revealed(game))
    return replace(game, round=now), events


def _overrule(game: _Game, move: Overrule) -> tuple[_Game, list[Event]]:
    if move not in overrules(game, move.player):
        raise IllegalMoveError("overrule", "this riddle has no such answer of another to overrule")
    before = game.round
    overruled = tuple(sorted({move.turn}.symmetric_difference(before.overruled)))
    # The riddle stays closed even if the overrule is taken back, since all have seen its answer.
    cut_short = before.cut_short or not before.closed
    now = replace(before, overruled=overruled, closed=True, cut_short=cut_short)
    following, turn = replace(game, round=now), now.counted[move.turn]
    ruling = {"player": turn.player, "answer": turn.answer, "verdict": turn.outcome}
    events = [Event("overruled", **ruling, turn=move.turn, taken_back=move.turn not in overruled)]
    for player, (start, end) in enumerate(zip(game.positions, following.positions, strict=True)):
        if start != end:
            events.append(_moved(game, player, end))
    return following, events if game.round.closed else [*events, _revealed(game)]


def _resign(game: _Game, player: int) -> tuple[_Game, list[Event]]:
    """A reader's riddle goes with them, but for one that is already solved."""
    now = replace(game.round, resigned=(*game.round.resigned, player))
    following, events = replace(game, round=now), [Event("resigned", player=player)]
    if now.is_deserted:
        return _ended(following, following.positions, events)
    if player == game.reader:
        following, more = _advance(following)
        return following, events + more
    return (following, events) if now.closed else _going_on(following, events)


def _advance(game: _Game) -> tuple[_Game, list[Event]]:
    now, positions, events = game.round, list(game.positions), []
    end = None
    if step := game.advance:
        end = positions[step.player] = step.end
        events.append(_moved(game, step.player, end))
    if end == game.options.finish or now.number + 1 == MAX_ROUNDS:
        return _ended(game, tuple(positions), events)
    first = now.reader if now.spoilt else now.reader + 1
    reader = min(now.playing, key=lambda seat: (seat - first) % game.players)
    following = Round(
        now.number + 1,
        reader,
        tuple(positions),
        challenge=now.challenge if now.spoilt else end in game.options.red_squares,
        resigned=now.resigned,
        all_answer=now.all_answer,
    )
    pile = game.pile[1:]
    if not pile:
        order = shuffled(game.seed, following.number, len(game.deck))
        pile = tuple(sorted(order, key=game.pile.__contains__))  # not the same twice running
        events.append(Event("reshuffled"))
    game = replace(game, round=following, pile=pile)
    return game, [*events, riddle_read(game)]


def _ended(
    game: _Game, positions: tuple[int, ...], events: list[Event]
) -> tuple[_Game, list[Event]]:
    last = replace(game.round, starts=positions, turns=(), overruled=(), cut_short=False)
    game = replace(game, round=last, over=True)
    return game, [*events, Event("ended", winner=game.winner)]


def _revealed(game: Game) -> Event:
    riddle = game.riddle
    return Event(
        "revealed",
        wordplay=riddle.wordplay,
        original=riddle.original or None,
        author=riddle.author or None,
    )


def _moved(game: Game, player: int, end: int) -> Event:
    start, challenge = game.positions[player], game.round.challenge
    return Event("moved", player=player, roll=game.roll, start=start, end=end, challenge=challenge)
