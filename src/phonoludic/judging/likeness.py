"""The likeness of a stretch of the answer to one of a phrase (by ear, a slip...), and its cost."""

from rapidfuzz.distance import OSA, Indel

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
from phonoludic.judging.slips import Slip, slip_between
from phonoludic.judging.stretch import Stretch, may_sound_alike
from phonoludic.judging.words import TypedWord

_SLIPS = amount("slips")


def compare(typed: Stretch, expected: Stretch) -> tuple[Likeness, float] | None:
    """Return how two stretches are alike, and the cost. None if longer ones have no likeness."""
    is_single = len(typed.words) == len(expected.words) == 1
    may_be_heard = may_sound_alike(typed, expected)
    edits = OSA.distance(typed.letters, expected.letters)
    if not is_single and (
        not (may_be_heard or edits <= _SLIPS)
        # A word that both end with is linked apart, which keeps each link short.
        or typed.words[-1].letters == expected.words[-1].letters
    ):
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
    if longer == expected.letters and expected.text in expected.lemmas:
        return False  # its last letter marks no plural: chas
    # Its accent may have been left out: males, for mâles.
    lemmas = {typed.text, *(entry.lemma for entry in typed.entries)}
    return not typed.is_familiar or not lemmas.isdisjoint(expected.lemmas)


def _by_sound(typed: Stretch, expected: Stretch) -> Likeness | None:
    if typed.sounds and not typed.sounds.isdisjoint(expected.written_sounds):
        return BY_EAR
    # First names are spelled in many ways, some of which are words: edit, for Édith.
    # A coined word has no sure sound.
    is_loose = all(word.is_first_name for word in expected.words) or not expected.sounds
    changed = _changed(typed, expected)
    if not is_loose and all(word.is_common and not word.is_only_a_name for word in changed):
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
    """Tell a word that fingers or a spelling checker made from one that was meant."""
    if typed.is_slight and expected.is_slight:
        return NEAR_WORD
    if expected.is_small or (typed.is_number and expected.is_number):
        return RIVAL_WORD
    slip = slip_between(typed.letters, expected.letters)
    if not typed.is_common:
        return SLIP if slip is Slip.JUMBLED else NEAR_WORD
    # A first letter is seldom missed, even for the next key: mère, for père.
    is_meant = slip is Slip.NEXT_KEY and typed.letters[0] != expected.letters[0]
    return RIVAL_WORD if is_meant or slip is Slip.OTHER else NEAR_WORD


def _changed(typed: Stretch, expected: Stretch) -> list[TypedWord]:
    spelled_right = {word.letters for word in expected.words}
    return [word for word in typed.words if word.letters not in spelled_right]


def _cost(likeness: Likeness, typed: Stretch, expected: Stretch, edits: int) -> float:
    cost = likeness.cost + amount("each-edit") * edits
    if likeness is ROUGHLY_BY_EAR and typed.naive_form != expected.naive_form:
        cost += amount("other-naive-form")
    if len(typed.words) != len(expected.words):
        cost += amount("recut")
    if likeness is SLIP:
        cost += amount("each-further-slip") * (edits - 1)
    return cost + amount("each-typed-word") * len(typed.words)
