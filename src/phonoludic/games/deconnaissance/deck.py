"""Riddles, and the spreadsheets that they come from."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from phonoludic.errors import InputError
from phonoludic.judging.judge import MAX_PHRASE, checked_wordplays
from phonoludic.lexicon.store import SHIPPED
from phonoludic.progress import followed
from phonoludic.resources import resource_path
from phonoludic.text.files import Notice
from phonoludic.text.layout import Layout, echo_of
from phonoludic.text.table import Row, all_rows, with_reporting
from phonoludic.text.typed import checked_text, quoted, unaccented

MAX_RIDDLES = 10_000
_MAX_LETTERS = 5_000_000  # so that any deck fits in a save
_COLUMNS = {
    "theme": "theme themes category categorie sujet topic",
    "definition": "definition definitions question enigme devinette riddle",
    "clue": "clue clues hint indice indices",
    "wordplay": "wordplay wordplays pun answer answers jeudemots jeudemot reponse reponses",
    "original": "original originals originale origine expressionoriginale phraseoriginale",
    "author": "author auteur autrice",
    "alternatives": "alternatives otheranswers autresreponses variantes",
}
_LAYOUT = Layout(
    _COLUMNS,
    positional=6,
    required=("theme", "definition", "clue", "wordplay"),
    joined=("wordplay", "alternatives"),
    telltale=echo_of("original", "wordplay"),
)


@dataclass(frozen=True)
class Riddle:
    """The definition leads to the wordplay, and the clue to the original that it distorts."""

    theme: str
    definition: str
    clue: str
    wordplay: str
    original: str = ""
    alternatives: tuple[str, ...] = ()  # other right answers
    author: str = ""

    def __post_init__(self) -> None:
        for name in ("theme", "definition", "clue", "wordplay", "original", "author"):
            text = checked_text(getattr(self, name), f"the {name}", MAX_PHRASE)
            if not text and name not in ("original", "author"):
                raise InputError(f"the {name} is empty")
            object.__setattr__(self, name, text)
        if not isinstance(self.alternatives, list | tuple):
            raise InputError("the alternatives must be a list of texts")
        wordplays = checked_wordplays(self.wordplays, self.original)
        for text in wordplays:
            if not re.search("[a-z0-9]", unaccented(text)):
                raise InputError(f"the wordplay has no word: {quoted(text)}")
        object.__setattr__(self, "alternatives", tuple(wordplays[1:]))

    @property
    def wordplays(self) -> tuple[str, ...]:
        """Every right answer."""
        return (self.wordplay, *self.alternatives)


def read_deck(path: str | os.PathLike[str], *, notice: Notice | None = None) -> tuple[Riddle, ...]:
    """Read a spreadsheet of riddles. `notice` is told what is skipped, such as a header."""
    riddles = []
    rows = all_rows(path, _LAYOUT, MAX_RIDDLES, notice, SHIPPED.has_word)
    for row, reporting in followed(with_reporting(rows, path), "riddles", len(rows)):
        with reporting:
            riddles.append(_riddle(row))
    if not riddles:
        raise InputError(f"{os.fspath(path)} has no riddle")
    return tuple(riddles)


def _riddle(row: Row) -> Riddle:
    cells = [*row.cells.get("wordplay", []), *row.cells.get("alternatives", [])]
    answers = [text for text in "|".join(cells).split("|") if text.strip()] or [""]
    return Riddle(
        row.get("theme"),
        row.get("definition"),
        row.get("clue"),
        answers[0],
        row.get("original"),
        tuple(answers[1:]),
        row.get("author"),
    )


@cache
def shipped_deck() -> tuple[Riddle, ...]:
    """Return the riddles that come with the package."""
    folder = resource_path("games/deconnaissance/riddles")
    names = sorted(name for name in os.listdir(folder) if name.endswith(".tsv"))
    return tuple(riddle for name in names for riddle in read_deck(os.path.join(folder, name)))


def checked_deck(deck: Iterable[Riddle]) -> tuple[Riddle, ...]:
    """Return the riddles, refusing a deck that can't be played or saved."""
    riddles = tuple(deck) if isinstance(deck, Iterable) else ()
    if not 1 <= len(riddles) <= MAX_RIDDLES or not all(isinstance(r, Riddle) for r in riddles):
        raise InputError(f"a deck is a list of 1 to {MAX_RIDDLES:,} riddles")
    if len(repr(riddles)) > _MAX_LETTERS:
        raise InputError(f"a deck has at most {_MAX_LETTERS:,} characters")
    return riddles
