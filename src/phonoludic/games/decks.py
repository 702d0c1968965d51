"""A deck of either game: which it is, and its rows."""

import os
from typing import NamedTuple

from phonoludic.g2p.user_rows import MAX_TABLE, lines_of
from phonoludic.games.deconnaissance import deck as riddles
from phonoludic.games.syllabus import deck as tiles
from phonoludic.messages import InputError, Message, Notice, unknown_choice
from phonoludic.text.cells import cells_of, records, separator_of
from phonoludic.text.files import read_text
from phonoludic.text.table import Row
from phonoludic.text.typed import MAX_TEXT

SYLLABUS, DECONNAISSANCE = GAMES = ("syllabus", "deconnaissance")
_SHIPPED = {name: (path, SYLLABUS) for name, path in tiles.DECK_PATHS.items()}
_SHIPPED[DECONNAISSANCE] = riddles.DECK_PATH, DECONNAISSANCE
_LINES_SEEN = 40
_RIDDLE_CELLS = 4


class Deck(NamedTuple):
    """A file, and the game that it is for."""

    path: str
    game: str
    encoding: str | None

    def rows(self, notice: Notice | None) -> list[Row]:
        """Return the rows, of which there is at least one."""
        rows_in = tiles.rows_in if self.game == SYLLABUS else riddles.rows_in
        if not (rows := rows_in(self.path, notice, self.encoding)):
            raise InputError("{name} has no tile and no riddle", name=self.path)
        return rows


def deck_named(name: str, game: str | None = None, encoding: str | None = None) -> Deck:
    """Return a user's file, or the shipped deck of that name."""
    if game is not None and game not in GAMES:
        raise unknown_choice(Message("game"), game, GAMES)
    if name in _SHIPPED and not os.path.isfile(name):
        return Deck(*_SHIPPED[name], "utf-8")
    return Deck(name, game or _game_of(read_text(name, MAX_TABLE, encoding)), encoding)


def _game_of(text: str) -> str:
    """A riddle has phrases, where a tile has single words."""
    numbered = zip(lines_of(text), range(_LINES_SEEN), strict=False)
    lines = [line[:MAX_TEXT] for line, _ in records(numbered) if not line.startswith("# ")]
    separator = separator_of(lines)
    seen = (cells_of(line, separator) for line in lines)
    rows = [cells for row in seen if len(cells := [*filter(None, row)]) >= _RIDDLE_CELLS]
    rows = rows[1:] or rows  # the first may be a header
    has_phrases = sum(any(" " in cell for cell in row) for row in rows)
    return DECONNAISSANCE if rows and 2 * has_phrases >= len(rows) else SYLLABUS
