"""Syllabus at the keyboard."""

import math
import re
import textwrap
import time
from argparse import Namespace
from dataclasses import replace

from phonoludic.cli.options import notices_about
from phonoludic.cli.output import styled
from phonoludic.cli.play.sitting import Sitting
from phonoludic.cli.play.syllabus_screen import WIDTH, listed, table_lines, tile_lines
from phonoludic.cli.play.syllabus_wording import WORDING
from phonoludic.errors import InputError
from phonoludic.games.engine import Event, IllegalMoveError
from phonoludic.games.syllabus import Bot, Lay, Pass, State, Veto, from_json, new, read_deck
from phonoludic.games.syllabus.claims import overruling_lay, why_refused
from phonoludic.games.syllabus.hints import hint
from phonoludic.games.syllabus.moves import Move
from phonoludic.text.typed import printable

__all__ = ["from_json", "play", "start"]


def start(players: int, seed: int, arguments: Namespace) -> State:
    """Deal a new game."""
    deck = (
        read_deck(arguments.deck, notice=notices_about(arguments.deck)) if arguments.deck else None
    )
    return new(
        players, seed=seed, deck=deck, rules="forts-en-theme" if arguments.strict else "standard"
    )


def play(sitting: Sitting[State]) -> None:
    """Play to the end. For each tile the people search first, then the bots race."""
    game = _Game(sitting)
    if sitting.humans and not sitting.state.over:
        game.help()
    while not sitting.state.over:
        if not game.people_move():
            game.bots_move()
    game.draw()
    winner = sitting.state.winner
    game.say("drawn" if winner is None else "won", name=sitting.name(winner or 0))


