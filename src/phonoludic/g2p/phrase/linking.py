"""Where liaison is obligatory. Optional and forbidden liaisons are both left out."""

from functools import cache
from typing import NamedTuple

from phonoludic._resources import resource_rows
from phonoludic.g2p.liaison import liaison_forms
from phonoludic.g2p.phrase.classes import word_class
from phonoludic.g2p.phrase.tokens import Joint
from phonoludic.lexicon.entry import Code, Entry, Tag
from phonoludic.lexicon.store import fragments
from phonoludic.phonology.phonemes import GLIDES, SILENT, VOWELS, from_ipa


class Slot(NamedTuple):
    """A word of a phrase, with its chosen reading."""

    word: str  # in lower case
    entry: Entry
    joint: Joint

    @property
    def last_part(self) -> str:
        """The end of a compound decides how it links: vingt-deux ans."""
        return self.word.rpartition("-")[2]


@cache
def _beginnings() -> dict[str, bool]:
    rows = resource_rows("g2p/phrase/aspirated.tsv")
    return {start: kind == "aspirated" for kind, starts in rows for start in starts.split()}


@cache
def _set_phrases() -> dict[tuple[str, str], tuple[str, bool]]:
    return {
        (first, second): (from_ipa(ipa), ipa.endswith("‿"))
        for first, seconds, ipa in resource_rows("g2p/phrase/set_phrases.tsv")
        for second in seconds.split()
    }


def takes_liaison(entry: Entry) -> bool:
    """Tell whether a word starts with a vowel, and not with an aspirated h."""
    if entry.form[0] not in VOWELS + GLIDES:
        return False
    word = entry.spelling.lower()
    for length in range(min(len(word) + 1, 10), 0, -1):
        if (start := f"{word}#"[:length]) in _beginnings():
            return not _beginnings()[start]
    if not word.startswith("h") or entry.kind == Code.ACRONYM:
        return True
    return entry.spelling.islower() and not any(
        listed.spelling in (word, entry.headword)
        for spelling in (word, entry.headword)
        for listed in fragments(spelling, Code.ASPIRATED)
    )


def form_before(
    previous: Slot | None, slot: Slot, following: Slot, later: str, *, liaison: bool
) -> tuple[str, bool]:
    """Return a word's form before the next one, and whether the two are linked."""
    form, word = slot.entry.form, slot.last_part
    if following.joint in (Joint.PAUSE, Joint.ELISION):
        return form, False
    set_form, linked = _set_phrases().get((word, following.word), ("", False))
    if set_form and (liaison or not linked) and _is_set_phrase(previous, slot, following, later):
        return form[: form.rfind(set_form[0])] + set_form if "-" in slot.word else set_form, linked
    if word in word_class("drops-final") and _is_nominal(following):
        form = form.rstrip(SILENT)
        if word == "huit" and takes_liaison(following.entry):
            return form, False
        form = form[:-1] + "X"
    if liaison and takes_liaison(following.entry) and _links(previous, slot, following):
        forms = liaison_forms(word, form)
        if word in word_class("links-as-adjective"):
            return (forms[-1].replace("jeʁ", "jɛʁ"), True) if forms else (form, False)
        if forms:
            return forms[0], True
    return form, False


def _is_set_phrase(previous: Slot | None, slot: Slot, following: Slot, later: str) -> bool:
    before = previous.word if previous else ""
    if slot.word in ("pas", "un"):
        return later == slot.word  # pas à pas, but pas à moi
    if slot.word == "est":
        return following.joint is Joint.CLITIC
    if slot.word in ("temps", "plus", "moins", "mieux") and following.word in ("en", "à"):
        return before == "de"
    if slot.word == "plus" and following.word != "ou":
        is_sum = before in word_class("number")
        return (
            is_sum
            if following.word in word_class("number")
            else before not in word_class("negation")
        )
    return True


def _is_nominal(slot: Slot) -> bool:
    if slot.word in word_class("no-noun", "preposition", "article", "subject"):
        return False
    if slot.word.partition("-")[0] in word_class("number") or slot.word == "virgule":
        return False
    tags = slot.entry.tags
    return not tags or Tag.NOUN in tags or Tag.ADJECTIVE in tags


def _links(previous: Slot | None, slot: Slot, following: Slot) -> bool:
    word, before = slot.last_part, previous.word if previous else ""
    if following.joint is Joint.CLITIC:
        return True
    if slot.joint is Joint.CLITIC or following.word in word_class("conjunction"):
        return False  # sont-ils arrivés
    if word in word_class("links-always") or (word == "est" and before in ("c", "n")):
        return True
    tags = following.entry.tags
    if word in word_class("links-to-verb"):
        is_stressed = before in word_class("preposition") and Tag.INFINITIVE not in tags
        is_verb = Tag.CONJUGATED in tags or Tag.INFINITIVE in tags or following.word in ("en", "y")
        if (is_verb or not tags) and not is_stressed and following.word != "à":
            return True
    if word in word_class("links-to-adjective"):
        is_noun = word == "bien" and before in word_class("article", "determiner")
        return not is_noun and following.word not in word_class("no-noun")
    if word in ("son", "ton") and before in word_class("article", "determiner"):
        return False  # un son aigu
    return word in word_class("links-to-noun", "links-as-adjective") and _is_nominal(following)
