"""A user's word list as a file: which words it adds, with what IPA, and which it bars."""

import re
from collections.abc import Callable
from typing import NamedTuple

from phonoludic.g2p.lookup import words_typed_as
from phonoludic.g2p.user_rows import all_rows, on_line, read_all, tell_if_skipped
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.store import SHIPPED
from phonoludic.messages import InputError, Message, Notice, Remark, quoted
from phonoludic.phonology.comparison import loosely
from phonoludic.phonology.phonemes import SOUNDS, from_ipa
from phonoludic.text.layout import YES_OR_NO, Cells, Layout
from phonoludic.text.table import Row
from phonoludic.text.typed import FilePath, unaccented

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
_BARRING_TITLE = re.compile(
    r"\b(?:listes? noires?|(?:black|block|ban|deny|stop)[ -]?list|a (?:eviter|bannir|exclure)|"
    r"to avoid|(?:interdit|banni|exclu|proscrit|refuse|tabou)e?s?|taboo|barred|banned|forbidden)\b"
)
_LEAST_LIKENESS = 0.4  # of IPA in plain letters to the word's own reading: "bak" for Bach


def _telltale(cell: str, _: Cells) -> str:
    if _IPA_SIGN.search(cell):
        return "ipa"
    return "barred" if unaccented(cell) in _MARKS else ""


_LAYOUT = Layout(
    {
        "word": "word words mot mots spelling orthographe graphie nom name",
        "ipa": "ipa api pronunciation prononciation reading phonetique transcription",
        "status": "status statut action",
        "barred": _BARS,
        "allowed": _ALLOWS,
        "added word": "addedword addedwords wordstoadd motsajoutes motsaajouter motsautorises",
        "barred word": "barredword barredwords bannedword bannedwords forbiddenwords wordstobar "
        "motinterdit motsinterdits motbanni motsbannis motsexclus motsainterdire motsabannir "
        "listedesmotsinterdits",
    },
    positional=3,
    required=("word|added word|barred word",),
    joined=("status", "barred", "allowed"),
    values=tuple(_IS_BARRED),
    telltale=_telltale,
)


class Listed(NamedTuple):
    """What a row asks for."""

    row: Row
    added: str
    ipa: str
    barred: list[str]
    ipa_is_doubtful: bool = False  # no heading or sign says that it is IPA, and not another word
    is_bare: bool = False  # nothing says whether its word is to be added or barred


def read_list(
    path: FilePath, limit: int, notice: Notice, encoding: str | None, *, bars: bool
) -> list[Listed]:
    """Return what each row of a word list asks for. With `bars`, a word with no mark is barred."""
    rows = all_rows(path, _LAYOUT, limit, encoding)
    titles = [row for row in rows if row.skipped and not row.headed]
    rows = [row for row in rows if not tell_if_skipped(row, notice)]
    if bars and rows and _is_a_title(first := rows[0]) and _says_to_bar(first):
        notice(Remark(on_line(first.line, Message("skipped {text}", text=quoted(first.text)))))
        rows = rows[1:]
    requests = read_all(rows, lambda row: _listed(row, bars), path)
    if not requests:
        notice(Remark(Message("the list has no word")))
    elif all(request.is_bare for request in requests):
        if not any(map(_says_to_bar, titles)) and all(_is_a_name(one.added) for one in requests):
            notice(Remark(Message("these names are already familiar, so the list adds nothing")))
        else:
            read_all(rows[:1], lambda _: _check_is_meant_to_add(requests, titles), path)
    return requests


def _is_a_title(row: Row) -> bool:
    return not row.headed and len(row.cells) == 1 and not row.text.islower()


def _says_to_bar(title: Row) -> bool:
    return bool(_BARRING_TITLE.search(unaccented(title.text)))


def _check_is_meant_to_add(requests: list[Listed], titles: list[Row]) -> None:
    """Refuse a list that would add nothing but its title, or whose title says that it bars."""
    first, *others = requests
    if not first.row.headed:
        titles = [*(title for title in titles if title.line < first.row.line), first.row]
    says_so = any(map(_says_to_bar, titles))
    # One new word in lower case above one familiar word is hardly a title and its list.
    may_be_title = _is_a_title(first.row) or " " in first.added or len(others) > 1
    words = others if others and may_be_title and not first.row.headed else requests
    if (says_so and others) or all(_is_familiar(request.added) for request in words):
        raise InputError(
            "these may be words to bar, since adding a familiar word changes nothing; give the "
            'list to --bar, or head it "barred words" or "added words"'
        )


def _is_familiar(word: str) -> bool:
    return any(e.tier == Tier.COMMON for e in words_typed_as(word, SHIPPED, Tier.DICTIONARY))


def _is_a_name(word: str) -> bool:
    """Whoever adds Pikachu can't know that it is there already."""
    return _is_familiar(word) and not any(
        e.spelling.islower() for e in words_typed_as(word, SHIPPED, Tier.COMMON)
    )


def _listed(row: Row, bars: bool) -> Listed:
    """Refuse a mark that may or may not bar its word."""
    word, ipa = row.get("word") or row.get("added word"), row.get("ipa")
    barred = row.cells.get("barred word", [])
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
        raise InputError("{word} is both barred and allowed", word=quoted(word))
    is_unmarked = not verdicts and "added word" not in row.cells
    if bars and is_unmarked and ipa and not row.headed:
        raise InputError("a list of words to bar has one word on each line")
    if True in verdicts or (bars and is_unmarked):
        return Listed(row, "", "", [*filter(None, [word, *barred])])
    if not row.headed and not ipa:
        _check_is_only_a_word(word, row.line)
    is_doubtful = bool(ipa) and not row.headed and not _IPA_SIGN.search(ipa)
    return Listed(row, word, ipa, barred, is_doubtful, is_unmarked and not ipa and not barred)


def _check_is_only_a_word(text: str, line: int) -> None:
    """Refuse a mark or IPA with no separator before it, and a title such as "Interdits"."""
    has_bar = _ENDS_WITH_A_BAR.search(unaccented(text)) and (
        line == 1 or not SHIPPED.has_word(text)
    )
    if has_bar or (" " in text and re.search(_IPA_LETTER, text)):
        raise InputError(
            "{text} may be more than a word to add; put a comma after the word, "
            'or head the list "added words" or "barred words"',
            text=quoted(text),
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
    if column == "status":
        doubt = Message("{mark} may or may not bar the word; write barred or allowed")
    else:
        doubt = Message("{mark} may or may not bar the word; write yes or no")
    raise InputError(doubt.given(mark=quoted(cell)))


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
            "{ipa} doesn't look like the IPA of {word}; put one word on each line, "
            "then barred, or its IPA between slashes",
            ipa=quoted(ipa),
            word=quoted(word),
        )
