"""List every word that two of a set of cards can make, and the cards that make none.

phonoludic pairs CHAT PEAU MÂT ROND
phonoludic pairs --file deck.csv"""

import sys
from argparse import ArgumentParser, Namespace

from phonoludic._errors import InputError
from phonoludic.cli import batch, options, queries
from phonoludic.cli.match import described
from phonoludic.cli.output import BAD_INPUT, NO, YES, print_json, warn
from phonoludic.matching.cards import MAX_CARD_LENGTH
from phonoludic.matching.pairs import MAX_DECK, pairs
from phonoludic.text.table import Layout
from phonoludic.text.typed import checked_word, tidy

_QUERY = queries.Shape(
    columns={"cards": queries.CARD_HEADINGS},
    required=("cards",),
    options=("rules", "accent", "vocabulary"),
)
_IDLE = {"en": "combine with nothing: {}", "fr": "ne se combinent avec rien : {}"}


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("cards", metavar="CARD", nargs="*")
    options.add_rules(parser)
    options.add_accent(parser)
    options.add_vocabulary(parser)
    options.add_files(parser, "the cards, any number a row")
    options.add_output(parser)


def run(arguments: Namespace) -> int:
    """Answer for the cards given, or for all those of a file."""
    if arguments.file is None or arguments.cards:
        return queries.run(arguments, _QUERY, _answer)
    options.load_files(arguments)
    status = YES
    layout = Layout(_QUERY.columns, repeated="cards")
    for row in batch.rows_of(arguments.file, layout, replying=arguments.json):
        try:
            query = batch.query_of(row, _QUERY)
            if row.json:  # a set of cards of its own
                _answer(Namespace(**vars(arguments) | query), as_one=True)
            else:
                arguments.cards += [
                    checked_word(c, "a card", MAX_CARD_LENGTH) for c in query["cards"]
                ]
        except InputError as error:
            batch.report(row.line, error, arguments)
            status = status if row.skipped else BAD_INPUT
        sys.stdout.flush()
        if len(arguments.cards) > MAX_DECK:
            break
    if arguments.cards:
        _answer(arguments)
    return status


def _answer(arguments: Namespace, *, as_one: bool = False) -> int:
    found = pairs(
        arguments.cards,
        rules=arguments.rules,
        accent=arguments.accent,
        vocabulary=arguments.vocabulary,
        lexicon=arguments.lexicon,
    )
    if len(arguments.cards) < 2:
        raise InputError("pairs needs at least 2 cards")
    cards = list(dict.fromkeys(map(tidy, arguments.cards)))
    used: set[str] = set()
    gathered = []
    for result in batch.with_progress(found, "pairs"):
        used.update(result.cards)
        if arguments.json and as_one:
            gathered.append(result.to_dict())
        elif arguments.json:
            print_json(result)
        else:
            print(described(result, arguments.lang).partition("\n")[0])
    idle = [card for card in cards if card not in used]
    if arguments.json and as_one:
        print_json({"cards": cards, "pairs": gathered, "unused": idle})
    elif idle:
        sys.stdout.flush()
        warn(_IDLE[arguments.lang].format(", ".join(idle)))
    return YES if used else NO
