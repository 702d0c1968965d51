"""What an answer has for each word of the wordplay."""

from collections.abc import Iterable
from itertools import chain, groupby

from phonoludic.judging.evidence import Evidence
from phonoludic.judging.phrases import Script
from phonoludic.judging.result import Part

Ties = dict[int, tuple[Iterable[int], bool]]  # by a word's place: the answer's, and if they pass


def ties_of(pun: Evidence, *, is_in_doubt: bool) -> Ties:
    """Tie each word to its link. In doubt, a deciding word passes only if it is typed as it is."""
    ties: Ties = {}
    for link in pun.links:
        if link.answer and link.phrase:
            found = pun.has(link)
            if found and is_in_doubt and link in pun.inside:
                found = [w.text for w in pun.typed(link)] == [w.text for w in pun.expected(link)]
            ties |= dict.fromkeys(link.phrase, (link.answer, found))
    return ties


def parts_of(wordplay: Script, answer: Script, ties: Ties) -> tuple[Part, ...]:
    """Return a part for each word as it is written, so a numeral is one."""
    parts = []
    for (start, end), places in groupby(range(len(wordplay.words)), wordplay.spans.__getitem__):
        tied, found = zip(*[ties.get(place, ((), False)) for place in places], strict=True)
        parts.append(Part(wordplay.text[start:end], answer.quoted({*chain(*tied)}), all(found)))
    return tuple(parts)
