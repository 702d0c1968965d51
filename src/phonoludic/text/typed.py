"""Text as people type it: tidied, folded for look-up, and made safe to print."""

import os
import re
import unicodedata
from typing import Literal

from phonoludic.messages import InputError, Message, quoted

FilePath = str | os.PathLike[str]
MAX_TEXT = 100_000
MAX_WORD_LENGTH = 64
MAX_SAVE = 20_000_000
_LONGEST_PILE = 256  # combining marks on one letter

_TIDY = {
    # Quotation marks, accents, primes and their look-alikes, and Windows' ’ decoded as Latin-1.
    **dict.fromkeys("’‘‛❛❜´`ˊˋ΄′‵ʹʼʻʽʾˈ᾽᾿՚׳ꞌꞋ\x92", "'"),
    **dict.fromkeys("‐‑", "-"),
    **dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", ""),
}
_PLAIN_WORD = re.compile("[A-Za-zÀ-ÖØ-öø-ÿŒœ]+").fullmatch  # there is nothing to tidy in it
# The ligatures of PDFs, and wide or ornamented letters, which stand for plain ones.
_TYPESET = "ĳĲſ\ufb00-\ufb06\uff01-\uff5e\U0001d400-\U0001d7ff"
_UNTIDY = re.compile(f"[{''.join(_TIDY)}{_TYPESET}]")


def tidy(text: str) -> str:
    """Compose accents, straighten apostrophes, open ﬁ, and drop stray or invisible spaces."""
    if not text.isprintable():
        text = _decodable(text)
    straight = _UNTIDY.sub(_straightened, text)
    return " ".join(_normalized("NFC", straight).split())


def _straightened(found: re.Match[str]) -> str:
    plain = found[0] if found[0] in _TIDY else unicodedata.normalize("NFKC", found[0])
    return _TIDY.get(plain, plain)


def _normalized(form: Literal["NFC", "NFD"], text: str) -> str:
    """Sorting a pile of marks takes quadratic time, so a tall one is done a piece at a time."""
    if len(text) <= _LONGEST_PILE:
        return unicodedata.normalize(form, text)
    pieces = re.split(rf"([^\w\x00-\x7f]{{{_LONGEST_PILE}}})", text)
    return "".join(unicodedata.normalize(form, piece) for piece in pieces)


def _decodable(text: str) -> str:
    """Under an ASCII locale, Python passes on the bytes of an accented argument as surrogates."""
    try:
        return text.encode(errors="surrogateescape").decode(errors="replace")
    except UnicodeEncodeError:
        return text.encode(errors="replace").decode()


def lower(text: str) -> str:
    """Lower the case and open the ligatures, which people seldom type: CŒUR gives coeur."""
    return text.lower().replace("œ", "oe").replace("æ", "ae")


_MARKS = re.compile("[\u0300-\u036f]+")


def unaccented(text: str) -> str:
    """Return lower-case text without accents or ligatures."""
    return text.lower() if text.isascii() else _MARKS.sub("", _normalized("NFD", lower(text)))


def fold(text: str) -> str:
    """Return the letters under which a spelling is filed: no case, accent, hyphen or space."""
    letters = unaccented(text)
    return (
        letters if letters.isalpha() else letters.replace("-", "").replace("'", "").replace(" ", "")
    )


def accents_agree(typed: str, spelling: str) -> bool:
    """Tell whether `typed` is `spelling`, but for case, hyphens and accents left untyped."""
    if typed.lower() == spelling.lower():
        return True
    typed_letters = [letter for letter in lower(typed) if letter not in "-' "]
    letters = [letter for letter in lower(spelling) if letter not in "-' "]
    return len(typed_letters) == len(letters) and all(
        given in (letter, unaccented(letter))
        for given, letter in zip(typed_letters, letters, strict=True)
    )


def checked_text(value: object, what: Message, limit: int) -> str:
    """Return `value` tidied, refusing what is not text or is longer than `limit`."""
    if not isinstance(value, str):
        raise InputError("{what} must be text, not {kind}", what=what, kind=type(value).__name__)
    # Tidying may shorten text, but huge input must be refused before any work on it.
    text = tidy(value) if len(value) <= 4 * max(limit, 1000) else value
    if len(text) > limit:
        raise InputError(
            "{what} has {length:,} characters; the limit is {limit:,}",
            what=what,
            length=len(text),
            limit=limit,
        )
    return text


def checked_word(value: object, what: Message, limit: int) -> str:
    """Like `checked_text`, for text that needs at least one letter."""
    if isinstance(value, str) and len(value) <= limit and _PLAIN_WORD(value):
        return str(value)
    text = checked_text(value, what, limit)
    if not text:
        raise InputError("{what} is empty", what=what)
    if not any(map(str.isalpha, text)):
        raise InputError("{what} has no letter: {text}", what=what, text=quoted(text))
    return text


def checked_path(value: object) -> str:
    """Return the name of a file, refusing what is no path."""
    if not isinstance(value, str | bytes | os.PathLike):
        raise InputError(
            "a file's path must be text or a Path, not {kind}", kind=type(value).__name__
        )
    return os.fsdecode(value)
