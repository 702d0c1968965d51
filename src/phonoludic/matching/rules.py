"""Rule sets: which ways of forming a word count, and which words."""

from collections.abc import Sequence
from dataclasses import dataclass

from phonoludic.g2p.cards import Card
from phonoludic.lexicon.entry import NAMES, Entry, Kind
from phonoludic.matching.reasons import Reason
from phonoludic.messages import Message, unknown_choice
from phonoludic.results import Result
from phonoludic.text.typed import fold


@dataclass(frozen=True)
class Rules(Result):
    """House rules. The defaults are the `standard` rule set."""

    silent_letters: bool = True  # a card may sound its silent consonants: PLAT + HAUT
    as_spelled: bool = True  # cards that spell a word form it: MAI + SON
    strict_spelling: bool = False  # the cards must spell the word
    conjugated: bool = True  # a verb may be in any form
    names: bool = True  # first names, places and proper nouns count


RULE_SETS = {
    "standard": Rules(),
    "forts-en-theme": Rules(strict_spelling=True, conjugated=False),
    "by-ear": Rules(silent_letters=False, as_spelled=False, conjugated=False),
}


def as_rules(rules: str | Rules) -> Rules:
    """Return the rules that a `rules=` argument stands for."""
    if isinstance(rules, Rules):
        return rules
    if not isinstance(rules, str) or rules not in RULE_SETS:
        raise unknown_choice(Message("rule set"), rules, RULE_SETS)
    return RULE_SETS[rules]


def objections(rules: Rules, entry: Entry, way: Reason, cards: Sequence[Card]) -> list[Reason]:
    """Return what the rules have against a word that cards form in this way."""
    found = []
    if not rules.conjugated and entry.kind is Kind.VERB_FORM:
        found.append(Reason.CONJUGATED)
    if not rules.names and entry.kind in NAMES:
        found.append(Reason.PROPER_NOUN)
    if rules.strict_spelling and fold(entry.spelling) != "".join([c.letters for c in cards]):
        found.append(Reason.SPELLED_OTHERWISE)
    if not rules.silent_letters and way is Reason.SILENT_LETTER:
        found.append(Reason.NEEDS_SILENT_LETTER)
    if not rules.as_spelled and way is Reason.AS_SPELLED:
        found.append(Reason.SOUNDS_OTHERWISE)
    return found
