"""When an answer fits both the wordplay and its original, which is meant?"""

from phonoludic.judging.doubts import is_other_word
from phonoludic.judging.evidence import Evidence
from phonoludic.judging.leniency import BY_EAR, HEARD_ALIKE, ROUGHLY_BY_EAR, SAME, SLIP, amount
from phonoludic.judging.slips import Slip
from phonoludic.judging.words import letters_of, meaningful
from phonoludic.text.typed import accents_agree


def nearer(pun: Evidence, plain: Evidence) -> Evidence | None:
    """Return the side that is meant, or None in doubt. The original needs evidence of its own."""
    if pun.spoken and _is_heard_as_well(pun, plain):
        return pun
    lead = plain.cost - pun.cost
    if abs(lead) < amount("even-by-ear" if is_misspelled_for_both(pun, plain) else "even-costs"):
        lead = _written_lead(pun, plain)
    if lead > 0:
        is_recut = plain.is_cut_alike and not pun.is_cut_alike
        return plain if is_recut and _has_words_by_ear(pun) and _has_words_by_ear(plain) else pun
    if lead and pun.is_cut_alike and not plain.is_cut_alike:
        # The breaks speak for the wordplay, unless the very letters speak for the original.
        is_heard = _has_words_by_ear(plain) and all(k.likeness is not SLIP for k in pun.inside)
        return pun if is_heard else None
    # So do the wordplay's own letters, against an original that is only heard: pome, for pomme.
    has_its_letters = pun.is_cut_alike and {*map(pun.slip, pun.inside)} == {Slip.JUMBLED}
    # An unlikely slip from the original is no evidence of it: abdominable, for abdominal.
    is_unlikely = any(k.likeness is SLIP and plain.slip(k) >= Slip.ADDED for k in plain.inside)
    is_in_doubt = not lead or is_unlikely or (has_its_letters and _has_words_by_ear(plain))
    return None if is_in_doubt else plain


def are_apart(pun: Evidence, plain: Evidence) -> bool:
    """Tell whether the two are found in different words of the answer."""
    ours, theirs = ({pun.answer[place].text for place in side.places} for side in (pun, plain))
    is_talk = all(pun.answer[place].is_filler for place in plain.places)
    has_both = pun.places.isdisjoint(plain.places) and bool(pun.extra and plain.extra)
    return has_both and ours != theirs and not is_talk


def is_third_spelling(meant: Evidence, pun: Evidence, plain: Evidence) -> bool:
    """Tell whether an answer is another real word with the sound of both: maire, mère, mer."""
    is_real = not pun.spoken and any(is_other_word(meant, link) for link in meant.inside)
    return is_real and is_misspelled_for_both(pun, plain)


def is_mixed(side: Evidence, other: Evidence) -> bool:
    """Tell whether, of several puns, one that only spelling shows is spelled the other's way."""
    spelled = {link.answer for link in other.found if link.likeness is SAME}
    return not (side.spoken or other.is_there) and any(
        link.answer in spelled and link.likeness is BY_EAR
        for link in side.inside
        if not side.typed(link)[0].is_small
    )


def spells_a_pun_word(pun: Evidence, plain: Evidence) -> bool:
    """Tell whether a slip from the original holds a long word of the wordplay: potimarrant."""
    loose = (link for link in plain.inside if link.likeness is SLIP)
    typed = letters_of(tuple(word for link in loose for word in plain.typed(link)))
    own = letters_of(plain.deciding_words)
    words = (word.letters for word in meaningful(pun.deciding_words))
    return any(len(w) >= amount("shortest-telltale") and w in typed and w not in own for w in words)


def _has_words_by_ear(side: Evidence) -> bool:
    return any(link.likeness in HEARD_ALIKE for link in side.inside)


def is_misspelled_for_both(pun: Evidence, plain: Evidence) -> bool:
    """Tell whether the two sound the same, and the answer has the letters of neither: fare."""
    is_misspelled = all(side.is_cut_alike and _has_words_by_ear(side) for side in (pun, plain))
    return is_misspelled and not pun.deciding_sounds.isdisjoint(plain.deciding_sounds)


def _is_heard_as_well(pun: Evidence, plain: Evidence) -> bool:
    """Tell whether a transcript that fits both fits the wordplay as well, but for its spelling."""
    ours, theirs = (
        any(link.likeness is ROUGHLY_BY_EAR for link in side.inside) for side in (pun, plain)
    )
    return ours <= theirs and pun.cost <= plain.cost + amount("spelling-cost")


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
