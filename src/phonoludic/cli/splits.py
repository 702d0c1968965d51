"""Write charades: the cards that make a word, everyday words first.

phonoludic splits chapeau
phonoludic splits cinéma --parts 3"""

from argparse import ArgumentParser, Namespace

from phonoludic.cli import options, queries
from phonoludic.cli.output import NO, YES, print_json
from phonoludic.g2p.lookup import words_typed_as
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.store import as_lexicon
from phonoludic.matching.splits import splits
from phonoludic.text.typed import printable, tidy

_QUERY = queries.Shape(
    columns={"word": "word words mot mots"},
    required=("word",),
    options=("parts", "limit", "rules", "accent"),
)
_NONE = {"en": "no split into {} cards", "fr": "aucun découpage en {} cartes"}
_UNKNOWN = {"en": "not in the lexicon", "fr": "absent du lexique"}


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("word", metavar="WORD", nargs="?")
    parser.add_argument("--parts", metavar="N", type=int, default=2, help="cards (default: 2)")
    parser.add_argument("--limit", metavar="N", type=int, default=20, help="results (default: 20)")
    options.add_rules(parser)
    options.add_accent(parser)
    options.add_files(parser)
    options.add_output(parser)


def run(arguments: Namespace) -> int:
    """Answer one query, or each of a file's."""
    return queries.run(arguments, _QUERY, _answer)


def _answer(arguments: Namespace) -> int:
    found = splits(
        arguments.word,
        parts=arguments.parts,
        limit=arguments.limit,
        rules=arguments.rules,
        accent=arguments.accent,
        lexicon=arguments.lexicon,
    )
    charades = [" + ".join(split.cards) for split in found]
    if arguments.json and arguments.file:
        print_json({"word": arguments.word, "splits": [split.to_dict() for split in found]})
    elif arguments.json:
        for split in found:
            print_json(split)
    elif arguments.file or not found:
        listed = ", ".join(charades) or _why_none(arguments)
        print(printable(f"{arguments.word}: {listed}"))
    else:
        print("\n".join(charades))
    return YES if found else NO


def _why_none(arguments: Namespace) -> str:
    known = words_typed_as(tidy(arguments.word), as_lexicon(arguments.lexicon), Tier.ALL)
    return (_NONE if known else _UNKNOWN)[arguments.lang].format(arguments.parts)
