"""Syllabus at the keyboard."""

import math
import re
import time
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from phonoludic.cli.play import syllabus_screen as screen
from phonoludic.cli.play.sitting import Sitting
from phonoludic.cli.play.syllabus_wording import WORDING
from phonoludic.cli.user_files import notices_about
from phonoludic.games.syllabus import (
    Bot,
    Claim,
    Event,
    Lay,
    Move,
    Pass,
    State,
    Veto,
    from_json,
    move_from_dict,
    new,
    read_deck,
)
from phonoludic.messages import InputError
from phonoludic.text.typed import fold

__all__ = ["OPTIONS", "from_json", "play", "start"]
OPTIONS = ("rules", "vocabulary")
_SIDES = 4
_TOLD = ("word", "gave", "unused", "turned", "vetoed")


def start(players: int, humans: int, arguments: Namespace, **options: Any) -> State:
    """Deal a new game."""
    if arguments.strict and options.setdefault("rules", "forts-en-theme") != "forts-en-theme":
        raise InputError("give --strict or --rules, not both")
    path = arguments.deck
    return new(
        players, deck=read_deck(path, notice=notices_about(path)) if path else None, **options
    )


def play(sitting: Sitting[State]) -> None:
    """Play to the end. For each tile the people search first, then the bots race."""
    sitting.sentences = WORDING
    game = _Game(sitting)
    if sitting.humans and not sitting.state.over:
        game.help()
    while not sitting.state.over:
        if not game.people_move():
            game.bots_move()
    screen.draw(sitting)
    winner = sitting.state.winner
    sitting.tell("drawn" if winner is None else "won", name=sitting.name(winner or 0))


