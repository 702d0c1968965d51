"""List every word that two of a set of cards can make, and the cards that make none.

phonoludic pairs CHAT PEAU MÂT ROND
phonoludic pairs --file deck.csv"""

import sys
from argparse import ArgumentParser, Namespace
from functools import partial

from phonoludic.cli import asking, batch, options, user_files
from phonoludic.cli.match import CARD_HEADINGS, SHEET, described
from phonoludic.cli.output import BAD_INPUT, NO, YES, print_json, warn
from phonoludic.matching.pairs import MAX_DECK
from phonoludic.messages import InputError
from phonoludic.queries import Reply
from phonoludic.queries.pairs import COMMAND, Pairing, checked_cards
from phonoludic.text.layout import Layout

LAYOUT = Layout({"cards": CARD_HEADINGS}, repeated="cards", places=())
_IDLE = {"en": "combine with nothing: {}", "fr": "ne se combinent avec rien : {}"}


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("cards", metavar="CARD", nargs="*")
    options.add_rules(parser)
    options.add_accent(parser)
    options.add_vocabulary(parser)
    options.add_files(parser, "the cards, any number a row")
    options.add_output(parser, csv=True)


def run(arguments: Namespace) -> int:
    """Answer for the cards given, or for all those of a file."""
    if (arguments.file is None) != bool(arguments.cards):
        raise InputError(
            "give the cards or --file, not both" if arguments.cards else "give the cards, or --file"
        )
    ask = partial(COMMAND.ask, **asking.load_settings(arguments, COMMAND))
    if arguments.csv:
        SHEET.print_header()
    if arguments.file is None:
        return _show(ask({"cards": arguments.cards}), arguments)
    status = YES
    cards: list[str] = []
    for row in user_files.rows_of(arguments.file, LAYOUT, replying=arguments.json):
        try:
            query = batch.query_of(row, LAYOUT)
            if not row.json:
                cards += checked_cards(query)
            elif arguments.json:  # a JSON line is a set of its own, and gets one line back
                print_json(ask(query).answer | {"line": row.line})
            else:
                _show(ask(query), arguments)
        except InputError as error:
            batch.report(row, error, arguments)
            status = status if row.skipped else BAD_INPUT
        sys.stdout.flush()
        if len(cards) > MAX_DECK:
            break
    if cards:
        _show(ask({"cards": cards}), arguments)
    return status


def _show(reply: Reply[Pairing], arguments: Namespace) -> int:
    status = NO
    for pair in reply.result:
        status = YES
        if arguments.json:
            print_json(pair.to_dict())
        elif arguments.csv:
            SHEET.print_rows(pair.to_dict())
        else:
            print(described(pair, arguments.lang).partition("\n")[0])
    if unused := reply.result.unused:
        sys.stdout.flush()
        warn(_IDLE[arguments.lang].format(", ".join(unused)))
    return status
