"""Cutting running text into tokens, with its numerals and abbreviations read out."""

import re
import unicodedata
from collections.abc import Iterator

from phonoludic.g2p.lookup import exact
from phonoludic.g2p.phrase.classes import word_class
from phonoludic.g2p.phrase.notation import OPENING_WORDS, read_notation
from phonoludic.g2p.phrase.shapes import compiled
from phonoludic.g2p.tokens import Joint, Token
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.store import Store
from phonoludic.phonology.typed_ipa import has_ipa_letter, ipa_at
from phonoludic.resources import resource_rows
from phonoludic.text.typed import accents_agree

# One character for one, so that offsets hold: 1ᵉʳ, Mᵐᵉ, CO₂, ami•e.
_PLAIN = dict(zip("ᵃᵈᵉᵍⁱˡᵐⁿᵒʳˢᵗᵛ₀₁₂₃₄₅₆₇₈₉•⋅‧∙・", "adegilmnorstv0123456789·····", strict=True))
_VARIANT = re.compile(f"[{''.join(_PLAIN)}]")
_ELISIONS = {row[0]: row[1] for row in resource_rows("g2p/phrase/elisions.tsv")}
_UNBREAKING = "\"«»“”'-"  # they don't break a group of words: les « amis », 20-ans
# Ordinary words, punctuation and elisions are most of any text, and ask nothing of the tables.
_SCANNER = (
    r" ?(?:(?P<ordinary><ordinary>)|(?P<stop>[,.;:!?)…])"
    rf"|(?P<elided>(?i:{'|'.join(_ELISIONS)}))'(?= ?[\"«“]? ?[\w€])|(?P<other>\S))"
)
_new_token = tuple.__new__  # half the time of Token(), which fills in defaults


def tokenize(text: str, store: Store) -> tuple[list[Token], list[str]]:
    """Return the words to say for a tidied text, and the signs that can't be said."""
    tokens: list[Token] = []
    unread: dict[str, None] = {}
    pause, space = Joint.PAUSE, Joint.SPACE
    joint, end = pause, 0
    text = _VARIANT.sub(lambda found: _PLAIN[found[0]], text)
    may_hold_ipa = "/" in text or has_ipa_letter(text)
    scan = compiled(_SCANNER).finditer
    while True:
        for found in scan(text, end):
            kind = found.lastgroup or ""
            written, (start, end) = found[kind], found.span(kind)
            if kind == "ordinary" and written not in OPENING_WORDS:
                tokens.append(_new_token(Token, (written, joint, start, end, "", False)))
                joint = space
            elif kind == "stop":
                joint = pause
            elif kind == "elided" and not _opens_listed_compound(text, start, store):
                tokens.append(Token(written, joint, start, end, _ELISIONS.get(written.lower(), "")))
                joint = Joint.ELISION
            else:
                break
        else:
            return tokens, list(unread)
        ipa, sounds = ipa_at(text, start) if may_hold_ipa else ("", "")
        if ipa:
            end = start + len(ipa)
            if sounds:
                tokens.append(Token(ipa, joint, start, end, sounds))
            else:
                unread[ipa] = None
            joint = space if sounds else pause
        elif kind != "elided" and (notation := read_notation(text, start)):
            words, end = notation
            for said, form, from_digits in words:
                if said:
                    token = Token(said, joint, start, end, form, from_digits)
                    tokens += _parts(token, store, is_verbatim=False)
                joint = space if said else pause
        elif word := compiled("<word>").match(text, start):
            end = word.end()
            tokens += _parts(Token(word[0], joint, start, end), store, is_verbatim=True)
            joint = space
        elif written not in _UNBREAKING:
            joint = pause
            if not unicodedata.category(written).startswith(("P", "M", "Cf")):
                unread[written] = None


def _opens_listed_compound(text: str, start: int, store: Store) -> bool:
    """An elision is a word of its own, but for a few compounds: c'est-à-dire."""
    word = compiled("<word>").match(text, start)
    return word is not None and "-" in word[0] and _is_listed(word[0], store)


def _parts(word: Token, store: Store, *, is_verbatim: bool) -> Iterator[Token]:
    """Cut at apostrophes and hyphens, but not inside a word that the lexicon has whole."""
    if word.text.isalpha():
        yield word
        return
    pieces = re.split("(['-])", word.text)
    joint, start, last = word.joint, word.start, len(pieces) - 1

    def part(text: str, form: str) -> Token:
        span = (start, start + len(text)) if is_verbatim else (word.start, word.end)
        return Token(text, joint, *span, form, word.from_digits)

    for position in range(0, len(pieces), 2):
        piece = pieces[position]
        mark = pieces[position + 1] if position < last else ""
        elided = _ELISIONS.get(piece.lower(), "") if mark == "'" else ""
        whole = "".join(pieces[position:]) if mark else ""
        if whole and not (elided and "-" not in whole) and _is_listed(whole, store):
            yield part(whole, "")
            return
        euphonic = (
            joint is Joint.CLITIC and position < last and piece.lower() in word_class("euphonic")
        )
        yield part(piece, _ELISIONS[piece.lower()] if euphonic else elided or word.form)
        start += len(piece) + 1
        if mark == "'" or euphonic:
            joint = Joint.ELISION
        elif mark:
            rest = map(str.lower, pieces[position + 2 : position + 7 : 2])
            is_clitic = word_class("clitic", "elided-clitic").issuperset(rest)
            joint = Joint.CLITIC if is_clitic else Joint.HYPHEN


def _is_listed(compound: str, store: Store) -> bool:
    entries = store.spelled(compound, Tier.ALL)
    return bool(exact(compound, entries)) or any(
        len(entry.spelling) == len(compound)
        and " " not in entry.spelling
        and accents_agree(compound, entry.spelling)
        for entry in entries
    )
