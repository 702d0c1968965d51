"""The `deck` command: check a deck, make a page of it to print, or make a new one."""

from argparse import ArgumentParser, Namespace

from phonoludic.cli import user_files
from phonoludic.cli.flags import add_flags, add_output, flag_values
from phonoludic.cli.output import NO, YES, placeholder, print_json, styled, worded
from phonoludic.cli.whole_file import write_whole
from phonoludic.declared import encoded
from phonoludic.games import deconnaissance, syllabus
from phonoludic.games.decks import DECONNAISSANCE, GAMES, SYLLABUS, Deck, deck_named
from phonoludic.games.deconnaissance.checking import check_riddles
from phonoludic.games.findings import Finding
from phonoludic.games.printing import riddle_page, tile_page
from phonoludic.games.syllabus.checking import Trial, check_tiles, trial
from phonoludic.lexicon.store import as_store
from phonoludic.matching.rules import RULE_SETS
from phonoludic.messages import InputError, Message, Notice
from phonoludic.phonology.accent import as_accent
from phonoludic.queries.deck_make import DeckMake
from phonoludic.text.files import cause_of

_GAMES_TRIED, _PLAYERS = 10, 2
EXAMPLES = (
    "check riddles.csv",
    "print syllabus --output tiles.html",
    "make --vocabulary children --output tiles.tsv",
)
_MAKING = DeckMake.arguments()
_TRIAL = Message(
    "{rules}: {words:,} pairs of cards make a word. In {games} games of bots, {won:.0%} have a "
    "winner, and {has_move:.0%} of the turned tiles have a move "
    "({has_familiar_move:.0%} with a familiar word)"
)


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    add = parser.add_argument
    add("action", choices=["check", "print", "make"])
    decks = Message("a file, or syllabus, children or deconnaissance for the shipped ones")
    add("deck", metavar=placeholder("deck"), nargs="?", help=worded(decks))
    add("--game", choices=GAMES, help=worded(Message("which it is for, if its rows don't show it")))
    output = Message("print, make: a new file (default: stdout)")
    add("--output", metavar=placeholder("file"), help=worded(output))
    add_flags(parser, _MAKING)
    add_output(parser)


def run(arguments: Namespace) -> int:
    """Check, print or make."""
    if arguments.action == "make":
        return _make(arguments)
    if arguments.deck is None:
        raise InputError("which deck? Give a file, or the name of a shipped one")
    given = flag_values(arguments, _MAKING)
    deck = deck_named(arguments.deck, arguments.game, arguments.encoding)
    notice = user_files.notices_about(deck.path) if deck.path == arguments.deck else None
    is_for_riddles = arguments.action == "check" and deck.game != SYLLABUS
    if not is_for_riddles and (arguments.lexicon or given.get("accent", "standard") != "standard"):
        raise InputError("--accent and --words are for checking riddles")
    is_for_tiles = arguments.action == "check" and deck.game == SYLLABUS
    taken = {"accent", "lexicon", *(("vocabulary", "family") if is_for_tiles else ())}
    if idle := given.keys() - taken:
        raise InputError("--{flag} changes nothing here", flag=min(idle))
    if arguments.bar:
        raise InputError("--bar changes nothing in a deck")
    if arguments.json if arguments.action == "print" else arguments.output:
        raise InputError("--json is for check, and --output for print")
    user_files.load_files(arguments)
    return (_check if arguments.action == "check" else _print)(deck, notice, arguments)


def _check(deck: Deck, notice: Notice | None, arguments: Namespace) -> int:
    rows = deck.rows(notice)
    trials: list[Trial] = []
    if deck.game == SYLLABUS:
        vocabulary = getattr(arguments, "vocabulary", "dictionary")
        findings, tiles = check_tiles(rows, vocabulary, hasattr(arguments, "family"))
        if all(finding.kind != "too_few_tiles" for finding in findings):
            trials = [
                trial(tiles, rules, vocabulary, _PLAYERS, _GAMES_TRIED) for rules in RULE_SETS
            ]
    else:
        accent = as_accent(getattr(arguments, "accent", "standard"))
        findings = check_riddles(rows, accent, as_store(arguments.lexicon))
    faults = sum(finding.is_fault for finding in findings)
    if arguments.json:
        for one in findings:
            print_json(one.to_dict() | {"fault": one.is_fault, "message": worded(one.message)})
        for tried in trials:
            print_json(tried.to_dict())
    else:
        for one in findings:
            print(_line_of(one))
        for tried in trials:
            print(worded(_TRIAL.given(**tried.to_dict())))
        total = Message("{rows} checked; faults: {faults}, remarks: {remarks}")
        print(worded(total.given(rows=len(rows), faults=faults, remarks=len(findings) - faults)))
    return NO if faults else YES


def _line_of(finding: Finding) -> str:
    if finding.is_fault:
        line, style = Message("line {line}: {message}"), "no"
    else:
        line, style = Message("line {line}, a remark: {message}"), "faint"
    return styled(worded(line.given(line=finding.line, message=finding.message)), style)


def _print(deck: Deck, notice: Notice | None, arguments: Namespace) -> int:
    if _output_ends_in(".pdf", arguments):
        raise InputError("the page is HTML: name it .html, and print it to PDF from a browser")
    if deck.game == SYLLABUS:
        if not (tiles := syllabus.read_deck(deck.path, notice=notice, encoding=deck.encoding)):
            raise InputError("{name} has no tile and no riddle", name=deck.path)
        page = tile_page(tiles, arguments.lang)
    else:
        riddles = deconnaissance.read_deck(deck.path, notice=notice, encoding=deck.encoding)
        page = riddle_page(riddles, arguments.lang)
    return _written(page, arguments.output)


def _make(arguments: Namespace) -> int:
    if arguments.deck or arguments.game == DECONNAISSANCE:
        raise InputError("make reads no deck, and makes only tiles; --output names the new file")
    user_files.load_files(arguments)
    made = DeckMake({"seed": 0} | flag_values(arguments, _MAKING))
    lines = [encoded(made.answer()).decode()] if arguments.json else made.lines(styled)
    if _output_ends_in(".csv", arguments):
        lines = [line.replace("\t", ",") for line in lines]
    return _written("".join(f"{line}\n" for line in lines), arguments.output)


def _output_ends_in(suffix: str, arguments: Namespace) -> bool:
    return (arguments.output or "").lower().endswith(suffix)


def _written(text: str, path: str | None) -> int:
    if path is None:
        print(text, end="")
        return YES
    try:
        write_whole(path, text, replace=False)
    except OSError as error:
        raise InputError("can't write {name}: {cause}", name=path, cause=cause_of(error)) from None
    return YES
