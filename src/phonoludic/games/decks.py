"""A deck of either game: which it is, and its rows."""

import os
from typing import NamedTuple

from phonoludic.games.deconnaissance import deck as riddles
from phonoludic.games.syllabus import deck as tiles
from phonoludic.lexicon.store import SHIPPED
from phonoludic.messages import InputError, Message, unknown_choice
from phonoludic.text.cells import cells_of, is_remark, records, separator_of
from phonoludic.text.files import Notice, open_lines
from phonoludic.text.table import Row

SYLLABUS, DECONNAISSANCE = GAMES = ("syllabus", "deconnaissance")
_SHIPPED = {SYLLABUS: tiles.DECK_PATH, DECONNAISSANCE: riddles.DECK_PATH}
_LINES_SEEN = 40
_RIDDLE_CELLS = 4


class Deck(NamedTuple):
    """A file, and the game that it is for."""

    path: str
    game: str

    def rows(self, notice: Notice | None) -> list[Row]:
        """Return the rows, of which there is at least one."""
        rows = (tiles.rows_in if self.game == SYLLABUS else riddles.rows_in)(self.path, notice)
        if not rows:
            raise InputError(f"{self.path} has no tile and no riddle")
        return rows


def deck_named(name: str, game: str | None = None) -> Deck:
    """Return a user's file, or the shipped deck for a game's name."""
    if game is not None and game not in GAMES:
        raise unknown_choice(Message("game"), game, GAMES)
    if name in GAMES and not os.path.isfile(name):
        return Deck(_SHIPPED[name], name)
    return Deck(name, game or _game_of(name))


def _game_of(path: str) -> str:
    """A riddle has phrases, where a tile has single words."""
    with open_lines(path, notice=None, is_word=SHIPPED.has_word) as lines:
        texts = [line.text for line, _ in zip(records(lines), range(_LINES_SEEN), strict=False)]
    separator = separator_of(texts)
    rows = [[*filter(None, cells_of(text, separator))] for text in texts if not is_remark(text)]
    rows = [row for row in rows if len(row) >= _RIDDLE_CELLS]
    has_phrases = sum(any(" " in cell.strip() for cell in row) for row in rows[1:] or rows)
    return DECONNAISSANCE if rows and 2 * has_phrases >= len(rows[1:] or rows) else SYLLABUS
