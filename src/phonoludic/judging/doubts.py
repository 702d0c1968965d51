"""When words that pass for the wordplay's may be meant as something else."""

import re

from rapidfuzz.distance import OSA

from phonoludic.g2p.lookup import EVERYDAY
from phonoludic.g2p.tokens import Joint
from phonoludic.judging.evidence import Evidence
from phonoludic.judging.fit import Link
from phonoludic.judging.leniency import AGREEMENT, HEARD_ALIKE, RESPACED, SAME, SLIP, amount
from phonoludic.judging.likeness import agree
from phonoludic.judging.phrases import Script, with_guesses
from phonoludic.judging.slips import Slip, homophones, neighbours, slip_between
from phonoludic.judging.words import TypedWord, form_of, letters_of, meaningful
from phonoludic.lexicon.entry import NAMES, Tier
from phonoludic.phonology.comparison import undoubled
from phonoludic.text.typed import accents_agree, fold


def homophone_links(pun: Evidence) -> list[Link]:
    """Return the links that have other real words with the right sound, when any may be the pun."""
    links = [] if pun.spoken else pun.inside + pun.outside
    # A small word may be the pun too, if a meaningful one is typed for it: thon, for ton.
    links = [k for k in links if k in pun.inside or not all(w.is_filler for w in pun.typed(k))]
    return [link for link in links if is_other_word(pun, link, strict=True)]


def doubtful_links(pun: Evidence, answer: Script, wordplay: Script) -> list[Link]:
    """Return the differences from the wordplay that may be an original that wasn't given."""
    if pun.spoken:
        return []
    differing = [k for k in pun.inside + pun.outside if k.likeness not in (SAME, AGREEMENT)]
    if not all(w.is_first_name for k in differing for w in pun.expected(k)) and _is_a_name(pun):
        return differing
    return [link for link in pun.inside if _may_be_meant(pun, link, answer, wordplay)]


def may_hide_another(pun: Evidence) -> bool:
    """Tell whether an answer may be the true original, though a likely one has been found."""
    for link in pun.inside:
        is_common = any(word.is_common and not word.is_first_name for word in pun.typed(link))
        if len(meaningful(pun.expected(link))) > 1 or (is_common and is_other_word(pun, link)):
            return True
    return _is_a_name(pun)


def _may_be_meant(pun: Evidence, link: Link, answer: Script, wordplay: Script) -> bool:
    """An original is often a name, the same sounds cut otherwise, or a word a letter away."""
    if link.likeness is RESPACED:  # an answer with no space at all is only typed in haste
        is_glued = any(word.joint is Joint.SPACE for word in pun.expected(link)[1:])
        return is_glued and " " in answer.text
    if link.likeness is AGREEMENT:  # one that is heard makes another word: fraîche, for frais
        return set(pun.typed(link)[0].rough_forms).isdisjoint(pun.expected(link)[0].rough_forms)
    # A capital that the wordplay lacks marks a name.
    place = link.answer.start
    has_a_capital = place > pun.span.start + 1 and answer.quoted([place]).istitle()
    return link.likeness in (*HEARD_ALIKE, SLIP) and (
        _is_recut(pun, link)
        or (has_a_capital and wordplay.quoted(link.phrase).islower() and not answer.text.istitle())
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
            _is_grammar(one, other, strict) or agree(one, other) or _is_variant(one, other)
            for one, other in zip(typed, expected, strict=True)
        )
    )


def _is_grammar(typed: TypedWord, expected: TypedWord, strict: bool) -> bool:
    """Tell whether a small word is only a mistake of grammar: et for est, but not ton for thon."""
    return typed.is_small and (not strict or expected.is_small or expected.is_filler)


def _is_variant(typed: TypedWord, expected: TypedWord) -> bool:
    """Tell whether a homophone is only another spelling (Sara, Sarah), or too rare to mean."""
    if expected.is_first_name:
        is_rare = all(entry.frequency < amount("familiar-uses") for entry in typed.entries)
        return typed.is_first_name or is_rare
    if len(typed.letters) < amount("shortest-guess"):  # po and bo are by ear, but not or
        return not any(e.frequency >= EVERYDAY for e in typed.entries if e.spelling[1:].islower())
    stem = typed.letters.rstrip("es")
    if len(stem) >= amount("long-stem") and stem == expected.letters.rstrip("es"):
        return True
    uses = max((entry.familiarity for entry in typed.entries), default=0)
    is_near = OSA.distance(typed.letters, expected.letters) <= 1
    return is_near and uses < amount("homophone-uses") and not typed.is_name


def _is_a_name(pun: Evidence) -> bool:
    """Tell whether the answer is a known name or a set phrase, cut as it is: Pac-Man."""
    whole = pun.answer[pun.span.start : pun.span.stop]
    return any(
        (entry.kind in NAMES or not entry.spelling.isalpha())
        and [*map(fold, re.split("[ '-]", entry.spelling))] == [word.letters for word in words]
        for words in (whole, whole[whole[0].is_article :])
        if len(words) > 1
        for entry in words[0].store.spelled(letters_of(words), Tier.ALL)
    )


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
    """Tell whether a misspelling is as likely meant for another word: bovarie, for Bavarie."""
    typed, expected, slip = pun.typed(link)[0], pun.expected(link)[0], pun.slip(link)
    letters, is_slip = typed.letters, link.likeness is SLIP
    if is_slip and OSA.distance(*map(letters_of, (pun.typed(link), pun.expected(link)))) > 1:
        return True
    if slip is Slip.JUMBLED or (not is_slip and (typed.entries or len(link.answer) > 1)):
        return False
    if is_slip and not expected.entries:  # a coined word is often a letter from its original
        return True
    rivals = {fold(entry.spelling): entry for entry in neighbours(letters, typed.store)}
    if not is_slip:  # what sounds right gives way only to its very letters: pomes, for paumes
        rivals = {near: e for near, e in rivals.items() if undoubled(near) == undoubled(letters)}
    else:  # a likely slip gives way only to its letters or its sound, and any other to any word
        if slip < Slip.ADDED:
            rivals = {k: e for k, e in rivals.items() if slip_between(letters, k) is Slip.JUMBLED}
        heard = homophones(form_of(with_guesses([(typed,)], typed.store)[0]), typed.store)
        rivals |= {fold(entry.spelling): entry for entry in heard}
    return any(k != expected.letters and e.lemma not in expected.lemmas for k, e in rivals.items())
