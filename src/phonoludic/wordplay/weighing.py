"""The faults and merits of each part of a pun, and of two parts in a row."""

from functools import lru_cache
from math import inf

from rapidfuzz.distance import Indel

from phonoludic.lexicon.grammar import Tag
from phonoludic.phonology.comparison import loosely
from phonoludic.phonology.distance import distance
from phonoludic.phonology.phonemes import EVERY_VOWEL, MUTE_E
from phonoludic.phonology.syllables import syllable_count
from phonoludic.wordplay.costs import Factors, cost_of
from phonoludic.wordplay.original import Change, Original, Place
from phonoludic.wordplay.syntax import AT_EDGE, oddness
from phonoludic.wordplay.terms import BEFORE_VOWEL, Term, small_words
from phonoludic.wordplay.word_order import PAUSE, Uses, following, in_place_of, is_listed, masculine

SAME_SOUND = 0.35  # a distance made only of details
SHORTEST_HELD = 3  # sounds, for a word to be heard in a longer one: la Poubelle Époque
_HELD = 1.2  # the distance that this is worth, at most
_RELATED, _SYNONYM = 0.4, 0.5  # cosines: of words that surely go together, and that say the same
_FAMILY = 5  # first letters that two words share if they are surely related: chanter, chanteur


def change_factors(original: Original, change: Change) -> Factors:
    """Return the faults and merits of a change in its place, without its word's own."""
    start, end, new = change.start, change.end, change.terms[0]
    factors: dict[str, float] = {}
    if not new.is_small:
        to_old, to_rest = original.closeness(new.entry.lemma, start, end)
        factors = {"unrelated": 1 - min(to_rest / _RELATED, 1), "near synonym": to_old > _SYNONYM}
    if "portmanteau" in new.factors:
        return factors | {"portmanteau in a phrase": original.meaningful_words > 1}
    factors |= sound_factors(original, start, end, new.sounds)
    if "fused" in factors:  # it replaces whole words
        old = [place for place in original.places if start <= place.start < end]
        factors["for a small word"] = all(place.term.is_small for place in old)
    if original.is_whole(change):
        factors |= _swap_factors(original, original.starting[start], new, "inexact" in factors)
    return factors


@lru_cache(maxsize=64)
def sound_factors(original: Original, start: int, end: int, sounds: str) -> Factors:
    """Weigh some sounds in the place of a stretch of the original."""
    apart = min([distance(old, sounds) for old in original.said_between(start, end)])
    first, last = original.starting.get(start), original.ending.get(end)
    if first and first is last and len(key := first.term.key) >= SHORTEST_HELD:
        is_held = loosely(sounds).startswith(key) or loosely(sounds).endswith(key)
        apart = min(apart, _HELD) if is_held else apart
    is_inexact = apart > SAME_SOUND
    factors = {"distance": apart, "share of the word": apart / max(len(sounds), end - start)}
    if not (first and last):
        return factors | {
            "cut": 1,
            "short piece": 1 / len(sounds),
            "inexact cut": is_inexact,
        }
    factors["fused"] = first is not last
    if not is_inexact:
        return factors
    old = original.sounds[start:end]
    return factors | {
        "inexact": 1,
        "lost rhyme": rhyme_of(old) != rhyme_of(sounds),
        "lost syllable": syllable_count(old) != syllable_count(sounds),
    }


def rhyme_of(sounds: str) -> str:
    """Return the loose sounds from the last vowel on."""
    sounds = sounds.removesuffix(MUTE_E)
    vowels = [at for at, sound in enumerate(sounds) if sound in EVERY_VOWEL]
    return loosely(sounds[vowels[-1] :]) if vowels else ""


def _swap_factors(original: Original, old: Place, new: Term, is_inexact: bool) -> Factors:
    """Weigh one word in the place of another."""
    is_name = not old.term.entry.spelling.islower()
    alike = [(was, use) for was in old.term.uses for use in new.uses if was.slot == use.slot]
    old_letters, letters = old.term.text.lower(), new.text.lower()
    is_prefixed = new.part == Tag.VERB and letters[2:] == old_letters
    return {
        "for an early word": old is not original.places[-1],
        "name for a word": not is_name and not new.text.islower(),
        "another part": not (alike or (is_name and any(use.slot == Tag.NOUN for use in new.uses))),
        "another gender": bool(alike) and not any(was.genders & use.genders for was, use in alike),
        "another number": _is_plural(new) != _is_plural(old.term),
        "other letters" if is_inexact else "other spelling": Indel.normalized_distance(
            old_letters, letters
        ),
        "same family": is_prefixed
        or (letters.startswith(old_letters[:_FAMILY]) and len(old_letters) > 3),
    }


def _is_plural(term: Term) -> bool:
    return all(person.endswith("p") for use in term.uses for person in use.persons)


def uses_in(original: Original, change: Change, at: int) -> Uses:
    """Return the slots that one word of a change can fill."""
    term, old = change.terms[at], original.starting.get(change.start)
    if change.is_kept or not old or old.end != change.end or len(change.terms) > 1:
        return term.uses
    return in_place_of(old.term.uses, term.uses, term.every_use)


def uses_before(uses: Uses, word: Term | None, following_word: Term | None) -> Uses:
    """Return a word's uses, given how the next one starts: son is no feminine in son nuit."""
    is_before_consonant = following_word and not following_word.entry.takes_liaison
    if word and is_before_consonant and word.text.lower() in small_words("masculine")[0].split():
        return masculine(uses)
    return uses


def sequence_factors(
    original: Original, before: Change | None, after: Change | None
) -> Factors | None:
    """Weigh two parts in a row, of which either may be an end. None if French has no such thing."""
    if (before is None or before.is_kept) and (after is None or after.is_kept):
        return {}
    first, second = before and before.terms[-1], after and after.terms[0]
    factors = {"change": float(after is not None and (before is None or before.is_kept))}
    uses = uses_in(original, before, -1) if before else PAUSE
    next_uses = uses_in(original, after, 0) if after else PAUSE
    habits = original.habits(after.start if after else len(original.sounds))
    pairs = [(first, uses, second, next_uses)]
    if first and after and after.start in original.pauses:
        pairs = [(first, uses, None, PAUSE), (None, PAUSE, second, next_uses)]
    for one, own, other, others in pairs:
        opens_on_vowel = other is not None and other.entry.takes_liaison
        if one and one.needs and (one.needs == BEFORE_VOWEL) != opens_on_vowel:
            return None
        surprise = oddness(one.roles if one else AT_EDGE, other.roles if other else AT_EDGE)
        name = "surprise" if one and other else "surprise at an end"
        factors[name] = factors.get(name, 0) + surprise
        if not following(uses_before(own, one, other), others, habits):
            factors["disagreement" if is_listed(own, others) else "misfit"] = 1
    return factors


def sequence_cost(original: Original, before: Change | None, after: Change | None) -> float:
    """Return what two parts cost in a row."""
    factors = sequence_factors(original, before, after)
    return inf if factors is None else cost_of(factors)
