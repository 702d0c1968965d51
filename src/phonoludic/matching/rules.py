"""Rule sets: which ways of forming a word count, and which words."""

from phonoludic._record import Record
from phonoludic.text.typed import unknown_choice


class Rules(Record):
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
        raise unknown_choice("rule set", rules, RULE_SETS)
    return RULE_SETS[rules]
