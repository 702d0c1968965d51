"""Cutting running text into tokens, with its numerals and abbreviations read out."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby

from phonoludic.g2p.phrase.compounds import ELISIONS, is_listed, parts
from phonoludic.g2p.phrase.notation import OPENING_WORDS, Notation, Said, read_notation
from phonoludic.g2p.phrase.numerals import with_regional
from phonoludic.g2p.phrase.shapes import compiled
from phonoludic.g2p.phrase.shorthand import has_odd_piece, respelled
from phonoludic.g2p.tokens import Joint, Tens, Token
from phonoludic.lexicon.store import Store
from phonoludic.phonology.typed_ipa import has_ipa_letter, ipa_at

# One character for one, so that offsets hold: 1ᵉʳ, Mᵐᵉ, CO₂, ami•e.
_PLAIN = str.maketrans("ᵃᵈᵉᵍⁱˡᵐⁿᵒʳˢᵗᵛ₀₁₂₃₄₅₆₇₈₉•⋅‧∙・", "adegilmnorstv0123456789·····")
_NOT_PLAIN = re.compile(f"[{''.join(map(chr, _PLAIN))}]").search  # faster than translating
_UNBREAKING = "\"«»“”'-"  # they don't break a group of words: les « amis », 20-ans
_SILENT_CATEGORIES = ("P", "M", "Cf")  # Unicode's punctuation, accents and invisible characters
_SPACE = Joint.SPACE  # an enum's member is slow to look up
_WORDS_KEPT = 20_000
# The first three are most of any text, and ask nothing of the tables of notation.
_PIECES = (
    r"(?P<ordinary><ordinary>)",
    r"(?P<stop>[,.;:!?)…\n])",
    rf"(?P<elided>(?i:{'|'.join(ELISIONS)}))'(?= ?[\"«“]? ?[\w€])",
    r"(?P<other>\S)",
)


def tokenize(text: str, store: Store, tens: Tens = ()) -> tuple[list[Token], list[str]]:
    """Return the words to say for a tidied text, and the signs that can't be said."""
    tokenizer = _Tokenizer(text.translate(_PLAIN) if _NOT_PLAIN(text) else text, store, tens)
    tokenizer.run()
    return tokenizer.tokens, list(dict.fromkeys(tokenizer.unread))


@lru_cache(maxsize=_WORDS_KEPT)
def _is_plain(word: str) -> bool:
    """Tell whether a word is said as it stands, wherever it is."""
    is_ordinary = word not in OPENING_WORDS and compiled("<ordinary>").fullmatch(word)
    return bool(is_ordinary and not has_odd_piece(word))


class _Tokenizer:
    """Each method that takes some text returns where it ends, or None if it is of another kind."""

    def __init__(self, text: str, store: Store, tens: Tens) -> None:
        self.text = text
        self.tokens: list[Token] = []
        self.unread: list[str] = []
        self._store, self._tens = store, tens
        self._joint = Joint.PAUSE  # what stands before the next token
        self._may_hold_ipa = "/" in text or has_ipa_letter(text)

    def run(self) -> None:
        """Most of what stands between two spaces is a plain word, and needs no pattern."""
        next_piece, tokens = compiled("|".join(_PIECES)).match, self.tokens
        start = taken = 0
        for chunk in self.text.split(" "):
            end = start + len(chunk)
            if taken <= start and _is_plain(chunk):
                # Twice as fast as Token().
                tokens.append(tuple.__new__(Token, (chunk, self._joint, start, end, "", False)))
                self._joint = _SPACE
            else:
                taken = max(taken, start)
                while taken < end:
                    piece = next_piece(self.text, taken)
                    taken = self._take(piece) if piece else taken + 1
            start = end + 1

    def _take(self, piece: re.Match[str]) -> int:
        kind, written, (start, end) = piece.lastgroup, piece[0], piece.span()
        if kind == "ordinary" and _is_plain(written):
            self.tokens.append(Token(written, self._joint, start, end))
            self._joint = Joint.SPACE
            return end
        if kind == "stop":
            self._joint = Joint.PAUSE
            return end
        if kind == "elided":
            return self._elision(piece["elided"], start) or self._ipa(start) or self._word(start)
        return self._ipa(start) or self._notation(start) or self._word(start)

    def _elision(self, letters: str, start: int) -> int | None:
        """An elision is a word of its own, but for a few compounds: c'est-à-dire."""
        word = compiled("<word>").match(self.text, start)
        if word and "-" in word[0] and is_listed(word[0], self._store):
            return None
        end, form = start + len(letters), ELISIONS.get(letters.lower(), "")
        self.tokens.append(Token(letters, self._joint, start, end, form))
        self._joint = Joint.ELISION
        return end + len("'")

    def _ipa(self, start: int) -> int | None:
        ipa, sounds = ipa_at(self.text, start) if self._may_hold_ipa else ("", "")
        if not ipa:
            return None
        if sounds:
            self.tokens.append(Token(ipa, self._joint, start, start + len(ipa), sounds))
        else:
            self.unread.append(ipa)
        self._joint = Joint.SPACE if sounds else Joint.PAUSE
        return start + len(ipa)

    def _notation(self, start: int) -> int | None:
        notation = read_notation(self.text, start)
        word = compiled("<mixed-word>").match(self.text, start)
        is_left = word and not (notation and notation.end >= word.end())  # 1er, XVIIIe; but 2main
        if word and is_left and (spellings := respelled(word[0], self._store)):
            listed = read_notation(spellings[0], 0)
            notation = Notation(listed.words if listed else [Said(spellings[0])], word.end())
        if not notation:
            return None
        words = _in_region(notation.words, self._tens) if self._tens else notation.words
        for said, form, from_digits in words:
            if said:
                token = Token(said, self._joint, start, notation.end, form, from_digits)
                self.tokens += parts(token, self._store, is_verbatim=False)
            self._joint = Joint.SPACE if said else Joint.PAUSE
        return notation.end

    def _word(self, start: int) -> int:
        """Take any word, or else a lone sign."""
        if word := compiled("<word>").match(self.text, start):
            # An apostrophe that closes no quotation stands for an e: Imagin' Hair.
            clipped = compiled("<clipped>").match(self.text, start)
            word = clipped if clipped and not self._store.has_word(word[0]) else word
            token = Token(word[0], self._joint, start, word.end())
            self.tokens += parts(token, self._store, is_verbatim=True)
            self._joint = Joint.SPACE
            return word.end()
        sign = self.text[start]
        if sign not in _UNBREAKING:
            self._joint = Joint.PAUSE
            if not unicodedata.category(sign).startswith(_SILENT_CATEGORIES):
                self.unread.append(sign)
        return start + 1


def _in_region(words: list[Said], tens: Tens) -> list[Said]:
    changed: list[Said] = []
    for is_number, run in groupby(words, lambda word: bool(word.from_digits and word.text)):
        if is_number:
            number = with_regional(tens)(" ".join(word.text for word in run))
            changed += [Said(word, "", True) for word in number.split()]
        else:
            changed += run
    return changed
