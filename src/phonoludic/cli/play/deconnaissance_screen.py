"""Déconnaissance on an 80-column screen, drawn from what a spectator may see."""

from itertools import groupby

from phonoludic.cli.output import styled, worded
from phonoludic.cli.play.console import WIDTH
from phonoludic.cli.play.host import Host
from phonoludic.games.deconnaissance import Event
from phonoludic.messages import Message, quoted

_NAME_WIDTH = 10
_TRACK_WIDTH = 62
_VERDICTS = {
    "correct": (Message("Right!"), "yes"),
    "wrong": (Message("No."), ""),
    "unclear": (Message("Close: one more try."), ""),
    "no_wordplay": (
        Message("That is the original, without the pun: no more answers to this riddle."),
        "no",
    ),
}
ADVICE = {  # for each reason why an answer is unclear
    "homophone": Message("It sounds right, but isn't the word."),
    "partial": Message("Give the whole phrase."),
    "both": Message("Give only one answer."),
    "denied": Message("Say what it is, not what it isn't."),
    "even": Message("Spell out the pun."),
    "doubtful": Message("Spell out the pun."),
}


def show_help(host: Host) -> None:
    """Show the rules and the commands."""
    has_reader = host.sitting.shown.reader is not None
    host.console.say(
        "Each riddle hides a well-known name or phrase, distorted by a pun: type the pun (Victor "
        "Hublot), not the original (Victor Hugo). A right answer moves you by the die. If nobody "
        "has it, even with the clue, {unsolved}. Landing on a DÉFI square (!) opens the next "
        "riddle to all at once. The first to ARRIVÉE wins.",
        unsolved=Message("the reader moves") if has_reader else Message("nobody moves"),
    )
    commands = Message("Enter: pass   /hint: first letters   /overrule   /resign   /help   /quit")
    host.console.say(commands, style="faint")
    if has_reader:
        host.console.say("Whoever reads rules on a contest, and may type /card.", style="faint")


def show_rolls(host: Host) -> None:
    """Show how the first reader was chosen."""
    rolled = (event for event in host.sitting.state.opening if event.kind == "rolled")
    for attempt, events in groupby(rolled, key=lambda event: event["attempt"]):
        rolls = [f"{host.name(event['player'])} ({event['roll']})" for event in events]
        if attempt:
            host.console.say("A tie, so again: {rolls}", rolls=rolls)
        else:
            host.console.say("Lowest roll reads first: {rolls}", rolls=rolls)


def show_riddle(host: Host) -> None:
    """Show the track, and the riddle as far as it has gone."""
    view, say = host.sitting.shown, host.console.say
    _draw_track(host)
    if view.reader is None:
        say("Riddle {number}. The die shows {roll}.", number=view.number + 1, roll=view.roll)
    else:
        heading = Message("Riddle {number}. {name} reads, so doesn't answer, and rolls {roll}.")
        say(heading.given(number=view.number + 1, name=host.name(view.reader), roll=view.roll))
    if view.challenge:
        stakes = Message(
            "DÉFI! Open to all at once: {double} forward if right, {roll} back if wrong."
        )
        say(stakes.given(double=2 * view.roll, roll=view.roll), style="no")
    say("Theme: {text}", text=view.theme)
    say("Definition: {text}", style="strong", text=view.definition)
    for after_clue in (False, True) if view.clue else (False,):
        if after_clue:
            say("Clue: {text}", style="strong", text=view.clue)
        for said in view.answers:
            if said.after_clue == after_clue:
                _show_turn(host, said.player, said.text, said.verdict)
    _show_solution(host)


def tell(host: Host, event: Event) -> None:
    """Show something that has happened."""
    say = host.console.say
    match event.kind:
        case "riddle":
            show_riddle(host)
        case "answered":
            _show_turn(host, event["player"], event["answer"], event["verdict"], event["reason"])
        case "passed":
            _show_turn(host, event["player"], "", "passed")
        case "clue":
            say("Clue: {text}", style="strong", text=event["clue"])
        case "revealed":
            _show_solution(host)
        case "overruled":
            if event["taken_back"]:
                say("The judge's ruling on {answer} stands again.", answer=quoted(event["answer"]))
            elif event["verdict"] == "correct":
                say("The judge is overruled: {answer} is accepted.", answer=quoted(event["answer"]))
            else:
                say("The judge is overruled: {answer} is refused.", answer=quoted(event["answer"]))
            _say_if_unsolved(host)
        case "moved":
            name, start, end = host.name(event["player"]), event["start"], event["end"]
            if end > start:
                say("{name} moves from {start} to {end}.", name=name, start=start, end=end)
            elif end < start:
                say("{name} goes back from {start} to {end}.", name=name, start=start, end=end)
            else:
                say("{name} stays on DÉPART.", name=name)
        case "reshuffled":
            say("Every riddle has been played, so the deck is shuffled again.")


def show_ending(host: Host) -> None:
    """Show the track, and who won."""
    view, say = host.sitting.shown, host.console.say
    _draw_track(host)
    if view.ending == "last_riddle":
        say("That was the last riddle.")
    if view.winner is None:
        say("The game is drawn.", style="strong")
    else:
        say("{name} wins!", style="yes", name=host.name(view.winner))


def _show_solution(host: Host) -> None:
    if solution := host.sitting.shown.solution:
        host.console.say("Answer: {text}", style="strong", text=solution.wordplay)
        if solution.original:
            host.console.say("Original: {text}", text=solution.original)
        if solution.author:
            host.console.say("Author: {text}", text=solution.author)
        _say_if_unsolved(host)


def _say_if_unsolved(host: Host) -> None:
    view, say = host.sitting.shown, host.console.say
    if view.spoilt:
        say("All have seen the answer, so nobody moves, and another riddle takes its place.")
    elif view.solver is None and view.reader is None:
        say("Nobody has it, so nobody moves.")
    elif view.solver is None:
        say("Nobody has it, so the roll goes to the reader, {name}.", name=host.name(view.reader))


def _show_turn(host: Host, player: int, answer: str, outcome: str, reason: str = "") -> None:
    name, style = host.name(player), ""
    if outcome == "passed":
        parts = [Message("{name} passes.", name=name)]
    else:
        verdict, style = _VERDICTS[outcome]
        parts = [Message("{name}: {answer}.", name=name, answer=quoted(answer, 2 * WIDTH)), verdict]
    if outcome == "unclear" and reason in ADVICE:
        parts.append(ADVICE[reason])
    host.console.show("  " + " ".join(map(worded, parts)), style)


def _draw_track(host: Host) -> None:
    """Draw a lane for each player, with the player's number as the pawn."""
    view = host.sitting.shown
    finish = view.finish
    gap = " " if 2 * finish < _TRACK_WIDTH else ""
    width = finish * (1 + len(gap)) + 1
    lanes = [" " * _NAME_WIDTH + "DÉPART" + " ARRIVÉE".rjust(width - len("DÉPART"))]
    for player, position in enumerate(view.positions):
        if player in view.resigned:
            continue
        squares = ["|", *"·" * (finish - 1), "|"]
        for square in view.challenges:
            squares[square] = styled("!", "no")
        squares[:position] = [mark.replace("·", "=") for mark in squares[:position]]
        squares[position] = styled(str(player + 1), "yes")
        name = host.name(player)[: _NAME_WIDTH - 1]
        lanes.append(f"{name:{_NAME_WIDTH}}{gap.join(squares)}  {position:2}/{finish}")
    host.console.draw("", *lanes, "")
