"""The readings of a word that a caller names, by its spelling or in IPA."""

from itertools import islice

from phonoludic.g2p.lattice import paths, read
from phonoludic.g2p.lookup import words_named_by
from phonoludic.lexicon.entry import Draft, Entry, Source, finished
from phonoludic.lexicon.store import Store
from phonoludic.messages import InputError, Message, quoted
from phonoludic.phonology.phonemes import MUTE_E, has_vowel
from phonoludic.phonology.typed_ipa import is_ipa, typed_form
from phonoludic.text.typed import MAX_WORD_LENGTH, checked_word

_MOST_PATHS = 24


def readings_of(word: str, tier: int, store: Store) -> list[Entry]:
    """Return each word that a text names, commonest first, or else the readings of the text."""
    text = checked_word(word, Message("the word"), MAX_WORD_LENGTH)
    if is_ipa(text) and text.count("/") in (0, 2) and (" " not in text or text[0] == "/"):
        form = typed_form(text)
        # A last schwa is more often a mute e that is said: /ʁɔzə/.
        mute = [form[:-1] + MUTE_E] if form.endswith("ə") and has_vowel(form[:-1]) else []
        name = f"/{text.strip('/')}/"
        return [finished(Draft(name, one, Source.USER)) for one in (*mute, form)]
    if entries := words_named_by(text, store, tier):
        return entries
    tokens, readings, unread = read(text, store)
    if unread or not tokens:
        raise InputError("{text} can't be read as a French word", text=quoted(text))
    forms = islice(paths(readings), _MOST_PATHS)
    return [finished(Draft(text, form, Source.DERIVED)) for form in forms]
