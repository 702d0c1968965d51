"""Names in running text: those of several words, and those that only a capital tells from a word.

A name is looked for only around its anchor, which the index lists: its rarest word.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise, repeat
from math import inf

from phonoludic.g2p.phrase.spans import spans_around
from phonoludic.g2p.pronouncer import ReadAs, Readings, pronouncer_for
from phonoludic.g2p.tokens import Token
from phonoludic.lexicon.entry import Draft, Entry, Source, Tier, finished
from phonoludic.lexicon.store import Store
from phonoludic.phonology.alignment import align, align_with_cost
from phonoludic.phonology.comparison import loosely
from phonoludic.phonology.phonemes import OPEN_SOUNDS
from phonoludic.text.typed import accents_agree, fold

_OPENERS = frozenset('.!?…:«"“—–\n')  # after these, any word may have a capital
_HEADLINE_REACH = 4  # words on each side
LONGEST_SMALL_WORD = 3  # letters; a headline may leave these in lower case: de, les
_NAMES_KEPT = 2_000


def name_readings(
    text: str, tokens: Sequence[Token], store: Store, read_as: ReadAs
) -> dict[int, Readings]:
    """Return the readings of the tokens that are in a name, by their places."""
    anchors = store.index.dictionary.anchors
    spans = []
    for at, token in enumerate(tokens):
        if token.text in anchors:
            names = anchors[token.text].replace("|", fold(token.text)).split()
            around = spans_around(tokens, range(at, at + 1), store)
            spans += [span for span, letters in around if letters in names]
    found: dict[int, Readings] = {}
    for span in sorted(spans, key=len):  # the longest name has the last word
        if len(span) > 1:
            shared = _shared(tuple([tokens[at].text for at in span]), store, read_as)
            found |= {at: own for at, own in zip(span, shared, strict=False) if not tokens[at].form}
        elif read_as is ReadAs.TEXT:
            at = span.start
            (own,) = pronouncer_for(store, read_as).readings([tokens[at].text])
            if own[0].spelling.islower() and _capital_marks_a_name(text, tokens, at, store):
                found[at] = tuple(
                    sorted(own, key=lambda e: (e.source != Source.USER, e.spelling.islower()))
                )
    return found


@lru_cache(maxsize=_NAMES_KEPT)
def _shared(words: tuple[str, ...], store: Store, read_as: ReadAs) -> tuple[Readings, ...]:
    """Return each word's readings with its share of a name's first, if the words spell a name."""
    typed = " ".join(words)
    for name in store.spelled(typed, Tier.DICTIONARY):
        if " " in name.spelling and accents_agree(typed, name.spelling):
            readings = [pronouncer_for(store, read_as).known(word) or () for word in words]
            shares = _shares(words, readings, name)
            if all(shares):
                following = [*shares[1:], ""]
                return tuple(map(_with_share, words, shares, following, repeat(name), readings))
    return ()


def _shares(words: Sequence[str], readings: Sequence[Readings], name: Entry) -> list[str]:
    """Cut a name's form where its words end."""
    ends = list(accumulate(len(fold(word)) for word in words))
    shares, at, read = [""] * len(words), 0, 0
    for letters, sounds in align(name.spelling, name.form):
        size = len(fold(letters))
        at += size > 0 and read >= ends[at]
        shares[at] += sounds
        read += size

    def is_known(place: int, share: str) -> bool:
        return any(loosely(entry.form) == loosely(share) for entry in readings[place])

    def oddness(place: int, share: str) -> float:
        if not share:
            return inf
        return 0 if is_known(place, share) else align_with_cost(words[place], share)[1]

    # Foreign letters line up badly, so a sound may be on the wrong side of a cut (Kylian Mbappé),
    # or belong to both (Times Square).
    for first, second in pairwise(range(len(words))):
        left, right = shares[first], shares[second]
        if not (is_known(first, left) and is_known(second, right)):
            cuts = [(left, right), (left[:-1], left[-1:] + right), (left + right[:1], right[1:])]
            if words[first][-1].lower() == words[second][0].lower():
                cuts.append((left, left[-1:] + right))
            costs = [oddness(first, one) + oddness(second, other) for one, other in cuts]
            shares[first], shares[second] = cuts[costs.index(min(costs))]
    return shares


def _with_share(word: str, share: str, following: str, name: Entry, own: Readings) -> Readings:
    """A reading that the word has is kept if it fits, since it has its grammar and its liaison."""
    if own and own[0].source == Source.USER:
        return own
    sounds = loosely(share)

    def fits(entry: Entry) -> bool:
        is_linked = following[:1] in OPEN_SOUNDS and sounds[:-1] == loosely(entry.form)
        return sounds in map(loosely, entry.liaison_forms if is_linked else [entry.form])

    first = next(filter(fits, own), None) or finished(
        Draft(word, share, name.source, kind=name.kind, grammar=name.grammar)
    )
    # Readings in the same case would be rivals, and grammar might choose one: in fine, Grand Est.
    return first, *(e for e in own if e.spelling.islower() != first.spelling.islower())


def _capital_marks_a_name(text: str, tokens: Sequence[Token], at: int, store: Store) -> bool:
    """It says nothing at the start of a sentence, or in a headline: Le Job De Ma Vie."""

    def opens(place: int) -> bool:
        return not place or not _OPENERS.isdisjoint(
            text[tokens[place - 1].end : tokens[place].start]
        )

    def is_only_a_word(word: str) -> bool:
        readings = pronouncer_for(store, ReadAs.TEXT).known(word)
        return bool(readings and all(entry.spelling.islower() for entry in readings))

    if opens(at):
        return False
    near = range(max(0, at - _HEADLINE_REACH), min(len(tokens), at + _HEADLINE_REACH + 1))
    words = [tokens[place].text for place in near if not opens(place)]
    if any(word.islower() and len(word) > LONGEST_SMALL_WORD for word in words):
        return True
    return not any(word.istitle() and is_only_a_word(word) for word in words)
