"""Deciding between the wordplay, its original and anything else."""

from rapidfuzz.distance import OSA

from phonoludic.judging.doubts import is_other_word, may_be_the_original
from phonoludic.judging.evidence import Evidence
from phonoludic.judging.fit import Link
from phonoludic.judging.leniency import (
    AGREEMENT,
    BY_EAR,
    HEARD_ALIKE,
    OTHER,
    ROUGHLY_BY_EAR,
    SAME,
    SLIP,
    SPELLED_ALIKE,
    amount,
)
from phonoludic.judging.result import Reason
from phonoludic.judging.talk import Talk, offers
from phonoludic.judging.words import Phrase
from phonoludic.text.typed import accents_agree

Decision = tuple[Reason, str]  # with the words of the answer that decided
_EVEN_COSTS = amount("even-costs")
_SPELLING_COST = amount("spelling-cost")


def against_original(
    pun: Evidence, plain: Evidence, questions: set[int], *, spoken: bool
) -> Decision:
    """Decide in the stretch where the wordplay and its original differ."""
    has_pun = pun.is_there
    if has_pun and plain.is_there and _apart(pun, plain):
        return Reason.BOTH, pun.quoted(pun.inside)
    if has_pun and plain.is_there and not (spoken and _is_heard_as_well(pun, plain)):
        lead = plain.cost - pun.cost
        if abs(lead) < _EVEN_COSTS:
            lead = _written_lead(pun, plain)
        if not lead or (lead < 0 and _is_spelled_for(pun, plain)):
            return Reason.EVEN, pun.quoted(pun.inside)
        has_pun = lead > 0
        nearer = pun if has_pun else plain
        if _sounds_the_same(pun, plain) and any(
            is_other_word(nearer, link) for link in nearer.inside
        ):
            return Reason.HOMOPHONE, pun.quoted(pun.inside)
    if has_pun:
        if not spoken and _is_mixed(pun, plain):
            return Reason.PARTIAL, pun.quoted(pun.inside)
        return _accepted(pun, plain.deciding_words, questions)
    if plain.is_there:
        if not spoken and _is_mixed(plain, pun):
            return Reason.PARTIAL, pun.quoted(pun.found)
        if offers(plain, pun.deciding_words):
            return Reason.BOTH, plain.quoted(plain.inside)
        return Reason.ORIGINAL, plain.quoted(plain.inside)
    from_original = {position for link in plain.found for position in link.answer}
    strangers = [link for link in pun.replaced if not from_original.issuperset(link.answer)]
    has_some = any(not word.is_small for link in pun.found for word in pun.expected(link))
    if has_some and not strangers and from_original.issuperset(pun.extra):
        return Reason.PARTIAL, pun.quoted(pun.found)
    return _refused(pun, strangers or pun.replaced)


def without_original(pun: Evidence, questions: set[int], *, spoken: bool) -> Decision:
    """Decide when any content word may be the pun."""
    extra = {pun.answer[position].letters for position in pun.extra}
    is_reordered = extra <= {word.letters for word in pun.phrase}
    if pun.replaced or not pun.found or (pun.missing and not is_reordered):
        return _refused(pun, pun.replaced)
    if pun.missing:
        return Reason.PARTIAL, pun.quoted(pun.found)
    if spoken:
        return _accepted(pun, (), questions)
    if others := [link for link in pun.inside if is_other_word(pun, link, strict=True)]:
        return Reason.HOMOPHONE, pun.quoted(others)
    doubtful = [link for link in pun.inside if may_be_the_original(pun, link)]
    return (Reason.DOUBTFUL, pun.quoted(doubtful)) if doubtful else _accepted(pun, (), questions)


def _apart(pun: Evidence, plain: Evidence) -> bool:
    """Tell whether the two are found in different words of the answer."""
    places = [
        {position for link in side.inside for position in link.answer} for side in (pun, plain)
    ]
    ours, theirs = ({pun.answer[position].text for position in side} for side in places)
    is_repeat = ours == theirs
    is_talk = all(pun.answer[position].is_filler for position in places[1])
    has_both = places[0].isdisjoint(places[1]) and bool(pun.extra and plain.extra)
    return has_both and not is_repeat and not is_talk


