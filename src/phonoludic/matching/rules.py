"""Rule sets: which ways of forming a word count, and which words."""

from phonoludic._record import Record
from phonoludic.lexicon.entry import Code, Entry
from phonoludic.matching.reasons import Reason
from phonoludic.text.typed import fold, unknown_choice

_NAMES = (Code.FIRST_NAME, Code.PLACE, Code.PROPER)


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


def barred_kinds(rules: Rules) -> tuple[str, ...]:
    """Return the kinds of entry that never count."""
    return (() if rules.conjugated else (Code.VERB_FORM,)) + (() if rules.names else _NAMES)


def objections(rules: Rules, entry: Entry, way: Reason, letters: str) -> list[Reason]:
    """Return what the rules have against a word that cards with these letters form in this way."""
    checks = (
        (Reason.CONJUGATED, not rules.conjugated and entry.kind == Code.VERB_FORM),
        (Reason.PROPER_NOUN, not rules.names and entry.kind in _NAMES),
        (Reason.SPELLED_OTHERWISE, rules.strict_spelling and fold(entry.spelling) != letters),
        (Reason.NEEDS_SILENT_LETTER, not rules.silent_letters and way is Reason.SILENT_LETTER),
        (Reason.SOUNDS_OTHERWISE, not rules.as_spelled and way is Reason.AS_SPELLED),
    )
    return [reason for reason, applies in checks if applies]
