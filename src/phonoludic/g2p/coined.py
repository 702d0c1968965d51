"""Coined words, whose apostrophes, hyphens and capitals only show the pun: Imagin'hair."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from phonoludic.g2p.lookup import exact, letter_name, words_typed_as
from phonoludic.lexicon.entry import Draft, Entry, Kind, Source, Tier, finished
from phonoludic.lexicon.grammar import Tag
from phonoludic.lexicon.store import Store
from phonoludic.phonology.alignment import align
from phonoludic.phonology.comparison import loosely
from phonoludic.phonology.phonemes import ASPIRATED_H, CONSONANTS, joined, opens_on_vowel, said
from phonoludic.text.typed import fold

# A capital after fewer letters is that of a surname: McCoy, DiCaprio. No French word ends in hair
# after more than a c, so that word needs no mark: Imaginhair.
_SEAM = re.compile(r"['-]|(?<=[^\W\d][a-zà-ÿ]{2})(?=[A-ZÀ-Ý]|(?<!c)hairs?$)")
_SHORTEST_STEM = 3  # letters; too many words start with fewer
_SLACK = 3  # letters by which a word may be longer than the pun on it: millionnaire, Million'air
_LEAST_USES = 1.5  # in a million, of a word that is meant without its e: Dog'Wash is no doge
_HEAD_SIZES = (4, 5)  # letters: chat, chien
_HEAD_USES = 30  # in a million; rarer words open others by chance: char, charismatique
_AND = "n"  # Fish'n'Chips
_ENDINGS = {"s": "s", "z": "z", "Z": "z"}  # letters that are not named: McDonald's, Gourmandi'Z


def pieces_of(word: str) -> list[str]:
    """Cut a word at its seams. The last piece is empty if it ends in an apostrophe."""
    return _SEAM.split(word)


def _is_coined(word: str, store: Store) -> bool:
    """A capital alone is a seam only before a word: ImaginHair, but ConocoPhillips."""
    *first, last = pieces_of(word)
    return bool(first and (not word.isalpha() or _word(last, store)))


def seamless(word: str, store: Store) -> str:
    """Return the spelling that the model should read. The h of Sup'hair makes no ph."""
    if not _is_coined(word, store):
        return word
    first, *others = pieces_of(word + "e" * word.endswith("'"))  # it stands for one: quat' sous
    return first.lower() + "".join(piece.lower().removeprefix("h") for piece in others)


def with_known_pieces(word: str, guess: Entry, store: Store) -> Entry:
    """Return the model's guess at a word, in which the pieces that are words keep their sounds."""
    if _is_coined(word, store):
        form = punned_on(word, store) or joined([*_forms(pieces_of(word), guess, store)])
    elif (onset := _onset(word, store)) and onset != guess.form[0] in CONSONANTS:
        form = onset + guess.form[1:]
    else:
        return guess
    return finished(Draft(word, form, Source.DERIVED))


def _onset(word: str, store: Store) -> str:
    """Return the consonant of a very common word that a coined one opens on: chatastrophe."""
    heads = (_word(word[:size], store) for size in _HEAD_SIZES if word.islower())
    onsets = (head.form[0] for head in heads if head and head.frequency >= _HEAD_USES)
    return next(filter(CONSONANTS.__contains__, onsets), "")


def punned_on(word: str, store: Store) -> str:
    """Return the form of a word that starts with the stem, and ends like the last piece."""
    *first, last = pieces_of(word)
    stem, ending = fold("".join(first)), _word(last, store)
    if not ending or len(stem) < _SHORTEST_STEM:
        return ""
    longest, sounds = len(stem + last) + _SLACK, loosely(ending.form)
    fitting = [
        entry
        for letters in store.index.dictionary.spellings.iterkeys(stem)
        if len(stem) < len(letters) <= longest
        for entry in store.spelled(letters, Tier.DICTIONARY)
        if entry.spelling.islower()
        and entry.kind != Kind.VERB_FORM
        and loosely(entry.form).endswith(sounds)
        and loosely(_shares(entry, [len(stem)])[1]) == sounds
    ]
    return max(fitting, key=lambda entry: entry.familiarity).form if fitting else ""


def _forms(pieces: list[str], guess: Entry, store: Store) -> Iterator[str]:
    sizes = [len(fold(p).removeprefix("h") if at else fold(p)) for at, p in enumerate(pieces)]
    shares = _shares(guess, sizes[:-1])
    for piece, share, following in zip_longest(pieces, shares, shares[1:]):
        word = _word(piece, store)
        if following is None:
            word = None if piece in _ENDINGS else word or next(iter(letter_name(piece)), None)
            share = share or _ENDINGS.get(piece, "")
        elif len(piece) == 1:  # K'lin, but r'garde and B'elle
            is_named = (piece.isupper() or piece == _AND) and not opens_on_vowel(following)
            word = next(iter(letter_name(piece)), None) if is_named else None
        else:
            word = _stem(piece, word, following, store)
        yield word.form.removeprefix(ASPIRATED_H) if word else share


def _stem(piece: str, word: Entry | None, following: str, store: Store) -> Entry | None:
    """An apostrophe may stand for a mute e (Vit'fait), and a vowel wakes a consonant (Pot'âgé)."""
    clipped = _word(piece + "e", store) if fold(piece)[-1:] not in "aeiouy" else None
    if clipped and (clipped.frequency < _LEAST_USES or not clipped.spelling.endswith("e")):
        clipped = None
    if word and opens_on_vowel(following) and Tag.FOREIGN not in word.tags:
        is_cut_short = word.liaison_endings or said(word.form) != word.form
        word = None if is_cut_short else word
    if word and clipped and Tag.FOREIGN not in word.tags:
        return max(word, clipped, key=lambda entry: entry.familiarity)
    return word or clipped


def _word(piece: str, store: Store) -> Entry | None:
    """Return the familiar word, French or foreign, that a piece spells."""
    if len(piece) < 2:
        return None
    french = [e for e in words_typed_as(piece, store, Tier.COMMON) if e.spelling.islower()]
    foreign = exact(piece, store.fragments(piece, Tag.FOREIGN))
    return next(iter(foreign + french), None)


def _shares(entry: Entry, sizes: list[int]) -> list[str]:
    """Cut a form after each of some numbers of letters. A sound goes with its first letter."""
    owners = [at for at, size in enumerate(sizes) for _ in range(size)]
    shares, read = [""] * (len(sizes) + 1), 0
    for letters, sounds in align(entry.spelling, entry.form):
        shares[owners[read] if read < len(owners) else -1] += sounds
        read += len(fold(letters))
    return shares
