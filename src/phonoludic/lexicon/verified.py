"""The dictionary as the standard accent hears it, worked out when the index is packed.

For each way of saying a word, one byte tells which sorts of word are said so. A match can then be
accepted without reading a record or running the accent's rules on it.
"""

from collections.abc import Callable, Iterable
from functools import cache

import marisa_trie

from phonoludic.lexicon.entry import Code, Tier
from phonoludic.lexicon.index import open_index
from phonoludic.phonology.accent import named_accent
from phonoludic.phonology.phonemes import MUTE_E, SILENT

_SORTS = {Code.COMMON: 1, Code.VERB_FORM: 2, Code.FIRST_NAME: 4, Code.PLACE: 4, Code.PROPER: 4}
_RARE_SHIFT = 3


def sorts_mask(tier: str, barred_kinds: tuple[str, ...]) -> int:
    """Return the bits of the words that count."""
    mask = sum({bit for kind, bit in _SORTS.items() if kind not in barred_kinds})
    return mask if tier == Tier.COMMON else mask | mask << _RARE_SHIFT


def verified_sections(rows: Iterable[tuple[str, ...]]) -> dict[str, bytes]:
    """Return the index's sections for the dictionary's rows. A mute e is filed as a suffix."""
    by_form: dict[str, int] = {}
    for _, form, tier, kind, *_ in rows:
        form = form.rstrip(SILENT)
        by_form[form] = by_form.get(form, 0) | _SORTS[kind] << _RARE_SHIFT * (tier != Tier.COMMON)
    variants_of = named_accent("standard")._ear.variants
    sorts: dict[str, int] = {}
    for form, bits in by_form.items():
        for variant in variants_of(form):
            for key in (variant, variant + MUTE_E) if form.endswith(MUTE_E) else (variant,):
                sorts[key] = sorts.get(key, 0) | bits
    trie = marisa_trie.Trie(sorts)
    table = bytearray(len(trie))
    for key, bits in sorts.items():
        table[trie[key]] = bits
    return {"verified": trie.tobytes(), "verified.sorts": bytes(table)}


@cache
def verified_sorts() -> Callable[[str, bool], int]:
    """Return the function that gives the bits of the words that sound like joined cards."""
    number_of = open_index().trie("verified").get
    table = open_index().section("verified.sorts")
    finish = named_accent("standard")._card_ear.finish

    def sorts(heard: str, needs_mute_e: bool) -> int:
        bits = 0
        for variant in finish(heard):
            number = number_of(variant + MUTE_E if needs_mute_e else variant)
            if number is not None:
                bits |= table[number]
        return bits

    return sorts
