"""Tell whether cards, read in order, form a French word.

phonoludic match MÂT ROND
phonoludic match PLAT HAUT --strict"""

from argparse import ArgumentParser, Namespace
from functools import partial

from phonoludic.cli import asking, options
from phonoludic.cli.output import styled
from phonoludic.lexicon.word import Word
from phonoludic.matching.result import Match
from phonoludic.queries.match import COMMAND
from phonoludic.text.typed import printable

_MOST_SHOWN = 12
_WORDING = {"en": ("  also: ", ": no. "), "fr": ("  aussi : ", " : non. ")}
CARD_HEADINGS = (
    "card cards carte cartes syllable syllables syllabe syllabes tile tuile first second third "
    "left right premiere deuxieme seconde troisieme gauche droite pair pairs paire paires "
    "firstcard secondcard premierecarte deuxiemecarte secondecarte carda cardb cartea carteb"
)
_HEADINGS = {"cards": CARD_HEADINGS, "word": "word mot claim annonce"}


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
    return asking.run(arguments, COMMAND, partial(asking.show_yes_or_no, described), _HEADINGS)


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