def _is_heard_as_well(pun: Evidence, plain: Evidence) -> bool:
    """Tell whether a transcript that fits both fits the wordplay as well, but for its spelling."""
    ours, theirs = (
        any(link.likeness is ROUGHLY_BY_EAR for link in side.inside) for side in (pun, plain)
    )
    return ours <= theirs and pun.cost <= plain.cost + _SPELLING_COST


def _is_spelled_for(pun: Evidence, plain: Evidence) -> bool:
    """Tell whether an answer is the original only by ear, while its letters are the wordplay's."""

    def edits(side: Evidence) -> int:
        return sum(
            OSA.distance(*("".join(word.letters for word in words) for words in pair))
            for link in side.inside
            if link.likeness is not AGREEMENT
            for pair in [(side.typed(link), side.expected(link))]
        )

    return (
        any(link.likeness in HEARD_ALIKE for link in plain.inside)
        and all(link.likeness is not SLIP for link in pun.inside)
        and all(len(link.answer) == len(link.phrase) for link in pun.inside)
        and edits(pun) < edits(plain)
    )


def _sounds_the_same(pun: Evidence, plain: Evidence) -> bool:
    """Tell whether the answer is by ear for both, and is cut into words like both."""
    return all(
        any(link.likeness in HEARD_ALIKE for link in side.inside)
        and all(len(link.answer) == len(link.phrase) for link in side.inside)
        for side in (pun, plain)
    )


def _written_lead(pun: Evidence, plain: Evidence) -> int:
    """Where the letters are even, let accents and punctuation decide: above 0 for the wordplay."""

    def marks(side: Evidence) -> tuple[int, int, int]:
        pairs = [
            pair
            for link in side.inside
            for pair in zip(side.typed(link), side.expected(link), strict=False)
        ]
        return (
            sum(typed.text == expected.text for typed, expected in pairs) - len(pairs),
            sum(accents_agree(typed.text, expected.text) for typed, expected in pairs) - len(pairs),
            sum(typed.joint is expected.joint for typed, expected in pairs) - len(pairs),
        )

    ours, theirs = marks(pun), marks(plain)
    return (ours > theirs) - (ours < theirs)


def _is_mixed(side: Evidence, other: Evidence) -> bool:
    """Tell whether, of several puns, one that only spelling shows is spelled the other's way."""
    spelled = {link.answer for link in other.found if link.likeness is SAME}
    return not other.is_there and any(
        link.answer in spelled and link.likeness is BY_EAR
        for link in side.inside
        if not side.typed(link)[0].is_small
    )


def _accepted(pun: Evidence, rivals: Phrase, questions: set[int]) -> Decision:
    stretch = pun.quoted(pun.inside)
    if any(not link.phrase or link.likeness is OTHER for link in pun.links):
        talk = Talk(pun, questions)
        if offers(pun, rivals) or talk.has_second_guess:
            return Reason.BOTH, stretch
        if talk.denies:
            return Reason.DENIED, stretch
        if talk.alters_the_phrase:
            return Reason.PARTIAL, stretch
    if not pun.has_the_rest:
        return Reason.PARTIAL, stretch
    worst = max(pun.inside, key=lambda link: link.likeness.cost)
    if worst.likeness in HEARD_ALIKE:
        return Reason.BY_EAR, pun.quoted([worst])
    if worst.likeness not in SPELLED_ALIKE:
        return Reason.SLIP, pun.quoted([worst])
    return Reason.EXACT, stretch


def _refused(pun: Evidence, culprits: list[Link]) -> Decision:
    related = any(link.likeness.forgiven_outside for link in pun.links)
    if culprits and related:
        return Reason.OTHER_WORD, pun.quoted(culprits)
    return Reason.UNRELATED, ""
