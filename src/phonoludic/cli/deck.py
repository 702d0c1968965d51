"""Check a deck of tiles or of riddles, or make a page of it to print and cut out.

DECK is a file, or syllabus or deconnaissance for the shipped ones.

phonoludic deck check riddles.csv
phonoludic deck print syllabus --output tiles.html"""

from argparse import ArgumentParser, Namespace

from phonoludic.cli import options, user_files
from phonoludic.cli.output import NO, YES, print_json, styled
from phonoludic.games import deconnaissance, syllabus
from phonoludic.games.decks import GAMES, SYLLABUS, Deck, deck_named
from phonoludic.games.deconnaissance.checking import check_riddles
from phonoludic.games.findings import Finding
from phonoludic.games.printing import riddle_page, tile_page
from phonoludic.games.syllabus.checking import Trial, check_tiles, trial
from phonoludic.lexicon.store import as_store
from phonoludic.matching.rules import RULE_SETS
from phonoludic.messages import InputError
from phonoludic.phonology.accent import as_accent
from phonoludic.text.files import Notice

_GAMES_TRIED, _PLAYERS = 10, 2
_WORDING = {
    "en": {
        "fault": "line {}: {}",
        "remark": "line {}, a remark: {}",
        "total": "{} checked; faults: {}, remarks: {}",
        "trial": "{}: {:,} pairs of cards make a word. In {} games of bots, {:.0%} have a winner, "
        "and {:.0%} of the turned tiles have a move ({:.0%} with a familiar word)",
    },
    "fr": {
        "fault": "ligne {} : {}",
        "remark": "ligne {}, une remarque : {}",
        "total": "{} vérifiées ; fautes : {}, remarques : {}",
        "trial": "{} : {} paires de cartes font un mot. Sur {} parties de robots, {:.0%} ont un "
        "gagnant, et {:.0%} des tuiles retournées ont un coup ({:.0%} avec un mot courant)",
    },
}


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("action", choices=["check", "print"])
    parser.add_argument("deck", metavar="DECK")
    parser.add_argument("--game", choices=GAMES, help="which it is for, if its rows don't show it")
    parser.add_argument("--output", metavar="FILE", help="print: a new file (default: stdout)")
    options.add_accent(parser)
    parser.add_argument("--words", dest="lexicon", metavar="FILE", help="words to add, for riddles")
    options.add_output(parser)


def run(arguments: Namespace) -> int:
    """Check or print."""
    deck = deck_named(arguments.deck, arguments.game)
    notice = user_files.notices_about(deck.path) if deck.path == arguments.deck else None
    is_for_riddles = arguments.action == "check" and deck.game != SYLLABUS
    if not is_for_riddles and (arguments.lexicon or arguments.accent != "standard"):
        raise InputError("--accent and --words are for checking riddles")
    if arguments.json if arguments.action == "print" else arguments.output:
        raise InputError("--json is for check, and --output for print")
    user_files.load_files(arguments)
    return (_check if arguments.action == "check" else _print)(deck, notice, arguments)


def _check(deck: Deck, notice: Notice | None, arguments: Namespace) -> int:
    rows, wording = deck.rows(notice), _WORDING[arguments.lang]
    trials: list[Trial] = []
    if deck.game == SYLLABUS:
        findings, tiles = check_tiles(rows)
        if all(finding.kind != "too_few_tiles" for finding in findings):
            trials = [trial(tiles, rules, _PLAYERS, _GAMES_TRIED) for rules in RULE_SETS]
    else:
        findings = check_riddles(rows, as_accent(arguments.accent), as_store(arguments.lexicon))
    for finding in findings:
        _show(finding, arguments)
    for one in trials:
        print_json(one.to_dict()) if arguments.json else print(
            wording["trial"].format(*one.to_dict().values())
        )
    faults = sum(finding.is_fault for finding in findings)
    if not arguments.json:
        print(wording["total"].format(len(rows), faults, len(findings) - faults))
    return NO if faults else YES


def _show(finding: Finding, arguments: Namespace) -> None:
    message = finding.explain(arguments.lang)
    if arguments.json:
        print_json(finding.to_dict() | {"fault": finding.is_fault, "message": message})
    else:
        wording = _WORDING[arguments.lang]["fault" if finding.is_fault else "remark"]
        print(styled(wording.format(finding.line, message), "no" if finding.is_fault else "faint"))


def _print(deck: Deck, notice: Notice | None, arguments: Namespace) -> int:
    if deck.game == SYLLABUS:
        if not (tiles := syllabus.read_deck(deck.path, notice=notice)):
            raise InputError(f"{deck.path} has no tile and no riddle")
        page = tile_page(tiles, arguments.lang)
    else:
        page = riddle_page(deconnaissance.read_deck(deck.path, notice=notice), arguments.lang)
    if arguments.output is None:
        print(page, end="")
        return YES
    try:
        with open(arguments.output, "x", encoding="utf-8") as file:
            file.write(page)
    except OSError as error:
        raise InputError(f"can't write {arguments.output}: {error.strerror}") from None
    return YES
