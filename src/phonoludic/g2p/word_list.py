"""A user's word list as a file: which words it adds, with what IPA, and which it bars."""

import os
import re
from collections.abc import Callable
from typing import NamedTuple

from phonoludic.lexicon.store import SHIPPED
from phonoludic.messages import InputError, quoted
from phonoludic.phonology.comparison import loosely
from phonoludic.phonology.phonemes import SOUNDS, from_ipa
from phonoludic.text.files import Notice
from phonoludic.text.layout import YES_OR_NO, Cells, Layout
from phonoludic.text.table import Row, all_rows
from phonoludic.text.typed import unaccented

_BARS = (
    "bar barred ban banned block blocked exclude excluded forbidden refused rejected remove "
    "interdit interdite interdits interdire banni bannie bannis bannir exclu exclue exclus exclure "
    "barre barree bloque bloquer refuse refusee refuser rejete retirer supprimer"
)
_ALLOWS = (
    "add added allow allowed accept accepted valid ok keep new ajout ajoute ajouter autorise "
    "autorisee autoriser accepte acceptee accepter valide permis admis garder nouveau"
)
_IS_BARRED = {
    **dict.fromkeys([*_BARS.split(), "-"], True),
    **dict.fromkeys([*_ALLOWS.split(), "+"], False),
}
_MARKS = _IS_BARRED.keys() | YES_OR_NO.keys()
_TICKS = ("x", "yes", "oui")  # which bar a word wherever its status is expected
_IPA_LETTER = "[\u0250-\u02af\u0303]"
_IPA_SIGN = re.compile(f"{_IPA_LETTER}|[øŋ]|^[/\\[].*[/\\]]$")
_ENDS_WITH_A_BAR = re.compile(r"\b(?:(?:interdit|banni|exclu)e?s?|barred|banned)\W*$")
_LEAST_LIKENESS = 0.4  # of IPA in plain letters to the word's own reading: "bak" for Bach


def _telltale(cell: str, _: Cells) -> str:
    if _IPA_SIGN.search(cell):
        return "ipa"
    return "barred" if unaccented(cell) in _MARKS else ""


_LAYOUT = Layout(
    {
        "word": "word words mot mots spelling orthographe graphie nom name addedwords wordstoadd "
        "motsajoutes motsaajouter motsautorises",
        "ipa": "ipa api pronunciation prononciation reading phonetique transcription",
        "status": "status statut action",
        "barred": _BARS,
        "allowed": _ALLOWS,
        "barred word": "barredword barredwords bannedword bannedwords forbiddenwords wordstobar "
        "motinterdit motsinterdits motbanni motsbannis motsexclus motsainterdire motsabannir "
        "listedesmotsinterdits",
    },
    positional=3,
    required=("word|barred word",),
    joined=("status", "barred", "allowed"),
    values=tuple(_IS_BARRED),
    telltale=_telltale,
)


class Listed(NamedTuple):
    """What a row asks for."""

    added: str
    ipa: str
    barred: list[str]
    ipa_is_doubtful: bool  # no heading or sign says that it is IPA, and not another word


def list_rows(path: str | os.PathLike[str], limit: int, notice: Notice | None) -> list[Row]:
    """Return the rows of a word list."""
    return all_rows(path, _LAYOUT, limit, notice, SHIPPED.has_word)


def listed(row: Row) -> Listed:
    """Return what a row asks for, refusing a mark that may or may not bar its word."""
    word, ipa, barred = row.get("word"), row.get("ipa"), row.cells.get("barred word", [])
    if not word and not barred:
        raise InputError("the word is empty")
    verdicts = {
        _bars(column, cell)
        for column in ("status", "barred", "allowed")
        for cell in row.cells.get(column, ())
        if row.headed or not ipa or _telltale(cell, {})  # after the IPA, free text is a note
    }
    if unaccented(ipa) in _IS_BARRED and not (row.headed and _is_ipa(ipa)):
        verdicts.add(_IS_BARRED[unaccented(ipa)])
        ipa = ""
    if len(verdicts) > 1:
        raise InputError(f"{quoted(word)} is both barred and allowed")
    if True in verdicts:
        return Listed("", "", [word, *barred], False)
    if not row.headed and not ipa:
        _check_is_only_a_word(word, row.line)
    return Listed(word, ipa, barred, bool(ipa) and not row.headed and not _IPA_SIGN.search(ipa))


def _check_is_only_a_word(text: str, line: int) -> None:
    """Refuse a mark or IPA with no separator before it, and a title such as "Interdits"."""
    has_bar = _ENDS_WITH_A_BAR.search(unaccented(text)) and (
        line == 1 or not SHIPPED.has_word(text)
    )
    if has_bar or (" " in text and re.search(_IPA_LETTER, text)):
        raise InputError(
            f"{quoted(text)} may be more than a word to add; put a comma after the word, "
            "or head the list words or barred words"
        )


def _is_ipa(cell: str) -> bool:
    """Under the heading ipa, a mark as short as a syllable is IPA all the same: bar, for Barre."""
    return len(cell) <= len("bar") and cell.isalpha() and set(from_ipa(cell)) <= set(SOUNDS)


def _bars(column: str, cell: str) -> bool:
    mark = unaccented(cell)
    if mark in _IS_BARRED and (column == "status" or cell.isalpha()):
        return _IS_BARRED[mark]
    if column == "status" and mark in _TICKS:
        return True
    if column != "status" and mark in YES_OR_NO:
        return YES_OR_NO[mark] == (column == "barred")
    if mark == "-" and column == "barred":
        return True
    choices = "barred or allowed" if column == "status" else "yes or no"
    raise InputError(f"{quoted(cell)} may or may not bar the word; write {choices}")


def check_is_ipa(word: str, ipa: str, readings: Callable[[str], list[str]]) -> None:
    """Refuse plain letters that are more likely a mark or a second word than the word's IPA."""
    from rapidfuzz.distance import Levenshtein  # most lists have no such row, and start sooner

    given = [loosely(from_ipa(reading)) for reading in re.split("[|,]", ipa)]
    own = [loosely(reading) for reading in readings(word) if reading]
    likeness = max(
        (Levenshtein.normalized_similarity(one, other) for one in given for other in own), default=1
    )
    are_two_words = SHIPPED.has_word(word) and SHIPPED.has_word(ipa) and word.islower()
    if likeness < (1 if are_two_words else _LEAST_LIKENESS):
        raise InputError(
            f"{quoted(ipa)} doesn't look like the IPA of {quoted(word)}; put one word on each "
            "line, then barred, or its IPA between slashes"
        )
