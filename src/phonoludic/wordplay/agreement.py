"""Whether a whole pun reads as French."""

from collections.abc import Iterator
from functools import lru_cache

from phonoludic.lexicon.grammar import Tag
from phonoludic.wordplay.original import Change, Original, Path
from phonoludic.wordplay.weighing import uses_before, uses_in
from phonoludic.wordplay.word_order import FINITE, PAUSE, following


def reads_as_french(original: Original, path: Path) -> bool:
    """Tell whether each word of a pun has one use that suits both its neighbours."""
    if any(_upsets_a_verb(original, change) for change in path):
        return False
    return _own_breaks(original).issuperset(_breaks(original, path))


@lru_cache(maxsize=16)
def _own_breaks(original: Original) -> frozenset[int]:
    """Return where the table can't follow the original itself, for which no pun is to blame."""
    return frozenset(_breaks(original, tuple(map(original.kept, original.places))))


def _breaks(original: Original, path: Path) -> Iterator[int]:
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
