"""The ways in which a card can be read."""

from phonoludic.g2p.lookup import EVERYDAY, letter_name, syllables_typed_as, words_typed_as
from phonoludic.lexicon.entry import Entry, Tier
from phonoludic.lexicon.store import Lexicon
from phonoludic.phonology.phonemes import SILENT
from phonoludic.text.typed import lower

_SOUNDED = {"S": ("s", "z"), "X": ("s", "z", "ks"), "G": ("ɡ",), "R": ("ʁ",)}


def card_readings(card: str, lexicon: Lexicon) -> list[Entry]:
    """Return a card's readings, likeliest first. Its case changes nothing."""
    text = lower(card)
    words = words_typed_as(text, lexicon, Tier.DICTIONARY)
    words.sort(key=lambda entry: (entry.tier, not entry.spelling.islower()))
    uses = sum(e.uses for e in words if e.spelling.islower() and lower(e.spelling) == text)
    if uses >= EVERYDAY and words[0].tier == Tier.COMMON:
        found = [entry for entry in words if entry.uses and entry.tier == Tier.COMMON]
    else:
        familiar = [entry for entry in words if entry.tier == Tier.COMMON]
        found = familiar + syllables_typed_as(text) + words[len(familiar) :]
    found = letter_name(text) + found if text != "y" else found + letter_name(text)
    return found or words_typed_as(text, lexicon, Tier.ALL)


def sounded_forms(form: str) -> list[str]:
    """Return a form with its silent final consonants sounded, first one first: corp, corps."""
    forms: list[str] = []
    reached = [form.rstrip(SILENT)]
    for symbol in form[len(reached[0]) :]:
        sounds = _SOUNDED.get(symbol, (symbol.lower(),))
        reached = [start + sound for start in reached for sound in sounds]
        forms += reached
    return forms
