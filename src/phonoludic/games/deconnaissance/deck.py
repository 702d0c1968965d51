"""Riddles, and the spreadsheets that they come from."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from phonoludic.g2p.user_rows import all_rows, on_line, read_all, tell_if_skipped
from phonoludic.judging.judge import MAX_PHRASE, checked_wordplays
from phonoludic.lexicon.store import SHIPPED
from phonoludic.matching.telltales import echo_of, look_alike
from phonoludic.messages import InputError, Message, Notice, Remark, quoted, unknown_choice
from phonoludic.phonology.accent import named_accent
from phonoludic.progress import followed
from phonoludic.resources import resource_path
from phonoludic.text.layout import Layout
from phonoludic.text.table import Row
from phonoludic.text.typed import FilePath, checked_text, unaccented
from phonoludic.wordplay.mechanism import Mechanism

MAX_RIDDLES = 10_000
DECK_PATH = resource_path("games/deconnaissance/riddles.tsv")
MECHANISMS = tuple(map(str, Mechanism))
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
PARTS = {
    "theme": Message("the theme"),
    "definition": Message("the definition"),
    "clue": Message("the clue"),
    "wordplay": Message("the wordplay"),
    "original": Message("the original"),
    "author": Message("the author"),
}
_NO_FRACTION = re.compile(r"(?<=\d)(?:[.,]0+)?(?:e\+?0+)?$")  # pandas writes 1 as 1.0
_ROW_NUMBER = re.compile(r"(?:#|n°|q)? ?\d+(?:[.,]0|[.)])?", re.IGNORECASE)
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
        for name, what in PARTS.items():
            text = checked_text(getattr(self, name), what, MAX_PHRASE)
            if not text and name not in ("original", "author"):
                raise InputError("{what} is empty", what=what)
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
                raise InputError("the wordplay has no word: {text}", text=quoted(text))
        object.__setattr__(self, "alternatives", tuple(wordplays[1:]))

    @property
    def wordplays(self) -> tuple[str, ...]:
        """Every right answer."""
        return (self.wordplay, *self.alternatives)


def read_deck(
    path: FilePath, *, notice: Notice | None = None, encoding: str | None = None
) -> tuple[Riddle, ...]:
    """Read a spreadsheet of riddles. `notice` is told what is skipped, such as a header."""
    rows = rows_in(path, notice, encoding)
    if not rows:
        raise InputError("{name} has no riddle", name=os.fsdecode(path))
    return tuple(read_all(followed(rows, "riddles", len(rows)), riddle_of, path))


def rows_in(path: FilePath, notice: Notice | None, encoding: str | None) -> list[Row]:
    """Return the rows of a deck, not yet checked."""
    rows = all_rows(path, _LAYOUT, MAX_RIDDLES, encoding)
    rows = [row for row in rows if not tell_if_skipped(row, notice)]
    if len(rows) > 1 and _is_an_unknown_header(rows[0], rows[1:]):
        unknown = Message(
            "this may be a header; head the columns {columns}, above this line if it is a riddle",
            columns=list(PARTS),
        )
        rows[0] = rows[0]._replace(error=unknown)
    for row in rows:
        for column, names, ignored in (
            ("mechanism", _MECHANISM_NAMES, Message("ignored the unknown mechanism {cell}")),
            ("difficulty", _DIFFICULTY_NAMES, Message("ignored the unknown difficulty {cell}")),
        ):
            if notice and (cell := row.get(column)) and _plain(cell) not in names:
                notice(Remark(on_line(row.line, ignored.given(cell=quoted(cell)))))
    return rows


def _plain(cell: str) -> str:
    return _NO_FRACTION.sub("", unaccented(cell))


def _is_an_unknown_header(first: Row, others: list[Row]) -> bool:
    """Headings have a word or two each, where every riddle has a sentence."""

    def is_terse(row: Row) -> bool:
        return all(len(row.get(column).split()) <= 2 for column in row.cells)

    return (
        not first.headed
        and len(first.cells) >= 4
        and is_terse(first)
        and not any(map(is_terse, others))
    )


def riddle_of(row: Row) -> Riddle:
    """Return the riddle that a row holds."""
    cells = [*row.cells.get("wordplay", []), *row.cells.get("alternatives", [])]
    answers = [text for text in "|".join(cells).split("|") if text.strip()] or [""]
    riddle = Riddle(
        row.get("theme"),
        row.get("definition"),
        row.get("clue"),
        answers[0],
        row.get("original"),
        tuple(answers[1:]),
        row.get("author"),
        _MECHANISM_NAMES.get(_plain(row.get("mechanism"))),
        _DIFFICULTY_NAMES.get(_plain(row.get("difficulty"))),
    )
    if (cause := _cause_of_shift(row)) and not _is_a_pun(riddle):
        raise InputError(
            "the columns seem shifted, since the wordplay would be {wordplay}; {cause}",
            wordplay=quoted(riddle.wordplay),
            cause=cause,
        )
    return riddle


def _cause_of_shift(row: Row) -> Message | None:
    """Return what may have pushed a row's cells to the right. A loose pun alone is no sign."""
    if not row.get("original"):
        return None
    if not row.headed and _ROW_NUMBER.fullmatch(row.get("theme")):
        return Message("remove the number in front, or add a header that names it id")
    texts = [row.get(part) for part in PARTS if part in row.cells]
    spaced = {f"{before}, {after}" in row.text for before, after in pairwise(texts)}
    is_cut = (
        spaced == {True, False}  # a comma has a space after it, and the separators have none
        or (row.get("definition")[0].isupper() and row.get("clue")[0].islower())
        or (row.get("author") and look_alike(row.get("original"), row.get("author")))
    )
    return Message("put quotes around a text that holds the separator") if is_cut else None


def _is_a_pun(riddle: Riddle) -> bool:
    from phonoludic.wordplay.resemblance import Resemblance, Wording

    wordings = Wording(riddle.wordplay, SHIPPED), Wording(riddle.original, SHIPPED)
    heard = Resemblance(*wordings, named_accent("standard"))
    return look_alike(riddle.wordplay, riddle.original) or heard.is_identical or heard.sounds_close


@cache
def shipped_deck() -> tuple[Riddle, ...]:
    """Return the riddles that come with the package."""
    return read_deck(DECK_PATH, encoding="utf-8")


def checked_deck(deck: Iterable[Riddle]) -> tuple[Riddle, ...]:
    """Return the riddles, refusing a deck that can't be played or saved."""
    riddles = tuple(deck) if isinstance(deck, Iterable) else ()
    if not 1 <= len(riddles) <= MAX_RIDDLES or not all(isinstance(r, Riddle) for r in riddles):
        raise InputError("a deck is a list of 1 to {limit:,} riddles", limit=MAX_RIDDLES)
    if len(repr(riddles)) > _MAX_LETTERS:
        raise InputError("a deck has at most {limit:,} characters", limit=_MAX_LETTERS)
    return riddles
