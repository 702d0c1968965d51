"""Tell whether cards, read in order, form a French word.

phonoludic match MÂT ROND
phonoludic match PLAT HAUT --strict"""

from argparse import ArgumentParser, Namespace
from functools import partial

from phonoludic.cli import asking, options
from phonoludic.cli.output import styled
from phonoludic.cli.sheet import Sheet
from phonoludic.cli.word_lines import rarity
from phonoludic.lexicon.word import Word
from phonoludic.matching.result import Match
from phonoludic.messages import printable
from phonoludic.queries.match import COMMAND
from phonoludic.text.layout import Layout, echo_of

_MOST_SHOWN = 4
_WORDING = {"en": ("  also: ", ": no. "), "fr": ("  aussi : ", " : non. ")}
CARD_HEADINGS = (
    "card cards carte cartes syllable syllables syllabe syllabes tile tuile first second third "
    "left right premiere deuxieme seconde troisieme gauche droite pair pairs paire paires "
    "firstcard secondcard premierecarte deuxiemecarte secondecarte "
    "carda cardb cardc cartea carteb cartec"
)
LAYOUT = Layout(
    {"cards": CARD_HEADINGS, "word": "word mot claim annonce motannonce"},
    repeated="cards",
    fewest=2,
    telltale=echo_of("word", "cards"),
)
SHEET = Sheet("cards ipa accepted reason words=words.spelling nearest=nearest.spelling")


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("cards", metavar="CARD", nargs="*", help="2 to 8 cards")
    parser.add_argument("--word", metavar="W", help="accept only this word")
    parser.add_argument(
        "--exclude", metavar="W", action="append", default=[], help="a word already played"
    )
    parser.add_argument("--all", action="store_true", help="list every word, however rare")
    options.add_rules(parser)
    options.add_accent(parser)
    options.add_vocabulary(parser)
    options.add_files(parser)
    options.add_output(parser, csv=True)


def run(arguments: Namespace) -> int:
    """Answer one query, or each of a file's."""
    describe = partial(described, every_word=arguments.all)
    return asking.run(arguments, COMMAND, partial(asking.show_yes_or_no, describe), LAYOUT, SHEET)


def described(result: Match, language: str, *, every_word: bool = False) -> str:
    """Return a match as the shell shows it."""
    also, refusal = _WORDING[language]
    cards = printable(" + ".join(result.cards))
    if not result:
        return f"{cards}{styled(refusal, 'no')}{result.explain(language)}"
    best, *others = result.words
    text = f"{cards} = {styled(printable(best.spelling), 'yes')} /{best.ipa}/{rarity(best)}"
    if shown := others if every_word else _worth_naming(best, others):
        text += f"\n{also}{', '.join(printable(word.spelling) + rarity(word) for word in shown)}"
    return text


def _worth_naming(best: Word, others: list[Word]) -> list[Word]:
    """Return a few familiar words, one for each lemma but the first word's."""
    by_lemma = {best.lemma: best}
    for word in others:
        if not word.rare and word.spelling != best.lemma:
            by_lemma.setdefault(word.lemma, word)
    return list(by_lemma.values())[1 : 1 + _MOST_SHOWN]
