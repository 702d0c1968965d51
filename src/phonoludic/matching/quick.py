"""The fast path: whether two cards are accepted, without finding their words."""

from collections.abc import Callable
from zlib import crc32

from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.sieve import BITS
from phonoludic.lexicon.store import SHIPPED, any_of
from phonoludic.lexicon.verified import sorts_mask, verified_sorts
from phonoludic.matching.cards import Card, Voicing
from phonoludic.matching.rules import Rules, barred_kinds, objections
from phonoludic.matching.search import Search
from phonoludic.phonology.accent import named_accent
from phonoludic.phonology.keys import join_keys


class QuickCheck:
    """Three tests, built as closures because attribute look-ups would be a fifth of their time."""

    def __init__(self, rules: Rules, search: Search) -> None:
        self.spelling_tries = search.lexicon._tries("spellings", search.tier)
        self.joins = _join_test(rules, search)
        self.spells = self._spelling_test(rules, search)
        self.accepts = self._pair_test(rules, search)

    def _spelling_test(self, rules: Rules, search: Search) -> Callable[[Card, Card], bool]:
        spellings, barred = any_of(self.spelling_tries), barred_kinds(rules)

        def spells(first: Card, second: Card) -> bool:
            """Tell whether the cards make a word that they spell."""
            letters = first.letters + second.letters
            if letters not in spellings:
                return False
            if not rules.strict_spelling:
                spelled = search.spelled((first, second)) if rules.as_spelled else ()
                return any(entry.kind not in barred for entry in spelled)
            return any(
                not objections(rules, formation.entry, formation.way, letters)
                for formation in search.formations((first, second))
            )

        return spells

    def _pair_test(self, rules: Rules, search: Search) -> Callable[[Card, Card], bool]:
        sounds, shift = search.sounds.sieve
        spellings, spelling_shift = search.lexicon._sieve("spellings", search.tier)
        joins, spells, by_ear, bits = self.joins, self.spells, not rules.strict_spelling, BITS

        def accepts(first: Card, second: Card) -> bool:
            """Tell whether the cards make any word."""
            if by_ear:
                for key, initial, rest, linked, closing in second.ends:
                    for key_crc, final, opening in first.starts[linked]:
                        crc = crc32(rest if final == initial else key, key_crc)
                        if not bits[crc & 63] & sounds[crc >> shift] and joins(opening, closing):
                            return True
            crc = crc32(second.encoded, first.crc)
            return not bits[crc & 63] & spellings[crc >> spelling_shift] and spells(first, second)

        return accepts


def _join_test(rules: Rules, search: Search) -> Callable[[Voicing, Voicing], bool]:
    """Return the test of whether two voicings make a word, when spelling is free."""
    barred, silent_letters = barred_kinds(rules), rules.silent_letters

    def by_records(opening: Voicing, closing: Voicing) -> bool:
        key = join_keys(opening.key, closing.key)
        if key not in search.sounds.keys or (opening.sounds_silent_letter and not silent_letters):
            return False
        found = search.sounding_like(key, opening.heard + closing.heard, closing.needs_mute_e)
        return any(entry.kind not in barred for entry in found)

    is_packed = search.accent is named_accent("standard") and search.lexicon is SHIPPED
    if not is_packed or search.tier == Tier.ALL:
        return by_records
    wanted, sorts_of = sorts_mask(search.tier, barred), verified_sorts()

    def by_table(opening: Voicing, closing: Voicing) -> bool:
        if opening.sounds_silent_letter and not silent_letters:
            return False
        return sorts_of(opening.heard + closing.heard, closing.needs_mute_e) & wanted != 0

    return by_table
