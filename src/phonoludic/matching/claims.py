"""The words that a player claims, out of what they typed: "Drapeau.", "c'est un lapin !"."""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from rapidfuzz.distance import OSA

from phonoludic.g2p.phrase.classes import word_class
from phonoludic.g2p.phrase.shorthand import respelled
from phonoludic.g2p.phrase.talk import PAUSES, Role, Term, denies, offers_another, terms
from phonoludic.lexicon.entry import Entry, Kind, Tier, rank
from phonoludic.lexicon.grammar import Tag, main_part
from phonoludic.lexicon.store import Store
from phonoludic.phonology.phonemes import MUTE_E
from phonoludic.text.typed import accents_agree, fold, lower

Spellings = tuple[str, ...]  # what one claimed word may be, best first
_LONGEST_EXPRESSION = 8  # terms
_ASIDE = re.compile(r"(?<=\w)\W*\([^()]*\)|^.*\+.*=(?=.*\w)")  # marron (le fruit); MÂT + ROND =
_OPENING = re.compile(r"(?i)(?:(?:c'est|l[ae]|les|une?|d[eu]s?|[àa]|aux?|[mts]a|bonne) (?=\w)|l')+")
_LOST_APOSTROPHE = re.compile(r"(?i)l(?=[aeiouyhéèêâîô])")
_WRONG_ACCENT = re.compile("[éèêë]")
_EMPTY = (Role.FILLER, Role.POINTER, Role.LINK, Role.SUPPOSITION)
_SUBJECTS = word_class("subject") | {"ça", "ca", "sa"}
_LIKE_A_TRY = 0.6  # the share of letters in their place: marron, marrant
_BREAK = re.compile("[ ']")


class _Unit(NamedTuple):
    """A word or an expression, and what it does in the talk."""

    text: str
    role: Role


def claims_in(text: str, store: Store, *, likeliest: bool = False) -> list[Spellings]:
    """Return each word that a tidied text claims, without the talk around it.

    Two cards typed with + are one word. A text that denies a word, or offers a choice, claims none.
    With `likeliest`, a word that is less like a claim than another is talk too: on obtient marron.
    """
    units = list(_units(_ASIDE.sub(" ", text), store))
    places = _claimed(units)
    if likeliest and len(places) > 1:
        places = _likeliest(units, places, store)
    for place in places:
        roles = [Role.ANSWER if at == place else unit.role for at, unit in enumerate(units)]
        if denies(roles) or offers_another(roles):
            return []
    words = {fold(units[at].text): units[at].text for at in places}
    return [_spellings(word, store) for word in words.values()]


def _claimed(units: list[_Unit]) -> list[int]:
    """Return the places of the meaningful words, or else of what comes nearest: c'est facile."""
    places: list[int] = []
    for at, unit in enumerate(units):
        if unit.role is Role.GLOSS and places:
            break
        if unit.role is Role.MEANINGFUL:
            places.append(at)
    words = [at for at, unit in enumerate(units) if unit.role not in PAUSES]
    telling = [at for at in words if units[at].role not in _EMPTY]
    return places or telling or sorted(words, key=lambda at: len(units[at].text))[-1:]


def _likeliest(units: list[_Unit], places: list[int], store: Store) -> list[int]:
    """Keep the words that are most like a claim, and any that looks like another try at one."""
    merits = {at: _merit(units[at].text, units[at - 1].text if at else "", store) for at in places}
    top = max(merits.values())
    best = [at for at in places if merits[at] == top]
    return [at for at in places if at in best or any(_is_like(units[at], units[b]) for b in best)]


def _is_like(one: _Unit, other: _Unit) -> bool:
    likeness = OSA.normalized_similarity(fold(one.text), fold(other.text))
    return likeness >= _LIKE_A_TRY and "+" not in one.text  # those are the cards


def _merit(typed: str, previous: str, store: Store) -> tuple[bool, ...]:
    """A claim is likeliest a known word, no verb of the player's own, of two syllables, a noun."""
    known = [e for one in _spellings(typed, store) for e in _words(one, store, Tier.DICTIONARY)]
    if not known:
        return ()
    is_said = lower(previous) in _SUBJECTS and any(Tag.CONJUGATED in e.tags for e in known)
    word = min(known, key=rank)
    is_long = word.syllables + word.form.endswith(MUTE_E) > 1
    is_noun = main_part(word.grammar) in (Tag.NOUN, Tag.NAME) or Tag.INFINITIVE in word.tags
    return not is_said, is_long, is_noun, Tag.NOUN in word.tags


def _units(text: str, store: Store) -> Iterator[_Unit]:
    found = terms(text)
    while found:
        count = next(
            count
            for count in range(len(found[:_LONGEST_EXPRESSION]), 0, -1)
            if count == 1 or _is_one_word(found[:count], text, store)
        )
        run, found = found[:count], found[count:]
        typed, role = text[run[0].start : run[-1].end], run[0].role
        if count > 1:
            is_talk = all(term.role is not Role.MEANINGFUL for term in run) and " " in typed
            role = Role.REMARK if is_talk else Role.MEANINGFUL
        is_figure = typed.isdecimal()  # marron à 100 %
        yield _Unit(re.sub(r" ?\+ ?", "+", typed), Role.PAUSE if is_figure else role)


def _is_one_word(run: list[Term], text: str, store: Store) -> bool:
    """Talk is no part of a word, unless the word is written with that break: d'abord, not l'art."""
    roles = {term.role for term in run}
    if roles & PAUSES:
        return False
    typed = text[run[0].start : run[-1].end]
    # Typed with spaces, an expression that has nothing but talk and a negation is that talk.
    if " " in typed and Role.MEANINGFUL not in roles and roles & {Role.NEGATION, Role.DENIAL}:
        return False
    if roles == {Role.MEANINGFUL} or not _BREAK.search(typed):
        return bool(_words(typed, store, Tier.ALL))
    # The Wiktionnaire has an expression for most nouns after most small words.
    tier = Tier.ALL if run[0].role is run[-1].role is Role.MEANINGFUL else Tier.DICTIONARY
    return any(
        _breaks(typed) <= _breaks(e.spelling.replace("-", " ")) for e in _words(typed, store, tier)
    )


def _breaks(text: str) -> set[int]:
    return set(accumulate(len(fold(part)) for part in _BREAK.split(text)))


def _words(typed: str, store: Store, tier: int) -> list[Entry]:
    return [entry for entry in store.spelled(typed, tier) if accents_agree(typed, entry.spelling)]


def _spellings(typed: str, store: Store) -> Spellings:
    """An expression may also be a lead-in and a word (la fontaine, à demain), and a misspelling a
    word without its apostrophe, with the wrong accent or drawn out: largent, cafè, marrooon.
    """
    if opening := _OPENING.match(typed):
        return typed, typed[opening.end() :]
    if any(e.tier < Tier.ALL or e.kind is Kind.COMMON for e in _words(typed, store, Tier.ALL)):
        return (typed,)
    if _LOST_APOSTROPHE.match(typed) and _words(typed[1:], store, Tier.DICTIONARY):
        return typed, typed[1:]
    return typed, *respelled(lower(typed), store), _WRONG_ACCENT.sub("e", typed)
