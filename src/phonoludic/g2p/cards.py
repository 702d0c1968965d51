"""A card, and every way of saying it in each place of a word."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import islice
from typing import NamedTuple

from phonoludic.g2p.card_readings import in_place
from phonoludic.lexicon.entry import Draft, Entry, Source, finished
from phonoludic.lexicon.grammar import Tag
from phonoludic.lexicon.store import Store
from phonoludic.messages import Message
from phonoludic.phonology.endings import sounded_forms
from phonoludic.phonology.keys import sound_keys
from phonoludic.phonology.phonemes import MUTE_E, SILENT, from_notation, has_vowel
from phonoludic.resources import resource_rows
from phonoludic.text.typed import checked_text, checked_word, fold, lower

MAX_CARD_LENGTH = 64
_PLACES = Tag.FIRST_SYLLABLE, Tag.MIDDLE_SYLLABLE, Tag.LAST_SYLLABLE
_MOST_FORMS = 48
_MOST_PATHS = 8


class Alteration:
    """What a card sound does to a reading. Each is one letter, which is how the index writes it."""

    NONE = "-"
    SOUNDED = "s"  # its silent consonants are said
    LINKED = "l"  # it ends as in liaison, so a vowel has to follow
    MUTE_E = "e"  # its schwa stands for the word's mute e


class CardSound:
    """One way of saying a card in its place, with one of its keys."""

    __slots__ = ("alteration", "form", "key", "last")  # a search reads these faster than a tuple's

    def __init__(self, form: str, key: str, alteration: str = Alteration.NONE) -> None:
        self.form = form
        self.key = key
        self.last = key[-1:]
        self.alteration = alteration


class Card(NamedTuple):
    """A card's text, its folded letters, and its sounds as a first, middle or last card."""

    text: str
    letters: str
    leading: list[CardSound]
    middle: list[CardSound]
    final: list[CardSound]


def checked_card(value: object, what: Message) -> str:
    """Return a card's text, tidied. It needs a letter or a digit."""
    if isinstance(value, str) and value.strip().isdecimal() and value.isascii():
        return checked_text(value, what, MAX_CARD_LENGTH)
    return checked_word(value, what, MAX_CARD_LENGTH)


def check_cards(typed: Iterable[object]) -> None:
    """Refuse the first bad card, and say which it is."""
    for position, text in enumerate(typed, start=1):
        checked_card(text, Message("card {position}", position=position))


def read_card(text: str, store: Store) -> Card:
    """Return the card with a tidied text. Its case changes nothing."""
    line = store.index.card(lower(text))
    if line:
        letters, first, middle, last = line.split("\t")
        if not store.adds_to(letters):
            leading = _read_card_sounds(first)
            inner = _read_card_sounds(middle) if middle else leading
            final = leading if last == first else _read_card_sounds(last)
            return Card(text, letters, leading, inner, final)
    return computed_card(text, store)


def computed_card(text: str, store: Store) -> Card:
    """Work a card out from its readings. Packing does this for every likely card."""
    readings = card_readings(text, store)
    firsts, middles, lasts = (in_place(readings, place) for place in _PLACES)
    leading = _before_another(firsts)
    final = [(entry.form, Alteration.NONE) for entry in lasts]
    final += [
        (MUTE_E.join(entry.form.rsplit("ə", 1)), Alteration.MUTE_E)
        for entry in lasts
        if entry.form.rstrip(SILENT).endswith("ə")
    ]
    middle = leading if middles == firsts else _before_another(middles)
    return Card(text, fold(text), leading, middle, _card_sounds(final))


def card_readings(text: str, store: Store) -> list[Entry]:
    """Return a card's readings, likeliest first."""
    # Imported here, since most cards are packed and start-up time is scarce.
    from phonoludic.g2p.lattice import paths, read
    from phonoludic.g2p.pronouncer import ReadAs
    from phonoludic.phonology.typed_ipa import is_ipa

    tokens, readings, unread = read(text if is_ipa(text) else lower(text), store, ReadAs.CARD)
    if unread or not tokens:
        return []
    if len(tokens) == 1:
        found = list(readings[0])
    else:
        forms = islice(paths(readings), _MOST_PATHS)
        found = [finished(Draft(tokens[-1].text, form, Source.DERIVED)) for form in forms]
    if tokens[0].from_digits:
        from phonoludic.g2p.phrase.numerals import other_names

        found += [entry for name in other_names(text) for entry in card_readings(name, store)]
    return [entry for entry in found if has_vowel(entry.form)]


def sounded_and_linked(entry: Entry) -> tuple[list[str], list[str]]:
    """Return a reading's forms with its silent letters sounded, and those as in liaison."""
    for letters, form, tags, when in _never_sounded():
        fits = all((tag.lstrip("!") in entry.tags) != tag.startswith("!") for tag in tags)
        if fits and letters.search(entry.spelling) and form.search(entry.form):
            return sounded_forms(entry.form[:-1]), entry.liaison_forms if when == "liaison" else []
    return sounded_forms(entry.form), entry.liaison_forms


def card_line(card: Card) -> str:
    """Return a card as the index writes it. Its middle is left out when it is as at the start."""
    sides = (
        ";".join(
            f"{card_sound.form} {card_sound.key} {card_sound.alteration}"
            for card_sound in card_sounds
        )
        for card_sounds in (
            card.leading,
            [] if card.middle is card.leading else card.middle,
            card.final,
        )
    )
    return "\t".join([card.letters, *sides])


@cache
def _never_sounded() -> list[tuple[re.Pattern[str], re.Pattern[str], list[str], str]]:
    return [
        (
            re.compile(f"(?:{letters})$"),
            re.compile(f"(?:{from_notation(form)})$"),
            tags.split(),
            when,
        )
        for letters, form, tags, when, _ in resource_rows("g2p/never_sounded.tsv")
    ]


def _before_another(readings: list[Entry]) -> list[CardSound]:
    ends = [*map(sounded_and_linked, readings)]
    forms = [(entry.form, Alteration.NONE) for entry in readings]
    forms += [(form, Alteration.SOUNDED) for sounded, _ in ends for form in sounded]
    forms += [(form, Alteration.LINKED) for _, linked in ends for form in linked]
    return _card_sounds(forms)


def _read_card_sounds(cell: str) -> list[CardSound]:
    return [CardSound(*card_sound.split(" ")) for card_sound in cell.split(";")]


def _card_sounds(forms: list[tuple[str, str]]) -> list[CardSound]:
    # Earlier forms are less altered, so they make later twins needless.
    alterations: dict[str, str] = {}
    for form, alteration in forms[:_MOST_FORMS]:
        alterations.setdefault(form, alteration)
    return [
        CardSound(form, key, alteration)
        for form, alteration in alterations.items()
        for key in sound_keys(form)
    ]
