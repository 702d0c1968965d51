"""The ways in which a card can be read."""

from phonoludic.g2p.lookup import EVERYDAY, exact, letter_name, syllables_typed_as, words_typed_as
from phonoludic.lexicon.entry import Entry, Origin, Tier
from phonoludic.lexicon.store import Store
from phonoludic.phonology.phonemes import SILENT, said
from phonoludic.text.typed import lower

_PUNCTUATION = " !\"'(),-.:;?«»…"
_MOST_SILENT = 4  # as in instincts, with one to spare
_SOUNDED = {"S": ("s", "z"), "X": ("s", "z", "ks"), "G": ("ɡ",), "R": ("ʁ",)}


def card_readings(card: str, lexicon: Store) -> list[Entry]:
    """Return a card's readings, likeliest first. Its case changes nothing."""
    text = lower(card)
    words = words_typed_as(text, lexicon, Tier.DICTIONARY)
    words.sort(key=lambda entry: (entry.tier, not entry.spelling.islower()))
    uses = sum(e.uses for e in words if e.spelling.islower() and lower(e.spelling) == text)
    if uses >= EVERYDAY and words[0].tier == Tier.COMMON:
        found = [e for e in words if e.origin == Origin.USER or (e.uses and e.tier == Tier.COMMON)]
    else:
        familiar = [entry for entry in exact(text, words) if entry.tier == Tier.COMMON]
        found = familiar + syllables_typed_as(text) + [e for e in words if e not in familiar]
    found = letter_name(text) + found if text != "y" else found + letter_name(text)
    return found or words_typed_as(text, lexicon, Tier.ALL) or _unlisted_readings(text, lexicon)


def _unlisted_readings(text: str, lexicon: Store) -> list[Entry]:
    # Imported here, since most cards need neither the phrase rules nor the model.
    from phonoludic.g2p.phrase.speech import speak
    from phonoludic.g2p.word import read_words

    if text.isalpha():
        # Letters without a vowel are no syllable, and a card is never an acronym.
        return [e for e in read_words([text], lexicon)[text] if e.origin != Origin.LETTERS]
    words, unread = speak(text, lexicon)
    if unread or not words:
        return []
    if len(words) == 1 and words[0].text.isalpha() and text.strip(_PUNCTUATION) == words[0].text:
        return card_readings(words[0].text, lexicon)
    *others, last = (word.entry for word in words)
    return [last._replace(form="".join(said(entry.form) for entry in others) + last.form)]


def sounded_forms(form: str) -> list[str]:
    """Return a form with its silent final consonants sounded, first one first: corp, corps."""
    forms: list[str] = []
    reached = [form.rstrip(SILENT)]
    for symbol in form[len(reached[0]) :][:_MOST_SILENT]:
        sounds = _SOUNDED.get(symbol, (symbol.lower(),))
        reached = [start + sound for start in reached for sound in sounds]
        forms += reached
    return forms
