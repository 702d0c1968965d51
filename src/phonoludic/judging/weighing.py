"""Gathering the evidence for a wordplay and for its original."""

from functools import lru_cache

from rapidfuzz.distance import LCSseq

from phonoludic.judging.evidence import Evidence
from phonoludic.judging.fit import Fitter
from phonoludic.judging.words import Phrase

_RIDDLES_KEPT = 256


def weigh(
    answer: Phrase, wordplay: Phrase, original: Phrase, fitter: Fitter, spoken: bool
) -> tuple[Evidence, Evidence | None]:
    """Align an answer with a wordplay, and with its original if there is one."""
    if not original:  # then any content word may be the pun
        content = {position for position, word in enumerate(wordplay) if not word.is_small}
        deciding = content or set(range(len(wordplay)))
        return Evidence(answer, wordplay, deciding, fitter, spoken), None
    pun_words, plain_words = _differences(wordplay, original)
    return (
        Evidence(answer, wordplay, pun_words, fitter, spoken),
        Evidence(answer, original, plain_words, fitter, spoken),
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
