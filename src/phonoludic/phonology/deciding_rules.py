"""Which rule makes two words alike for one listener and not for another, for many pairs at once."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain

from phonoludic.phonology.listener import Listener
from phonoludic.phonology.rewrite import Rule
from phonoludic.phonology.word_lists import Named

Pair = tuple[int, int]  # the positions of two words


def deciding_rules(
    pairs: set[Pair], words: Sequence[Named], listener: Listener, other: Listener
) -> dict[Pair, str]:
    """Name a rule for each pair. Prefer one that `other` lacks, since that is why they differ."""
    own = [rule for rule in listener.rules if rule not in other.rules]
    shared = [rule for rule in listener.rules if rule in other.rules]
    if len(own) == 1 and tuple(shared) == other.rules:
        return dict.fromkeys(pairs, own[0].name)
    names = dict.fromkeys(pairs, "")

    def settle(left: set[Pair], found: set[Pair], rule: Rule) -> None:
        names.update(dict.fromkeys(found, rule.name))
        left -= found

    # No rule merges haut and eau. It takes one of the other listener's to part them.
    unmerged = _alike(pairs, words, Listener(()))
    merged = pairs - unmerged
    for rule in (rule for rule in other.rules if rule not in shared):
        settle(unmerged, _alike(unmerged, words, other.without[rule]), rule)
    for rule in (*own, *shared):
        settle(merged, merged - _alike(merged, words, listener.without[rule]), rule)
    # Either of two rules would do, so name the one that gets there first.
    for rule, so_far in zip(listener.rules, listener.up_to[1:], strict=True):
        settle(merged, _alike(merged, words, so_far), rule)
    return names


def _alike(pairs: set[Pair], words: Sequence[Named], listener: Listener) -> set[Pair]:
    places = list(set(chain.from_iterable(pairs)))
    variants = defaultdict(set)
    for positions, variant in listener.all_variants([words[place] for place in places]):
        for position in positions:
            variants[places[position]].add(variant)
    return {pair for pair in pairs if not variants[pair[0]].isdisjoint(variants[pair[1]])}
