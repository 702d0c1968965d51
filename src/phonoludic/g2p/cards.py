"""A card, and every way in which it can open or close a word."""

from itertools import islice

from phonoludic.lexicon.entry import Draft, Entry, Source, finished
from phonoludic.lexicon.grammar import Tag
from phonoludic.lexicon.store import Store
from phonoludic.phonology.endings import sounded_forms
from phonoludic.phonology.keys import sound_keys
from phonoludic.phonology.phonemes import MUTE_E, SILENT, has_vowel
from phonoludic.text.typed import fold, lower

_MOST_FORMS = 48
_MOST_PATHS = 8


class Liberty:
    """What a voicing does to a reading. Each is one letter, which is how the index writes it."""

    NONE = "-"
    SOUNDED = "s"  # its silent consonants are said
    LINKED = "l"  # it ends as in liaison, so a vowel has to follow
    MUTE_E = "e"  # its schwa stands for the word's mute e


class Voicing:
    """One way of saying a card in its place, with one of its keys."""

    __slots__ = ("form", "key", "last", "liberty")  # a search reads these faster than a tuple's

    def __init__(self, form: str, key: str, liberty: str = Liberty.NONE) -> None:
        self.form = form
        self.key = key
        self.last = key[-1:]
        self.liberty = liberty


class Card:
    """A card's text, its folded letters, and its voicings before another card and as the last."""

    __slots__ = ("final", "leading", "letters", "text")

    def __init__(
        self, text: str, letters: str, leading: list[Voicing], final: list[Voicing]
    ) -> None:
        self.text = text
        self.letters = letters
        self.leading = leading
        self.final = final


def read_card(text: str, store: Store) -> Card:
    """Return the card with a tidied text. Its case changes nothing."""
    line = store.library.card(lower(text))
    if line:
        letters, leading, final = line.split("\t")
        if not store.adds_to(letters):
            return Card(text, letters, _read_voicings(leading), _read_voicings(final))
    return voiced_card(text, store)


def voiced_card(text: str, store: Store) -> Card:
    """Work a card out from its readings. Packing does this for every likely card."""
    readings = card_readings(text, store)
    leading = [(entry.form, Liberty.NONE) for entry in readings]
    leading += [(form, Liberty.SOUNDED) for e in readings for form in sounded_forms(e.form)]
    leading += [(form, Liberty.LINKED) for entry in readings for form in entry.liaison_forms]
    lasts = [entry for entry in readings if Tag.INNER_SYLLABLE not in entry.tags] or readings
    final = [(entry.form, Liberty.NONE) for entry in lasts]
    final += [
        (MUTE_E.join(entry.form.rsplit("ə", 1)), Liberty.MUTE_E)
        for entry in lasts
        if entry.form.rstrip(SILENT).endswith("ə")
    ]
    return Card(text, fold(text), _voicings(leading), _voicings(final))


def card_readings(text: str, store: Store) -> list[Entry]:
    """Return a card's readings, likeliest first."""
    # Imported here, since most cards are packed and start-up time is scarce.
    from phonoludic.g2p.lattice import paths, read
    from phonoludic.g2p.pronouncer import Manner

    tokens, readings, unread = read(lower(text), store, Manner.CARD)
    if unread or not tokens:
        return []
    if len(tokens) == 1:
        found = list(readings[0])
    else:
        forms = islice(paths(readings), _MOST_PATHS)
        found = [finished(Draft(tokens[-1].text, form, Source.DERIVED)) for form in forms]
    return [entry for entry in found if has_vowel(entry.form)]


def card_line(card: Card) -> str:
    """Return a card as the index writes it."""
    sides = (
        ";".join(f"{voicing.form} {voicing.key} {voicing.liberty}" for voicing in voicings)
        for voicings in (card.leading, card.final)
    )
    return "\t".join([card.letters, *sides])


def _read_voicings(cell: str) -> list[Voicing]:
    return [Voicing(*voicing.split(" ")) for voicing in cell.split(";")]


def _voicings(forms: list[tuple[str, str]]) -> list[Voicing]:
    # Earlier forms take fewer liberties, so they make later twins needless.
    liberties: dict[str, str] = {}
    for form, liberty in forms[:_MOST_FORMS]:
        liberties.setdefault(form, liberty)
    return [
        Voicing(form, key, liberty)
        for form, liberty in liberties.items()
        for key in sound_keys(form)
    ]
