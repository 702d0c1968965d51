"""The faults and merits of each part of a pun, and of two parts in a row."""

from math import inf

from rapidfuzz.distance import Indel

from phonoludic.phonology.comparison import loosely
from phonoludic.phonology.distance import distance
from phonoludic.phonology.phonemes import EVERY_VOWEL, MUTE_E
from phonoludic.phonology.syllables import syllable_count
from phonoludic.wordplay.costs import WEIGHTS, Factors
from phonoludic.wordplay.original import Change, Original, Place
from phonoludic.wordplay.syntax import AT_EDGE, differ, oddness
from phonoludic.wordplay.terms import BEFORE_VOWEL, Term, small_words
from phonoludic.wordplay.word_order import PAUSE, Uses, following, in_place_of, is_listed, masculine

SAME_SOUND = 0.35  # a distance made only of details
_RELATED, _SYNONYM = 0.4, 0.5  # cosines: of words that surely go together, and that say the same
_FAMILY = 5  # first letters that two words share if they are surely related: chanter, chanteur


def sound_factors(original: Original, start: int, end: int, sounds: str) -> Factors:
    """Weigh some sounds in the place of a stretch of the original."""
    apart = min([distance(old, sounds) for old in original.said_between(start, end)])
    first, last = original.starting.get(start), original.ending.get(end)
    is_inexact = apart > SAME_SOUND
    factors = {"distance": apart, "share of the word": apart / max(len(sounds), end - start)}
    if not (first and last):
        return factors | {"cut": 1, "inexact cut": is_inexact}
    old = original.sounds[start:end]
    return factors | {
        "inexact": is_inexact,
        "fused": first is not last,
        "lost rhyme": is_inexact and rhyme_of(old) != rhyme_of(sounds),
        "lost vowel": is_inexact and rhyme_of(old)[:1] != rhyme_of(sounds)[:1],
        "lost syllable": is_inexact and syllable_count(old) != syllable_count(sounds),
    }


def rhyme_of(sounds: str) -> str:
    """Return the loose sounds from the last vowel on."""
    sounds = sounds.removesuffix(MUTE_E)
    vowels = [at for at, sound in enumerate(sounds) if sound in EVERY_VOWEL]
    return loosely(sounds[vowels[-1] :]) if vowels else ""


def swap_factors(original: Original, old: Place, new: Term) -> Factors:
    """Weigh one word in the place of another."""
    was = min(old.term.roles, key=lambda role: role.doubt)
    alike = [role for role in new.roles if role.part == was.part]
    is_name = not old.term.entry.spelling.islower()
    old_letters, letters = old.term.text.lower(), new.text.lower()
    return {
        "for a small word": old.term.is_small,
        "for an early word": old is not original.places[-1],
        "name for a word": not is_name and not new.text.islower(),
        "another part": not alike and not is_name,
        "another gender": bool(alike) and all(differ(r.gender, was.gender) for r in alike),
        "another number": all(
            differ(r.number, was.number or "singular") for r in alike or new.roles
        ),
        "other letters": Indel.normalized_distance(old_letters, letters),
        "same family": letters.startswith(old_letters[:_FAMILY]) and len(old_letters) > 3,
    }


def meaning_factors(original: Original, start: int, end: int, new: Term) -> Factors:
    """Weigh what a word has to do with the phrase."""
    if new.is_small:
        return {}
    to_old, to_rest = original.closeness(new.entry.lemma, start, end)
    return {"unrelated": 1 - min(to_rest / _RELATED, 1), "near synonym": to_old > _SYNONYM}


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
    return (
        inf
        if factors is None
        else sum([WEIGHTS[name] * amount for name, amount in factors.items()])
    )
