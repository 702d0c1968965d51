"""Writing out an answer's text-message spellings and stretched letters, given the riddle."""

import re
from itertools import islice, pairwise, product

from rapidfuzz.distance import LCSseq

from phonoludic.g2p.phrase.talk import is_filler
from phonoludic.g2p.tokens import Joint
from phonoludic.judging.phrases import Script, respelled
from phonoludic.judging.words import Phrase
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.store import Store
from phonoludic.resources import resource_rows
from phonoludic.text.typed import fold, lower

_MEANINGS = {typed: meant.split("|") for typed, meant, _ in resource_rows("judging/shorthand.tsv")}
_STRETCHED = re.compile(r"([^\W\d_])\1{2,}")
_ROMAN = re.compile("[ivx]+")
_CANDIDATE = re.compile(
    rf"(?<![\w'])(?:{'|'.join(map(re.escape, _MEANINGS))}|[b-df-hj-np-tv-xz]{{2,}})(?![\w']|[.,]\d)"
    r"|\b\w*?([^\W\d_])\1\1\w*"
)
_MOST_SPELLINGS = 16  # each stretched letter doubles them


def written_out(answer: Script, riddle: list[Phrase], store: Store) -> Script:
    """Return an answer in which what is shortened or stretched is read in full."""
    own = [known.letters for phrase in riddle for known in phrase]
    for span in dict.fromkeys(reversed(answer.spans)):
        word = lower(answer.text[slice(*span)])
        if not _CANDIDATE.fullmatch(word) or _ROMAN.fullmatch(word):
            continue
        first = answer.spans.index(span)
        places = range(first, first + answer.spans.count(span))
        # The c of c'est, typed alone, is the riddle's own only if its word follows.
        following = "".join(w.letters for w in answer.words[places.stop : places.stop + 1])
        is_cut_off = (
            len(word) == 1
            and (word, following) not in pairwise(own)
            and any(known.text == word and known.token.form for p in riddle for known in p)
        )
        if (fold(word) in own and not is_cut_off) or answer.text.startswith("'", span[1]):
            continue
        if _STRETCHED.search(word):
            meant = _unstretched(word, own, store)
        else:
            meant = _meaning(word, riddle) or _with_vowels(word, riddle) or _named(word, riddle)
        if meant:
            answer = respelled(answer, places, meant, store)
    return answer


def _unstretched(word: str, own: list[str], store: Store) -> str:
    """Write each stretched letter once or twice: whichever makes a word, the riddle's first."""
    pieces = _STRETCHED.split(word)
    choices = [(piece, piece * 2) if place % 2 else (piece,) for place, piece in enumerate(pieces)]
    return max(
        map("".join, islice(product(*choices), _MOST_SPELLINGS)),
        key=lambda spelling: (fold(spelling) in own, bool(store.spelled(spelling, Tier.COMMON))),
    )


def _meaning(word: str, riddle: list[Phrase]) -> str:
    texts = [f" {' '.join(known.text for known in phrase)} " for phrase in riddle]
    if word.isdigit() and any(known.is_number for phrase in riddle for known in phrase):
        return ""  # it may be another number
    for meant in _MEANINGS.get(word, ()):
        spaced = meant.replace("'", " ")
        if any(f" {spaced} " in text for text in texts):
            return meant
    return ""


def _with_vowels(word: str, riddle: list[Phrase]) -> str:
    """Return the one word of the riddle that starts and ends with these consonants: grd."""
    fitting = {
        known.text
        for phrase in riddle
        for known in phrase
        if (known.letters[0], known.letters[-1]) == (word[0], word[-1])
        and LCSseq.similarity(word, known.letters) == len(word)
    }
    return fitting.pop() if len(fitting) == 1 and not (word in _MEANINGS or is_filler(word)) else ""


def _named(initials: str, riddle: list[Phrase]) -> str:
    """Return the riddle's double first name that has these initials: jp."""
    for first, second in (pair for phrase in riddle for pair in pairwise(phrase)):
        is_shared = all(first in phrase and second in phrase for phrase in riddle if phrase)
        is_name = second.joint is Joint.HYPHEN and first.is_name and second.is_first_name
        if is_shared and is_name and initials == first.letters[0] + second.letters[0]:
            return f"{first.text}-{second.text}"
    return ""
