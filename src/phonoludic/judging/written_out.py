"""Choosing what an answer's text-message spellings stand for, given the riddle."""

import re
from itertools import pairwise

from rapidfuzz.distance import LCSseq

from phonoludic.g2p.phrase.shorthand import meanings
from phonoludic.g2p.phrase.talk import is_filler
from phonoludic.g2p.tokens import Joint
from phonoludic.judging.phrases import Script, respelled
from phonoludic.judging.words import Phrase
from phonoludic.lexicon.store import Store
from phonoludic.text.typed import fold, lower

_NO_VOWEL = re.compile("(?![vx]+$)[b-df-hj-np-tv-xz]{2,}")  # and no Roman numeral
_STRETCHED = re.compile(r"(.)\1\1")
_BREAK = re.compile("[ '-]")


def written_out(answer: Script, riddle: list[Phrase], store: Store) -> Script:
    """Return an answer whose short spellings are the riddle's words, where they can be.

    Running text has taken their first meaning. One that fits nothing is rather by ear: kan, camp.
    """
    own = [known.letters for phrase in riddle for known in phrase]
    for span in dict.fromkeys(reversed(answer.spans)):
        word = lower(answer.text[slice(*span)])
        options = meanings(word, store)
        if not (options or _NO_VOWEL.fullmatch(word)) or answer.text.startswith("'", span[1]):
            continue
        first = answer.spans.index(span)
        places = range(first, first + answer.spans.count(span))
        # The c of c'est, typed alone, is the riddle's own only if its word follows.
        following = "".join(w.letters for w in answer.words[places.stop : places.stop + 1])
        is_own = (word, following) in pairwise([*own, ""]) if len(word) == 1 else fold(word) in own
        meant = "" if is_own else _fitting(word, options, riddle) or _named(word, riddle)
        if not meant and word.isalpha() and not _STRETCHED.search(word):
            meant = word
        if meant:
            answer = respelled(answer, places, _BREAK.split(meant), store)
    return answer


def _fitting(word: str, options: list[str], riddle: list[Phrase]) -> str:
    """Return a meaning that the riddle has, or else its one word with these consonants: grd."""
    words = [known for phrase in riddle for known in phrase]
    if word.isdigit() and any(known.is_number for known in words):
        return ""  # it may be another number
    text = f" {' '.join(known.text for known in words)} "
    fitting = [meant for meant in options if f" {_BREAK.sub(' ', meant)} " in text]
    if fitting or not _NO_VOWEL.fullmatch(word) or is_filler(word):
        return "".join(fitting[:1])
    shortened = {
        known.text
        for known in words
        if (known.letters[0], known.letters[-1]) == (word[0], word[-1])
        and LCSseq.similarity(word, known.letters) == len(word)
    }
    return shortened.pop() if len(shortened) == 1 else ""


def _named(initials: str, riddle: list[Phrase]) -> str:
    """Return the riddle's double first name that has these initials: jp."""
    for first, second in (pair for phrase in riddle for pair in pairwise(phrase)):
        is_shared = all(first in phrase and second in phrase for phrase in riddle if phrase)
        is_name = second.joint is Joint.HYPHEN and first.is_name and second.is_name
        if is_shared and is_name and initials == first.letters[0] + second.letters[0]:
            return f"{first.text}-{second.text}"
    return ""
