"""Tell whether cards, read in order, form a French word.

phonoludic match MÂT ROND
phonoludic match PLAT HAUT --strict"""

from argparse import ArgumentParser, Namespace

from phonoludic.cli import options, queries
from phonoludic.cli.output import styled
from phonoludic.lexicon.word import Word
from phonoludic.matching.match import match
from phonoludic.matching.result import Match
from phonoludic.text.typed import printable

_MOST_SHOWN = 12
_WORDING = {"en": ("  also: ", ": no. "), "fr": ("  aussi : ", " : non. ")}
_QUERY = queries.Shape(
    columns={"cards": queries.CARD_HEADINGS, "word": "word mot claim annonce"},
    required=("cards",),
    options=("exclude", "rules", "accent", "vocabulary"),
)


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("cards", metavar="CARD", nargs="*", help="2 to 8 cards")
    parser.add_argument("--word", metavar="W", help="accept only this word")
    parser.add_argument(
        "--exclude", metavar="W", action="append", default=[], help="a word already played"
    )
    options.add_rules(parser)
    options.add_accent(parser)
    options.add_vocabulary(parser)
    options.add_files(parser)
    options.add_output(parser)


def run(arguments: Namespace) -> int:
    """Answer one query, or each of a file's."""
    return queries.run(arguments, _QUERY, _answer)


def _answer(arguments: Namespace) -> int:
    result = match(
        *arguments.cards,
        rules=arguments.rules,
        accent=arguments.accent,
        vocabulary=arguments.vocabulary,
        word=arguments.word,
        exclude=arguments.exclude,
        lexicon=arguments.lexicon,
    )
    return queries.show(result, described, arguments)


def described(result: Match, language: str) -> str:
    """Return a match as the shell shows it."""
    also, refusal = _WORDING[language]
    cards = printable(" + ".join(result.cards))
    if not result:
        return f"{cards}{styled(refusal, 'no')}{result.explain(language)}"
    best, *others = result.words
    text = f"{cards} = {styled(printable(best.spelling), 'yes')} /{best.ipa}/{rarity(best)}"
    if others:
        shown = [printable(word.spelling) + rarity(word) for word in others[:_MOST_SHOWN]]
        text += f"\n{also}{', '.join(shown)}{', ...' if len(others) > _MOST_SHOWN else ''}"
    return text


def rarity(word: Word) -> str:
    """Return the mark of a rare word."""
    return styled(" (rare)", "faint") if word.rare else ""