class _Game:
    def __init__(self, sitting: Sitting[State]) -> None:
        self.sitting = sitting
        self._refused: tuple[int, str] | None = None  # the last claim, if the referee refused it

    def text(self, key: str, **values: object) -> str:
        return self.sitting.worded(WORDING[key], **values)

    def say(self, key: str, **values: object) -> None:
        for line in self.text(key, **values).splitlines():
            self.sitting.say(textwrap.fill(printable(line), WIDTH))

    def help(self) -> None:
        self.say("help")
        if self.sitting.state.view(0).rules != "standard":
            self.say("strict")
        if self.sitting.humans > 1:
            self.say("several")

    def draw(self) -> None:
        sitting, view = self.sitting, self.sitting.state.view(0)
        piles = [
            f"{sitting.name(seat)}={count}".replace(" ", "\u00a0")
            for seat, count in enumerate(view.piles)
        ]
        lines = [
            "",
            *table_lines(view.table),
            listed(self.text("piles"), [*piles, f"{self.text('stock')}={view.stock}"]),
        ]
        if not view.over:
            lines.append(listed(self.text("free"), view.free_cards))
            if view.unused:
                tiles = ["/".join(dict.fromkeys(tile.cards)) for tile in view.unused]
                lines.append(listed(self.text("unused_tiles"), tiles))
            if view.turned:
                headings = ["", self.text("turned_up"), ""]
                box = zip(headings, tile_lines(view.turned.cards), strict=True)
                lines += [f"{heading:18}{styled(line, 'yes')}" for heading, line in box]
        sitting.say("\n".join(lines))

    def bots_move(self) -> None:
        state = self.sitting.state
        for seat in state.scout.quickest_first(range(self.sitting.humans, state.players)):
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
        self.draw()
        has_bots = sitting.humans < state.players
        deadline = time.monotonic() + sitting.wait
        while True:
            seconds = max(0, deadline - time.monotonic()) if has_bots else None
            prompt = (
                self.text("prompt")
                if seconds is None
                else self.text("timed", seconds=math.ceil(seconds))
            )
            line = sitting.ask(prompt, seconds)
            if line is None:
                self.say("late")
            if line is None or line == "/pass":
                break
            if self._act(line):
                return True
            deadline = max(deadline, time.monotonic() + sitting.wait / 2)
        for seat in waiting:
            self._apply(Pass(seat))
        return not has_bots

    def _act(self, line: str) -> bool:
        if line == "/help":
            self.help()
        elif line == "/hint":
            self._hint()
        elif line == "/overrule":
            return self._overrule()
        else:
            numbered = re.fullmatch(r"([1-6])[ :.]*(\D.*)", line)
            return self._claim(numbered[1], numbered[2]) if numbered else self._claim("", line)
        return False

    def _claim(self, number: str, word: str) -> bool:
        state, humans = self.sitting.state, self.sitting.humans
        try:
            lays = state.lays_for(0, word)
        except InputError as error:
            self.sitting.say(textwrap.fill(str(error), WIDTH))
            return False
        known = int(number) - 1 if number and int(number) <= humans else None if humans > 1 else 0
        if not lays:
            self._refused = known or 0, word
            self._explain(word)
            return False
        player = self._choose(self.text("who", most=humans), humans) if known is None else known
        choices: dict[str, Lay] = {}
        for lay in lays:  # places with the same cards are no real choice
            made = zip(state.scout.edges(lay), lay.words, strict=True)
            choices.setdefault(", ".join(f"{a} | {b} ({name})" for (a, b), name in made), lay)
        if len(choices) > 1:
            for position, label in enumerate(choices, start=1):
                self.sitting.say(listed(f"  {position}.", [label]))
        pick = self._choose(self.text("which", most=len(choices)), len(choices))
        self._lay(replace([*choices.values()][pick], player=player))
        return True

    def _choose(self, prompt: str, count: int) -> int:
        while count > 1:
            typed = self.sitting.ask(prompt)
            if typed in ("/pass", *map(str, range(1, count + 1))):
                return int(typed) - 1 if typed and typed != "/pass" else 0
        return 0

    def _lay(self, lay: Lay) -> None:
        seats = [str(seat + 1) for seat in range(self.sitting.state.players) if seat != lay.player]
        while self.sitting.state.may_give(lay):
            typed = self.sitting.ask(
                textwrap.fill(self.text("give", seats=", ".join(seats)), WIDTH) + " "
            )
            if typed == "/pass" or typed in seats:
                lay = replace(lay, give_to=int(typed) - 1 if typed and typed in seats else None)
                break
        self._apply(lay)

    def _explain(self, word: str) -> None:
        refusal = why_refused(self.sitting.state, word)
        if refusal.ruling is None:
            self.say(refusal.reason, cards=" + ".join(refusal.cards), word=word)
        else:
            self.sitting.say(textwrap.fill(refusal.ruling.explain(self.sitting.language), WIDTH))

    def _hint(self) -> None:
        if found := hint(self.sitting.state):
            self.say("hint", card=found.card, letter=found.letter)
        else:
            self.say("no_hint")

    def _overrule(self) -> bool:
        """Accept the word just refused, or else take back the one just accepted."""
        if self._refused is None:
            try:
                self._apply(Veto(0))
            except IllegalMoveError:
                self.say("no_ruling")
                return False
            return True
        player, word = self._refused
        typed = self.sitting.ask(printable(self.text("cards", word=word))) or ""
        if lay := overruling_lay(self.sitting.state, player, word, typed.replace("+", " ").split()):
            self._lay(lay)
            return True
        self.say("bad_cards")
        return False

    def _apply(self, move: Move) -> list[Event]:
        sitting = self.sitting
        events = sitting.apply(move)
        self._refused = None
        for event in events:
            details = event.to_dict()
            if event.kind in ("word", "gave", "unused", "turned", "vetoed"):
                name, to = (sitting.name(details.get(key, 0)) for key in ("player", "to"))
                cards = " + ".join(details.get("cards", ()))
                self.say(event.kind, name=name, to=to, cards=cards, word=details.get("word"))
        return events
