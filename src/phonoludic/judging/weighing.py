"""Gathering the evidence for a wordplay and for its original, with the model only if need be."""

from functools import lru_cache

from rapidfuzz.distance import LCSseq

from phonoludic.judging.evidence import Evidence
from phonoludic.judging.fit import Fitter
from phonoludic.judging.leniency import AGREEMENT, SLIP, SPELLED_ALIKE
from phonoludic.judging.phrases import with_guesses
from phonoludic.judging.words import Phrase
from phonoludic.lexicon.store import Store

_RIDDLES_KEPT = 256
Sides = tuple[Evidence, Evidence | None]  # for the wordplay, and for the original if there is one


def weigh(
    answer: Phrase,
    wordplay: Phrase,
    original: Phrase,
    fitter: Fitter,
    store: Store,
    *,
    spoken: bool,
) -> Sides:
    """Align an answer with a riddle.

    The model takes longer over one unknown word than the judge over several answers. So such words
    are first read naively, and are put to the model only if that leaves a doubt.
    """
    phrases = [answer, wordplay, original]
    if spoken:  # sound is all that there is to go by, so the model is always worth its time
        return _sides(with_guesses(phrases, store), fitter, spoken)
    sides = _sides(phrases, fitter, spoken)
    has_unknown = not all(word.own_readings for phrase in phrases for word in phrase)
    if not has_unknown or _leave_no_doubt(*sides, fitter):
        return sides
    guessed = with_guesses(phrases, store)
    return sides if guessed == phrases else _sides(guessed, fitter, spoken)


def _sides(phrases: list[Phrase], fitter: Fitter, spoken: bool) -> Sides:
    answer, wordplay, original = phrases
    if not original:  # then any content word may be the pun
        content = {position for position, word in enumerate(wordplay) if not word.is_small}
        return Evidence(
            answer, wordplay, content or set(range(len(wordplay))), fitter, spoken
        ), None
    pun_words, plain_words = _differences(wordplay, original)
    return (
        Evidence(answer, wordplay, pun_words, fitter, spoken),
        Evidence(answer, original, plain_words, fitter, spoken),
    )


def _leave_no_doubt(pun: Evidence, plain: Evidence | None, fitter: Fitter) -> bool:
    """Tell whether the answer is so plain to see that the model would add nothing."""
    if not plain:
        return _is_spelled(pun)
    if _is_spelled(pun) or _is_spelled(plain) or _is_heard(pun, plain) or _is_heard(plain, pun):
        return True
    if _is_slipless(pun) and _is_slipless(plain):
        # If the two sound the same, the model would hear both or neither, and spelling decides.
        return not fitter.stretch(pun.phrase).sounds.isdisjoint(fitter.stretch(plain.phrase).sounds)
    # Whether the original has a slip or is spelled by ear makes no difference to the ruling.
    return plain.is_whole and not pun.found


def _is_spelled(side: Evidence) -> bool:
    return side.is_whole and all(
        link.likeness in SPELLED_ALIKE or link.likeness is AGREEMENT for link in side.inside
    )


def _is_slipless(side: Evidence) -> bool:
    return side.is_whole and all(link.likeness is not SLIP for link in side.inside)


def _is_heard(side: Evidence, other: Evidence) -> bool:
    """Tell whether an answer is by ear for one phrase, and at best a slip from the other."""
    if not _is_slipless(side):
        return False
    # The naive rules may misread a riddle's own word: Panoramix.
    return not other.found or (
        all(link.likeness is SLIP for link in other.found)
        and all(word.own_readings for word in other.deciding_words)
    )


@lru_cache(maxsize=_RIDDLES_KEPT)
def _differences(wordplay: Phrase, original: Phrase) -> tuple[set[int], set[int]]:
    """Return the positions of the words that each has and the other lacks."""
    sides: tuple[set[int], set[int]] = set(), set()
    phrases = wordplay, original
    for compared in (lambda word: word.text, lambda word: (word.text, word.joint)):
        blocks = LCSseq.editops(*([compared(word) for word in phrase] for phrase in phrases))
        done = 0, 0
        for *starts, size in blocks.as_matching_blocks():
            gaps = [range(done[side], starts[side]) for side in (0, 1)]
            only_article = not done[0] + done[1] and all(
                phrases[side][position].is_article for side in (0, 1) for position in gaps[side]
            )
            if any(gaps) and not only_article:
                for side, gap in enumerate(gaps):
                    sides[side].update(gap)
            done = starts[0] + size, starts[1] + size
        if any(sides):
            break
    # Where one only adds words to the other, all the words of the shorter one decide.
    return sides[0] or set(range(len(wordplay))), sides[1] or set(range(len(original)))
