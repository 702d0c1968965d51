"""When words that pass for the wordplay's may be meant as something else."""

from rapidfuzz.distance import OSA

from phonoludic.g2p.tokens import Joint
from phonoludic.judging.evidence import Evidence
from phonoludic.judging.fit import Link
from phonoludic.judging.leniency import (
    BY_EAR,
    HEARD_ALIKE,
    RESPACED,
    SAME,
    SLIP,
    amount,
)
from phonoludic.judging.likeness import agree
from phonoludic.judging.words import TypedWord
from phonoludic.phonology.comparison import undoubled
from phonoludic.text.typed import accents_agree, fold


def may_be_the_original(pun: Evidence, link: Link) -> bool:
    """Tell whether a misspelling may be an original that wasn't given.

    That is often a name, the same sounds cut into other words, or a word a letter away.
    """
    return link.likeness in (*HEARD_ALIKE, SLIP) and (
        _is_recut(pun, link)
        or (link.likeness is not BY_EAR and _has_another_name(pun, link))
        or _may_be_another(pun, link)
    )


def is_other_word(side: Evidence, link: Link, *, strict: bool = False) -> bool:
    """Tell whether a link with the right sound is made of other real words: mer for mère."""
    typed, expected = side.typed(link), side.expected(link)
    if not all(word.is_familiar or (strict and word.is_name) for word in typed):
        return False
    if link.likeness is SAME:
        return not accents_agree(typed[0].text, expected[0].text) and typed[0].lemmas.isdisjoint(
            expected[0].lemmas
        )
    if link.likeness is RESPACED:
        return strict and all(word.joint is not Joint.HYPHEN for word in typed[1:] + expected[1:])
    return link.likeness in HEARD_ALIKE and (
        len(typed) != len(expected)
        or not all(
            one.is_small or agree(one, other) or _is_variant(one, other)
            for one, other in zip(typed, expected, strict=True)
        )
    )


def _is_variant(typed: TypedWord, expected: TypedWord) -> bool:
    """Tell whether a homophone is only another spelling (Sara, Sarah), or too rare to mean."""
    if expected.is_first_name:
        is_rare = all(entry.frequency < amount("familiar-uses") for entry in typed.entries)
        return typed.is_first_name or is_rare
    uses = max((entry.familiarity for entry in typed.entries), default=0)
    is_near = OSA.distance(typed.letters, expected.letters) <= 1
    return is_near and uses < amount("homophone-uses") and not typed.is_name


def _has_another_name(pun: Evidence, link: Link) -> bool:
    is_variant = link.likeness in HEARD_ALIKE and all(w.is_first_name for w in pun.expected(link))
    return not is_variant and any(word.is_name for word in pun.typed(link))


def _is_recut(pun: Evidence, link: Link) -> bool:
    """Tell whether a link cuts its sounds into other words. A lost apostrophe doesn't: labit."""
    typed, expected = pun.typed(link), pun.expected(link)
    if len(typed) == len(expected):
        return len(typed) > 1 and any(
            set(one.rough_forms).isdisjoint(other.rough_forms)
            for one, other in zip(typed, expected, strict=True)
        )
    unelided = sum(word.joint is not Joint.ELISION for word in expected[1:]) + 1
    return len(typed) != unelided


def _may_be_another(pun: Evidence, link: Link) -> bool:
    """Tell whether a misspelling is as near to another well-known word: bastile, for pastille."""
    typed, expected = pun.typed(link)[0], pun.expected(link)[0]
    # With two letters swapped, or one doubled or not, it has the word's letters and no others.
    is_swap = sorted(typed.letters) == sorted(expected.letters)
    plain = undoubled(typed.letters)
    if is_swap or plain == undoubled(expected.letters):
        return False
    is_slip = link.likeness is SLIP
    if not is_slip and (typed.entries or len(link.answer) > 1):
        return False
    # What sounds right gives way only to a word whose very letters it has: pomes, for paumes.
    return any(
        fold(entry.spelling) != expected.letters
        and entry.lemma not in expected.lemmas
        and (is_slip or undoubled(fold(entry.spelling)) == plain)
        for entry in typed.neighbours
    )
