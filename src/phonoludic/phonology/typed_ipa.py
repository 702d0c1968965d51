"""IPA as people type it, in place of a word or as a sound."""

import re
from collections.abc import Collection

from phonoludic.messages import InputError, Message, quoted
from phonoludic.phonology.phonemes import NEAREST_FRENCH
from phonoludic.phonology.sound_classes import SOUND, symbol_of
from phonoludic.text.typed import MAX_WORD_LENGTH, checked_text

_IPA_LETTER = "[\u0250-\u02afŋː]"  # no French spelling has one
_MARKS = str.maketrans(":", "ː", "/[]().‿ˌ' -")  # of stress, syllables and words
_SPELLING_TOO = "cç"  # /chat/ is a word between slashes, and /cɛ/ is IPA
_IN_TEXT = r"(?<![\w/])/[^/\s](?:[^/]{0,200}[^/\s])?/(?![\w/])|[\w\u0303\u0361.‿]*[\w\u0303]"


def is_ipa(text: str) -> bool:
    """Tell whether a whole word is meant as IPA: by its slashes, or by its letters."""
    return (text[:1] == "/" == text[-1:] and len(text) > 2) or has_ipa_letter(text)


def has_ipa_letter(text: str) -> bool:
    """Tell whether a text has a letter that only IPA uses."""
    return not text.isascii() and re.search(_IPA_LETTER, text) is not None


def typed_form(text: str, made: Collection[str] = ()) -> str:
    """Return the symbols of some IPA, with or without slashes. `made` is as in `symbol_of`."""
    refused = "" if made or has_ipa_letter(text) else _SPELLING_TOO
    form = ""
    for sound in re.findall(SOUND, text.translate(_MARKS)):
        if sound in refused or not (symbol := symbol_of(sound, made)):
            raise InputError(
                "in {text}, {sound} is no French sound in IPA",
                text=quoted(text),
                sound=quoted(sound),
            )
        form += symbol
    if not form.translate(str.maketrans(NEAREST_FRENCH)):
        raise InputError("{text} has no French sound", text=quoted(text))
    return form


def ipa_at(text: str, start: int) -> tuple[str, str]:
    """Return the IPA that starts at a place in running text, and its form if it can be read."""
    found = re.compile(_IN_TEXT).match(text, start)
    if not found or not is_ipa(found[0]):
        return "", ""
    is_part = len(found[0]) < len(text)
    if is_part and not has_ipa_letter(found[0]) and not set(found[0]).isdisjoint("hx:"):
        return "", ""  # a path such as /home/ is ordinary text
    try:
        return found[0], typed_form(found[0])
    except InputError:
        return found[0] if has_ipa_letter(found[0]) else "", ""


def typed_sound(value: object, what: Message, made: set[str]) -> str:
    """Return the symbol of one sound. `made` holds the sounds that an accent adds to French."""
    text = checked_text(value, what, MAX_WORD_LENGTH)
    if symbol := symbol_of(text.strip("/[] "), made):
        return symbol
    raise InputError(
        "{what} must be one sound in IPA, such as /y/ or /ɛ̃/, not {text}",
        what=what,
        text=quoted(text),
    )
