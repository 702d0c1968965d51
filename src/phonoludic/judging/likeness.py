"""The likeness of a stretch of the answer to one of a phrase (by ear, a slip...), and its cost."""

from rapidfuzz.distance import OSA, Indel, LCSseq

from phonoludic.judging.leniency import (
    AGREEMENT,
    BY_EAR,
    NEAR_WORD,
    OTHER,
    RESPACED,
    RIVAL_WORD,
    ROUGHLY_BY_EAR,
    SAME,
    SLIP,
    Likeness,
    amount,
)
from phonoludic.judging.roles import PLURAL_MARKS
from phonoludic.judging.stretch import Stretch, may_sound_alike
from phonoludic.judging.words import TypedWord


def compare(typed: Stretch, expected: Stretch) -> tuple[Likeness, float] | None:
    """Return how two stretches are alike, and the cost. None if longer ones have no likeness."""
    is_single = len(typed.words) == len(expected.words) == 1
    edits = OSA.distance(typed.letters, expected.letters)
    may_be_heard = may_sound_alike(typed, expected)
    is_near = may_be_heard or edits <= amount("slips")
    if not (is_single or (is_near and _are_comparable(typed, expected))):
        return None
    if not edits:
        likeness = SAME if is_single else RESPACED
        return likeness, likeness.cost
    if is_single and agree(typed.words[0], expected.words[0]):
        found: Likeness | None = AGREEMENT
    else:
        heard = _by_sound(typed, expected) if may_be_heard else None
        found = heard or _by_letters(typed, expected, edits, is_single)
    if found:
        return found, _cost(found, typed, expected, edits)
    if not is_single:
        return None
    shared = Indel.normalized_similarity(typed.letters, expected.letters)
    return OTHER, OTHER.cost - amount("shared-letters-refund") * shared


def agree(typed: TypedWord, expected: TypedWord) -> bool:
    """Tell whether two words are forms of one lemma."""
    if not typed.lemmas.isdisjoint(expected.lemmas):
        return True
    shorter, longer = sorted((typed.letters, expected.letters), key=len)
    is_plural = longer.startswith(shorter) and longer[len(shorter) :] in PLURAL_MARKS
    if not is_plural or len(shorter) < amount("shortest-singular"):
        return False
    # Its accent may have been left out: males, for mâles.
    lemmas = {typed.text, *(entry.lemma for entry in typed.entries)}
    return not typed.is_familiar or not lemmas.isdisjoint(expected.lemmas)


def _are_comparable(typed: Stretch, expected: Stretch) -> bool:
    shorter, longer = sorted((len(typed.letters), len(expected.letters)))
    if longer - shorter > amount("length-gap") + amount("length-gap-share") * shorter:
        return False
    # A word that both start or end with is linked apart, which keeps each link short.
    return (
        typed.words[0].letters != expected.words[0].letters
        and typed.words[-1].letters != expected.words[-1].letters
    )


def _by_sound(typed: Stretch, expected: Stretch) -> Likeness | None:
    if typed.sounds and not typed.sounds.isdisjoint(expected.written_sounds):
        return BY_EAR
    # First names are spelled in many ways, some of which are words: edit, for Édith.
    is_first_name = all(word.is_first_name for word in expected.words)
    changed = _changed(typed, expected)
    if not is_first_name and all(word.is_common and not word.is_only_a_name for word in changed):
        return None
    return None if typed.rough_sounds.isdisjoint(expected.rough_sounds) else ROUGHLY_BY_EAR


def _by_letters(typed: Stretch, expected: Stretch, edits: int, is_single: bool) -> Likeness | None:
    shorter = min(len(typed.letters), len(expected.letters))
    is_long_word = is_single and shorter >= amount("long-word")
    if edits > amount("slips-in-long-word" if is_long_word else "slips"):
        return None
    if all(word.is_familiar for word in _changed(typed, expected)):
        return _real_word(typed.words[0], expected.words[0]) if is_single else None
    return SLIP if is_single or len(expected.letters) >= amount("shortest-recut-slip") else None


def _real_word(typed: TypedWord, expected: TypedWord) -> Likeness:
    """Tell a word that fingers made, by losing or swapping a letter, from one that was meant."""
    if typed.is_slight and expected.is_slight:
        return NEAR_WORD
    if expected.is_small or (typed.is_number and expected.is_number):
        return RIVAL_WORD
    is_shortened = LCSseq.similarity(typed.letters, expected.letters) == len(typed.letters)
    is_slip = is_shortened or sorted(typed.letters) == sorted(expected.letters)
    return RIVAL_WORD if typed.is_common and not is_slip else NEAR_WORD


def _changed(typed: Stretch, expected: Stretch) -> list[TypedWord]:
    spelled_right = {word.letters for word in expected.words}
    return [word for word in typed.words if word.letters not in spelled_right]


def _cost(likeness: Likeness, typed: Stretch, expected: Stretch, edits: int) -> float:
    cost = likeness.cost + amount("each-edit") * edits
    if len(typed.words) != len(expected.words):
        cost += amount("recut")
    if likeness is SLIP:
        cost += amount("each-further-slip") * (edits - 1)
    return cost + amount("each-typed-word") * len(typed.words)
