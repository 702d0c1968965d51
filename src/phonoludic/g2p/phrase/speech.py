"""A text, read aloud word by word."""

from collections.abc import Iterable
from typing import NamedTuple

from phonoludic.g2p.phrase.classes import word_class
from phonoludic.g2p.phrase.homographs import Context, choose
from phonoludic.g2p.phrase.linking import Slot, form_before
from phonoludic.g2p.phrase.tokens import Joint, Token, tokenize
from phonoludic.g2p.word import read_words
from phonoludic.lexicon.entry import Code, Entry, Origin, Tag, Tier
from phonoludic.lexicon.store import Store
from phonoludic.phonology.phonemes import from_ipa, has_vowel, printed
from phonoludic.phonology.syllables import syllabify


class Spoken(NamedTuple):
    """A word as it is said in its place, and what is printed before it."""

    text: str
    entry: Entry
    separator: str


class Speech(NamedTuple):
    """The words of a text, and the parts of it that can't be read."""

    words: list[Spoken]
    unread: list[str]

    @property
    def ipa(self) -> str:
        """The transcription."""
        return "".join(
            word.separator + printed(word.entry.form, word.entry.spelling) for word in self.words
        )

    @property
    def syllabified(self) -> str:
        """The transcription with a dot between syllables. An elided word joins the next."""
        text = pending = ""
        for word in self.words:
            sounds = printed(word.entry.form, word.entry.spelling)
            text += word.separator or ("." if text and not pending else "")
            pending += from_ipa(sounds)
            if has_vowel(pending) or word is self.words[-1]:
                text += ".".join(printed(syllable, "â") for syllable in syllabify(pending))
                pending = ""
        return text


def speak(text: str, lexicon: Store, *, liaison: bool = True, acronyms: bool = True) -> Speech:
    """Read a tidied text."""
    tokens, unread = tokenize(text, lexicon)
    acronyms = acronyms and not _is_shouted(text, tokens)
    readings = read_words((t.text for t in tokens if not t.form), lexicon, acronyms=acronyms)
    return _speech(tokens, unread, readings, liaison)


def speak_each(texts: Iterable[str], lexicon: Store) -> dict[str, Speech]:
    """Read many tidied texts. The model is several times faster on their words together."""
    cut = {text: tokenize(text, lexicon) for text in texts}
    speeches: dict[str, Speech] = {}
    for shouted in (False, True):
        group = [text for text in cut if _is_shouted(text, cut[text][0]) == shouted]
        words = (t.text for text in group for t in cut[text][0] if not t.form)
        readings = read_words(words, lexicon, acronyms=not shouted)
        speeches |= {text: _speech(*cut[text], readings, True) for text in group}
    return speeches


def _is_shouted(text: str, tokens: list[Token]) -> bool:
    """In a phrase typed in capitals, capitals say nothing."""
    return text.isupper() and len(tokens) > 1


def _speech(
    tokens: list[Token], unread: list[str], readings: dict[str, list[Entry]], liaison: bool
) -> Speech:
    sayable: list[Token] = []
    after_gap = False
    for token in tokens:
        if token.form or readings[token.text]:
            sayable.append(token._replace(joint=Joint.PAUSE) if after_gap else token)
        else:
            unread.append(token.text)
        after_gap = not (token.form or readings[token.text])
    slots = _slots(sayable, readings)
    words: list[Spoken] = []
    linked = False
    for position, (token, slot) in enumerate(zip(sayable, slots, strict=True)):
        joined = slot.joint in (Joint.HYPHEN, Joint.ELISION) or not position
        separator = "‿" if linked else "" if joined else " "
        form, linked = slot.entry.form, False
        if position + 1 < len(slots):
            previous = slots[position - 1] if slot.joint is not Joint.PAUSE else None
            later = slots[position + 2].word if position + 2 < len(slots) else ""
            form, linked = form_before(previous, slot, slots[position + 1], later, liaison=liaison)
        words.append(Spoken(token.text, slot.entry._replace(form=form), separator))
    return Speech(words, list(dict.fromkeys(unread)))


def _slots(tokens: list[Token], readings: dict[str, list[Entry]]) -> list[Slot]:
    slots: list[Slot] = []
    earlier = previous = ""
    negated = False
    padded = [*tokens, *[Token("", Joint.PAUSE)] * 2]
    for token, after, later in zip(tokens, padded[1:], padded[2:], strict=False):
        if token.joint is Joint.PAUSE:
            earlier, previous, negated = "", "", False
        word = token.text.lower()
        following = "" if after.joint is Joint.PAUSE else after.text.lower()
        if token.form:
            entry = Entry(token.text, token.form, Tier.NO_WORD, Code.COMMON, Origin.RULE)
        else:
            context = Context(
                earlier,
                previous,
                word,
                following,
                later.text.lower(),
                after.joint is Joint.CLITIC,
                negated,
            )
            entry = choose(readings[token.text], context)
        counts = token.from_digits and entry.form.endswith("ũ") and following not in ("", "virgule")
        if counts and any(Tag.FEMININE in e.tags for e in readings.get(after.text, [])[:1]):
            entry = entry._replace(form=entry.form[:-1] + "ynE")  # 21 filles
        slots.append(Slot(word, entry, token.joint))
        earlier, previous = previous, word
        negated = negated or word in word_class("negation")
    return slots
