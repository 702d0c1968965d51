"""Riddles, and the spreadsheets that they come from."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from phonoludic.judging.judge import MAX_PHRASE, checked_wordplays
from phonoludic.lexicon.store import SHIPPED
from phonoludic.messages import InputError, Message, quoted, unknown_choice
from phonoludic.progress import followed
from phonoludic.resources import resource_path
from phonoludic.text.files import Notice
from phonoludic.text.layout import Layout, echo_of
from phonoludic.text.table import Row, all_rows, with_reporting
from phonoludic.text.typed import checked_text, unaccented
from phonoludic.wordplay.mechanism import Mechanism

MAX_RIDDLES = 10_000
DECK_PATH = resource_path("games/deconnaissance/riddles.tsv")
MECHANISMS = (*map(str, Mechanism), "portmanteau")
DIFFICULTIES = (1, 2, 3)
_MAX_LETTERS = 5_000_000  # so that any deck fits in a save
_COLUMNS = {
    "theme": "theme themes category categorie sujet topic",
    "definition": "definition definitions question enigme devinette riddle",
    "clue": "clue clues hint indice indices",
    "wordplay": "wordplay wordplays pun answer answers jeudemots jeudemot reponse reponses",
    "original": "original originals originale origine expressionoriginale phraseoriginale",
    "author": "author auteur autrice",
    "alternatives": "alternatives otheranswers autresreponses variantes",
    "mechanism": "mechanism mecanisme procede",
    "difficulty": "difficulty difficulte",
}
# A deck from before these two columns may have its own words in them, and still opens.
_MECHANISM_NAMES = dict(zip(MECHANISMS, MECHANISMS, strict=True)) | {
    "homophonie": "homophone",
    "redecoupage": "recut",
    "a-peu-pres": "near",
    "paronyme": "near",
    "contrepeterie": "spoonerism",
    "mot-valise": "portmanteau",
}
_DIFFICULTY_NAMES = {
    name: difficulty
    for difficulty, names in enumerate(["1 easy facile", "2 medium moyen", "3 hard difficile"], 1)
    for name in names.split()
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
    mechanism: str | None = None
    difficulty: int | None = None  # from 1 to 3

    def __post_init__(self) -> None:
        for name in ("theme", "definition", "clue", "wordplay", "original", "author"):
            text = checked_text(getattr(self, name), Message("the {name}", name=name), MAX_PHRASE)
            if not text and name not in ("original", "author"):
                raise InputError(f"the {name} is empty")
            object.__setattr__(self, name, text)
        if self.mechanism not in (None, *MECHANISMS):
            raise unknown_choice(Message("mechanism"), self.mechanism, MECHANISMS)
        if self.difficulty not in (None, *DIFFICULTIES) or isinstance(
            self.difficulty, bool | float
        ):
            raise InputError("the difficulty must be 1, 2 or 3")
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
    rows = rows_in(path, notice)
    for row, reporting in followed(with_reporting(rows, path), "riddles", len(rows)):
        with reporting:
            riddles.append(riddle_of(row))
    if not riddles:
        raise InputError(f"{os.fspath(path)} has no riddle")
    return tuple(riddles)


def rows_in(path: str | os.PathLike[str], notice: Notice | None) -> list[Row]:
    """Return the rows of a deck, not yet checked."""
    rows = all_rows(path, _LAYOUT, MAX_RIDDLES, notice, SHIPPED.has_word)
    for row in rows:
        for column, names in (("mechanism", _MECHANISM_NAMES), ("difficulty", _DIFFICULTY_NAMES)):
            if notice and (cell := row.get(column)) and unaccented(cell) not in names:
                notice(f"line {row.line}: ignored the unknown {column} {quoted(cell)}")
    return rows


def riddle_of(row: Row) -> Riddle:
    """Return the riddle that a row holds."""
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
        _MECHANISM_NAMES.get(unaccented(row.get("mechanism"))),
        _DIFFICULTY_NAMES.get(unaccented(row.get("difficulty"))),
    )


@cache
def shipped_deck() -> tuple[Riddle, ...]:
    """Return the riddles that come with the package."""
    return read_deck(DECK_PATH)


def checked_deck(deck: Iterable[Riddle]) -> tuple[Riddle, ...]:
    """Return the riddles, refusing a deck that can't be played or saved."""
    riddles = tuple(deck) if isinstance(deck, Iterable) else ()
    if not 1 <= len(riddles) <= MAX_RIDDLES or not all(isinstance(r, Riddle) for r in riddles):
        raise InputError(f"a deck is a list of 1 to {MAX_RIDDLES:,} riddles")
    if len(repr(riddles)) > _MAX_LETTERS:
        raise InputError(f"a deck has at most {_MAX_LETTERS:,} characters")
    return riddles
