"""Decks as a web page, to print and cut out."""

from collections.abc import Iterable
from html import escape

from phonoludic.games.deconnaissance.deck import Riddle
from phonoludic.games.syllabus.deck import Tile
from phonoludic.messages import Message, check_language, in_context, printable
from phonoludic.resources import resource_text

_CLUE = in_context("on a printed card", "Clue")
_SIDES = ("top", "right", "bottom", "left")
# How many characters fit at full size. Longer text is set smaller, so that none is cut off.
_RIDDLE_ROOM, _CARD_ROOM = 340, 6
_LINE_SHARE = 18  # characters that the unfilled end of each paragraph is worth


def riddle_page(riddles: Iterable[Riddle], language: str) -> str:
    """Return a page with a card for each riddle, eight to a sheet."""
    return _page("Déconnaissance", (_riddle_card(one, language) for one in riddles), language)


def tile_page(tiles: Iterable[Tile], language: str) -> str:
    """Return a page with a square for each tile, twenty to a sheet."""
    return _page("Syllabus", map(_tile, tiles), language)


def _page(title: str, pieces: Iterable[str], language: str) -> str:
    check_language(language)
    return "\n".join(
        [
            f'<!DOCTYPE html>\n<html lang="{language}">\n<meta charset="utf-8">',
            """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; """
            """style-src 'unsafe-inline'">""",
            f"<title>{title}</title>\n<style>\n{resource_text('games/printing.css')}</style>",
            '<main lang="fr">',
            *pieces,
            "</main>\n</html>\n",
        ]
    )


def _riddle_card(riddle: Riddle, language: str) -> str:
    answers = " / ".join(riddle.wordplays)
    source = Message("from {original}", original=riddle.original).explain(language)
    source = " · ".join(filter(None, [riddle.original and source, riddle.author]))
    texts = riddle.theme, riddle.definition, riddle.clue, answers, source
    scale = min(1, (_RIDDLE_ROOM / sum(len(text) + _LINE_SHARE for text in texts)) ** 0.5)
    theme, definition, clue, answers, source = map(_as_text, texts)
    return (
        f'<article class="riddle" style="--scale: {scale:.2f}">'
        f"<h2>{theme}<span>{'★' * (riddle.difficulty or 0)}</span></h2>"
        f'<p class="definition">{definition}</p>'
        f'<p class="clue"><b>{_CLUE.explain(language)}</b> {clue}</p>'
        f'<p class="answer"><strong>{answers}</strong><small>{source}</small></p></article>'
    )


def _tile(tile: Tile) -> str:
    sides = (
        f'<p class="{side}" style="--scale: {min(1, _CARD_ROOM / len(card)):.2f}">'
        f"{_as_text(card)}</p>"
        for side, card in zip(_SIDES, tile, strict=True)
    )
    return f'<article class="tile">{"".join(sides)}</article>'


def _as_text(text: str) -> str:
    return escape(printable(text))
