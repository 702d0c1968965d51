"""The manual's table of verdicts: one function for each thing that an answer may have."""

from phonoludic.judging.asides import asides_of
from phonoludic.judging.doubts import doubtful_links, homophone_links
from phonoludic.judging.evidence import Evidence
from phonoludic.judging.fit import Link
from phonoludic.judging.leniency import HEARD_ALIKE, NEAR_WORD, SAME, SPELLED_ALIKE
from phonoludic.judging.phrases import Script
from phonoludic.judging.result import Reason
from phonoludic.judging.rivalry import (
    are_apart,
    is_misspelled_for_both,
    is_mixed,
    is_third_spelling,
    nearer,
    spells_a_pun_word,
)

Decision = tuple[Reason, list[Link]]  # with the links that decided


def decide(pun: Evidence, plain: Evidence | None, answer: Script, wordplay: Script) -> Decision:
    """Return the first reason that holds. `plain` is the evidence for the original, if given."""
    if plain and plain.is_there:
        return (_with_both if pun.is_there else _with_the_original)(pun, plain, answer)
    if not pun.is_there:
        return _with_neither(pun, plain)
    if not plain and (links := homophone_links(pun)):
        return Reason.HOMOPHONE, links
    if not plain and (links := doubtful_links(pun, answer, wordplay)):
        return Reason.DOUBTFUL, links
    return _with_the_wordplay(pun, plain, answer)


def _with_both(pun: Evidence, plain: Evidence, answer: Script) -> Decision:
    if are_apart(pun, plain):
        asides = asides_of(pun, plain, answer)
        is_set_aside = asides and asides.negated.issuperset(plain.places)
        return _with_the_wordplay(pun, plain, answer) if is_set_aside else (Reason.BOTH, pun.inside)
    meant = nearer(pun, plain)
    if not meant:
        return Reason.HOMOPHONE if is_misspelled_for_both(pun, plain) else Reason.EVEN, pun.inside
    if is_third_spelling(meant, pun, plain):
        return Reason.HOMOPHONE, pun.inside
    return (_with_the_wordplay if meant is pun else _with_the_original)(pun, plain, answer)


def _with_the_wordplay(pun: Evidence, plain: Evidence | None, answer: Script) -> Decision:
    asides = asides_of(pun, plain, answer)
    if asides and (asides.has_rival or asides.has_second_guess):
        return Reason.BOTH, pun.inside
    if asides and asides.denies:
        return Reason.DENIED, pun.inside
    is_altered = (asides and asides.alters_the_phrase) or (plain and is_mixed(pun, plain))
    if is_altered or not pun.has_the_rest:
        return Reason.PARTIAL, pun.inside
    worst = max(pun.inside, key=lambda link: link.likeness.cost)
    is_heard_as_both = pun.spoken and plain and plain.is_there and not are_apart(pun, plain)
    if is_heard_as_both and worst.likeness is not SAME:
        return Reason.SAME_SOUND, pun.inside
    if worst.likeness in SPELLED_ALIKE:
        return Reason.EXACT, pun.inside
    return Reason.BY_EAR if worst.likeness in HEARD_ALIKE else Reason.SLIP, [worst]


def _with_the_original(pun: Evidence, plain: Evidence, answer: Script) -> Decision:
    """The turn is lost, so anything that speaks for the wordplay leaves the answer unclear."""
    if is_mixed(plain, pun) or pun.is_reordered or spells_a_pun_word(pun, plain):
        return Reason.PARTIAL, pun.found
    if links := plain.rivals_outside:
        return Reason.OTHER_WORD, links
    asides = asides_of(plain, pun, answer)
    if asides and asides.has_rival:
        return Reason.BOTH, plain.inside
    if asides and asides.denies:
        return Reason.UNRELATED, []
    return Reason.ORIGINAL, plain.inside


def _with_neither(pun: Evidence, plain: Evidence | None) -> Decision:
    from_original = {place for link in plain.found for place in link.answer} if plain else set()
    strangers = [link for link in pun.replaced if not from_original.issuperset(link.answer)]
    has_some = any(not word.is_small for link in pun.found for word in pun.expected(link))
    is_bare = has_some and not strangers and from_original.issuperset(pun.extra)
    if is_bare or pun.is_reordered or any(_is_a_half(pun, link) for link in pun.replaced):
        return Reason.PARTIAL, pun.found
    if pun.replaced and any(link.likeness.forgiven_outside for link in pun.links):
        return Reason.OTHER_WORD, strangers or pun.replaced
    return Reason.UNRELATED, []


def _is_a_half(pun: Evidence, link: Link) -> bool:
    """Tell whether the answer has a word that a coined one is made of: révision, in Eurévision."""
    typed, coined = pun.typed(link)[0], pun.expected(link)[0]
    return link.likeness is NEAR_WORD and not coined.entries and typed.letters in coined.letters
