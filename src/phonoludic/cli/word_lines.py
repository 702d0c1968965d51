"""Showing a list of words: one a line, or all on one line under --file."""

from argparse import Namespace
from collections.abc import Callable, Sequence

from phonoludic.cli import asking
from phonoludic.cli.output import NO, YES, styled
from phonoludic.lexicon.word import Word
from phonoludic.messages import printable
from phonoludic.text.layout import Layout

ONE_WORD = Layout({"word": "word words mot mots"})
_WIDEST = 24  # a long expression overflows its column, so as not to widen every line


def show_words(
    asked: str,
    words: Sequence[Word],
    notes: Callable[[], Sequence[str]],
    none: dict[str, str],
    arguments: Namespace,
) -> int:
    """Print words with their IPA and a note each, and return the status."""
    if arguments.file or not words:
        listed = ", ".join(word.spelling for word in words) or none[arguments.lang]
        asking.print_text(printable(f"{asked}: {listed}" if asked else listed), arguments)
    else:
        width = min(_WIDEST, max(len(word.spelling) for word in words))
        for word, note in zip(words, notes(), strict=True):
            line = f"{printable(word.spelling):{width}}  /{word.ipa}/{rarity(word)}"
            print(f"{line}  {styled(printable(note), 'faint')}" if note else line)
    return YES if words else NO


def rarity(word: Word) -> str:
    """Return the mark of a rare word."""
    return styled(" (rare)", "faint") if word.rare else ""
