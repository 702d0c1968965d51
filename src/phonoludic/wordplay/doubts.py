"""What keeps a pun off the first lines, however close it is by ear."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from rapidfuzz.distance import Indel

from phonoludic.lexicon.grammar import Tag
from phonoludic.text.typed import fold
from phonoludic.wordplay.changes import change_factors, is_whole
from phonoludic.wordplay.costs import Factors
from phonoludic.wordplay.original import Change, Original
from phonoludic.wordplay.portmanteaus import Portmanteau
from phonoludic.wordplay.terms import Term
from phonoludic.wordplay.weighing import uses_before, uses_in
from phonoludic.wordplay.word_order import FINITE, PAUSE, following

_RESPELLED = 0.26  # the share of letters that differ, at most: lieues, lieux
_ONE_SOUND = 1.0


def reads_as_french(original: Original, path: tuple[Change, ...]) -> bool:
    """Tell whether each word of a pun has one use that suits both its neighbours."""
    if any(_upsets_a_verb(original, change) for change in path):
        return False
    return _own_breaks(original).issuperset(_breaks(original, path))


@lru_cache(maxsize=16)
def _own_breaks(original: Original) -> frozenset[int]:
    """Return where the table can't follow the original itself, for which no pun is to blame."""
    return frozenset(_breaks(original, tuple(map(original.kept, original.places))))


def _breaks(original: Original, path: tuple[Change, ...]) -> Iterator[int]:
    """Yield each place among the sounds where no use of a word suits what came before."""
    uses, word = PAUSE, None
    for change in path:
        habits = original.habits(change.start)
        if change.start in original.pauses:
            if not following(uses, PAUSE, habits):
                yield change.start
            uses, word = PAUSE, None
        for at, term in enumerate(change.terms):
            own = uses_in(original, change, at)
            uses = following(uses_before(uses, word, term), own, frozenset() if at else habits)
            if not uses:
                yield change.start
            uses, word = uses or own, term
    if not following(uses, PAUSE, original.habits(len(original.sounds))):
        yield len(original.sounds)


def _upsets_a_verb(original: Original, change: Change) -> bool:
    """Tell whether a noun no longer suits a later verb: le nid en bois est belle."""
    old = original.ending.get(change.end)
    if change.is_kept or not old or not any(use.slot == Tag.NOUN for use in old.term.uses):
        return False
    later = {u.slot for p in original.places if p.start >= change.end for u in p.term.uses}
    pairs = [(was, use) for was in old.term.uses for use in uses_in(original, change, -1)]
    if not later.isdisjoint(FINITE) and not any(was.persons & u.persons for was, u in pairs):
        return True
    has_attribute = {"être", Tag.ADJECTIVE} <= later
    return has_attribute and not any(was.genders & use.genders for was, use in pairs)


def doubts_about(original: Original, path: tuple[Change, ...]) -> Factors:
    """Return what makes a pun dull or laboured, even when it reads as French."""
    doubts: Counter[str] = Counter()
    doubts["only respelled"] = fold(original.written(path)) == fold(original.text)
    for change in path:
        if not (change.is_kept or change.is_twin):
            doubts.update(_doubts(original, change))
    return doubts


def _doubts(original: Original, change: Change) -> Factors:
    new, factors = change.terms[0], change_factors(original, change)
    if isinstance(new, Portmanteau):
        return {"dull word": _dullness(new.guest), "blurred": factors["letters lost"]}
    doubts = {
        "dull word": sum(map(_dullness, change.terms)),
        "far": max(0, factors["distance"] - _ONE_SOUND) + factors.get("lost rhyme", 0),
    }
    if not is_whole(original, change) or len(change.terms) > 1:
        return doubts | {"piece": len(change.terms)}
    old = original.starting[change.start].term
    is_dull = new.is_small or new.factors.get("abstract", False)
    letters_apart = Indel.normalized_distance(fold(old.text), fold(new.text))
    is_another_kind = not new.text.islower() or factors["another part"]
    return doubts | {
        # A thing that one can draw makes a pun of almost anything.
        "only respelled": is_dull and letters_apart < _RESPELLED and not factors["inexact"],
        "another kind of word": old.is_small or (is_dull and is_another_kind),
    }


def _dullness(term: Term) -> float:
    factors = term.factors
    faults = ("unlike a thing", "scrap", "rare tense", "verb", "name", "untried", "grown-up")
    return sum(factors.get(name, 0) for name in faults) / 2 + max(
        0, factors.get("unfamiliar", 0) - 1
    )
