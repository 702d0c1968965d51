"""Words made from known ones: a plural, or a word after a prefix or an elided word."""

import re
from functools import cache

from phonoludic.g2p.lookup import exact
from phonoludic.lexicon.entry import Draft, Entry, Kind, Source, Tier, finished
from phonoludic.lexicon.store import Store
from phonoludic.phonology.endings import SILENT_SYMBOLS
from phonoludic.phonology.phonemes import from_ipa
from phonoludic.resources import resource_rows

PLURAL = "s"
_SHORTEST_BASE = 5  # shorter ones are found by chance: Mégane, superbe
_ELIDED = re.compile("(?:[dlmnst]|qu)(?=.{4})|j(?=..)").match  # likewise: deut is no d'eut
_ELIDED_SOUNDS = str.maketrans("jq", "ʒk", "u")


@cache
def _prefixes() -> dict[str, str]:
    return {prefix: from_ipa(ipa) for prefix, ipa in resource_rows("g2p/prefixes.tsv")}


def plural_form(singular: str) -> str:
    """Return the form of a regular plural."""
    return singular + SILENT_SYMBOLS.get(PLURAL, "")


def derived(text: str, store: Store) -> list[Entry]:
    """Return the reading that a word gets from its base, if it has one."""

    def bases(spelling: str, tier: int) -> list[Entry]:
        found = exact(spelling, store.spelled(spelling, tier))
        return [entry for entry in found if entry.spelling.islower()]

    forms = []
    word = text.lower()
    if text.islower() and word.endswith(PLURAL) and len(word) > _SHORTEST_BASE:
        singulars = bases(word[:-1], Tier.ALL)
        forms = [plural_form(entry.form) for entry in singulars if entry.kind != Kind.VERB_FORM]
    for prefix, form in _prefixes().items():
        if word.startswith(prefix) and len(word) - len(prefix) >= _SHORTEST_BASE:
            forms += [form + entry.form for entry in bases(word[len(prefix) :], Tier.DICTIONARY)]
    if text.islower() and (elided := _ELIDED(word)):  # its apostrophe was left out: linfo
        hosts = [entry for entry in bases(word[elided.end() :], Tier.COMMON) if entry.takes_liaison]
        forms += [elided[0].translate(_ELIDED_SOUNDS) + entry.form for entry in hosts]
    return [finished(Draft(text, form, Source.DERIVED)) for form in forms[:1]]