class _Game:
    def __init__(self, sitting: Sitting[State]) -> None:
        self.sitting = sitting
        self._refused: Claim | None = None  # the last claim, if the referee refused it

    def help(self) -> None:
        self.sitting.tell("help")
        if self.sitting.state.view(None).rules == "forts-en-theme":
            self.sitting.tell("strict")
        if self.sitting.humans > 1:
            self.sitting.tell("several", choices=self.sitting.seats(self.sitting.people))

    def bots_move(self) -> None:
        state = self.sitting.state
        for seat in state.race(range(self.sitting.humans, state.players)):
            if seat in self.sitting.state.waiting:
                move = Bot(self.sitting.level).move(self.sitting.state, seat)
                if any(event.kind in ("laid", "unused", "ended") for event in self._apply(move)):
                    return

    def people_move(self) -> bool:
        """Let the people search. Tell whether the game moved on, or is left to the bots."""
        sitting, state = self.sitting, self.sitting.state
        waiting = [seat for seat in state.waiting if seat < sitting.humans]
        if not waiting:
            return False
        screen.draw(sitting)
        has_bots = any(seat >= sitting.humans for seat in state.waiting)
        deadline = time.monotonic() + sitting.wait
        while True:
            seconds = max(0, deadline - time.monotonic()) if has_bots else None
            timed = sitting.worded("timed", seconds=math.ceil(seconds or 0))
            line = sitting.ask(timed if has_bots else sitting.worded("prompt"), seconds)
            if line is None:
                sitting.tell("late")
            if line is None or line == "/pass":
                break
            self._act(line)
            if sitting.state.step != state.step:
                return True
            deadline = max(deadline, time.monotonic() + sitting.wait / 2)
        for seat in waiting:
            self._apply(Pass(seat))
        return not has_bots

    def _act(self, line: str) -> None:
        sitting = self.sitting
        if line == "/help":
            self.help()
        elif line == "/hint":
            sitting.hint(sitting.people[0])
        elif line == "/words":
            screen.list_words(sitting)
        elif line == "/table":
            screen.draw_whole_table(sitting)
        elif line == "/overrule":
            self._overrule()
        elif line == "/resign":
            self._apply(sitting.resignation())
        elif sitting.is_move(line):
            self._apply(sitting.move_in(line, move_from_dict))
        else:
            numbered = re.fullmatch(r"([1-6])[ :.]*(\D.*)", line)
            player = int(numbered[1]) - 1 if numbered else None
            self._claim(
                player if player in sitting.people else None, numbered[2] if numbered else line
            )

    def _claim(self, player: int | None, line: str) -> None:
        sitting = self.sitting
        speaker = sitting.people[0] if player is None else player
        try:
            claim = _claim_in(line, sitting.state, speaker)
        except InputError as error:
            sitting.refuse(speaker, "input", str(error))
            return
        if not claim:
            self._refused = claim
            sitting.refuse(speaker, claim.reason or "", claim.explain(sitting.language))
            if claim.overrules:
                sitting.tell("may_overrule", "faint")
            return
        if player is None:
            player = sitting.which_of(sitting.people, "who")
        self._lay(
            [replace(lay, player=speaker if player is None else player) for lay in claim.lays]
        )

    def _lay(self, lays: Sequence[Lay]) -> None:
        sitting, state = self.sitting, self.sitting.state
        choices: dict[str, Lay] = {}
        for lay in lays:  # places with the same cards are no real choice
            choices.setdefault(", ".join(f"{a} | {b}" for a, b in state.edges(lay)), lay)
        pick = None
        if len(choices) > 1:
            for position, label in enumerate(choices, start=1):
                sitting.show(f"  {position}. {label}")
            numbers = range(1, len(choices) + 1)
            pick = sitting.number(sitting.worded("which", most=len(choices)), numbers)
        lay = [*choices.values()][(pick or 1) - 1]
        if state.may_give(lay):
            out = (lay.player, *state.view(None).resigned)
            rivals = [seat for seat in range(state.players) if seat not in out]
            sitting.tell("may_give")
            prompt = sitting.worded("give", seats=sitting.seats(rivals))
            number = sitting.number(prompt, [seat + 1 for seat in rivals])
            lay = replace(lay, give_to=None if number is None else number - 1)
        self._apply(lay)

    def _overrule(self) -> None:
        """Accept the words just refused, or else take back those last accepted."""
        sitting, claim = self.sitting, self._refused
        self._refused = None
        if claim is None or not claim.overrules:
            veto = Veto(sitting.people[0])
            if claim is None and veto in sitting.state.legal_moves(veto.player):
                self._apply(veto)
            else:
                sitting.refuse(veto.player, "no_ruling", sitting.worded("no_ruling"))
            return
        typed = sitting.ask(sitting.worded("cards", word=claim.words[0])) or ""
        cards = sorted(map(fold, typed.replace("+", " ").split()))
        lays = [
            lay
            for lay in claim.overrules
            if any(sorted(map(fold, edge)) == cards for edge in sitting.state.edges(lay))
        ]
        if lays:
            self._lay(lays[:1])
        else:
            sitting.refuse(claim.overrules[0].player, "bad_cards", sitting.worded("bad_cards"))

    def _apply(self, move: Move | None) -> list[Event]:
        sitting = self.sitting
        events = [] if move is None else sitting.apply(move)
        self._refused = None
        for details in (event.to_dict() for event in events if event.kind in _TOLD):
            name, to = (sitting.name(details.get(key, 0)) for key in ("player", "to"))
            cards = " + ".join(details.get("cards", ()))
            sitting.tell(details["event"], name=name, to=to, cards=cards, word=details.get("word"))
        return events


def _claim_in(line: str, state: State, player: int) -> Claim:
    """Commas part two words. So do spaces, unless the line is one expression: pomme de terre."""
    words = [word for word in re.split("[,;+]", line) if word.strip()] or [line]
    claim = state.claim(player, *words)
    if claim.reason == "no_word" and len(words) == 1 < len(line.split()) <= _SIDES:
        apart = state.claim(player, *line.split())
        return claim if apart.reason == "no_word" else apart
    return claim
