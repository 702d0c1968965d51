"""The one search: which words sound like a path through a lattice?"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain

from phonoludic.g2p.cards import Alteration, CardSound
from phonoludic.lexicon.entry import Entry, rank
from phonoludic.lexicon.store import Vocabulary
from phonoludic.messages import InputError
from phonoludic.phonology.accent import Accent
from phonoludic.phonology.listener import Listener
from phonoludic.phonology.phonemes import MUTE_E, SILENT, opens_on_vowel
from phonoludic.search.keys import key_finder

# The words that sound like a path, best first; whether the path sounds a silent letter; its form.
Find = tuple[Sequence[Entry], bool, str]

_MOST_PATHS = 5_000
_FORMS_KEPT = 16_384


class Search:
    """Finds the words of one vocabulary by their sound in one accent.

    `path_listener` hears the path, and the accent the words. They differ for cards, which never
    lose a vowel. A path is no word, so it follows the word lists of each word that it is tried for.
    """

    def __init__(self, vocabulary: Vocabulary, accent: Accent, path_listener: Listener) -> None:
        self.vocabulary = vocabulary
        self.accent = accent
        self.keys = key_finder(vocabulary, accent.key_mergers)
        self._path_listener = path_listener
        self._unheard = "" if accent.listener.sees_silent else SILENT
        self._words_like = lru_cache(_FORMS_KEPT)(self._in_vocabulary)

    def sounding_like(self, form: str, among: Iterable[Entry] | None = None) -> Sequence[Entry]:
        """Return the words that sound like a form: all, best first, or those among some words."""
        heard = form.translate(self._path_listener.first_pass)
        return self._words_like(heard) if among is None else self._verified(heard, among)

    def homophones_of(self, word: Entry) -> Sequence[Entry]:
        """Return the words that sound like a word, best first."""
        listener = self.accent.listener
        if not listener.rules_with_lists:
            return self.sounding_like(word.form)
        candidates = self._filed_under(
            self.keys.of_words_like(word.form.translate(listener.first_pass), listener)
        )
        return sorted((entry for entry in candidates if listener.alike(word, entry)), key=rank)

    def along(
        self,
        starts: Sequence[CardSound],
        ends: Sequence[CardSound],
        among: list[Entry] | None = None,
    ) -> list[Find]:
        """Return each path from one of the starts to one of the ends that sounds like a word."""
        finds = []
        possible = self.keys.possible
        for start in starts:
            for end in ends:
                # A key says a doubled sound once.
                if start.key + end.key.removeprefix(start.last) in possible and _may_follow(
                    start, end
                ):
                    form = start.form + end.form
                    entries = self.sounding_like(form, among)
                    if end.alteration == Alteration.MUTE_E:
                        entries = _ending_in_mute_e(entries, start, end)
                    if entries:
                        finds.append((entries, start.alteration != Alteration.NONE, form))
        return finds

    def under(self, merged: str) -> list[Entry]:
        """Return the words whose merged key is this one. They are candidates, and no more."""
        return self._filed_under(self.keys.unmerged(merged))

    def starts(self, columns: Iterable[Sequence[CardSound]]) -> list[CardSound]:
        """Return each path through some columns as one card sound, if a word may start with it."""
        starts = [CardSound("", "")]
        for column in columns:
            longer = (
                _joined(start, card_sound)
                for start in starts
                for card_sound in column
                if _may_follow(start, card_sound)
            )
            starts = [start for start in longer if self.keys.may_start_word(start.key)]
            if len(starts) > _MOST_PATHS:
                raise InputError(
                    "these cards can be read in more than {most:,} ways", most=_MOST_PATHS
                )
        return starts

    def _in_vocabulary(self, heard: str) -> list[Entry]:
        keys = self.keys.of_words_like(heard, self._path_listener)
        found = self._verified(heard, self._filed_under(keys))
        return sorted(found, key=rank) if len(found) > 1 else found

    def _filed_under(self, keys: Iterable[str]) -> list[Entry]:
        groups = [*map(self.vocabulary.by_key, keys)]
        # A word with a schwa has several keys.
        found = groups[0] if len(groups) == 1 else [*dict.fromkeys(chain.from_iterable(groups))]
        return self.vocabulary.allowed(found)

    def _verified(self, heard: str, candidates: Iterable[Entry]) -> list[Entry]:
        """Run the accent on a form and on each candidate. Nothing else ever says yes."""
        first_pass = self._path_listener.first_pass
        found = []
        for entry in candidates:
            # Most words are the very same before any rule with a context has run.
            form = entry.form.rstrip(self._unheard)
            if form != heard and form.translate(first_pass) != heard:
                listener = self.accent.listener.for_word(entry)
                variants = _variants(listener, form.translate(listener.first_pass))
                if variants.isdisjoint(_variants(self._path_listener.for_word(entry), heard)):
                    continue
            found.append(entry)
        return found


@lru_cache(maxsize=2 * _FORMS_KEPT)
def _variants(listener: Listener, heard: str) -> frozenset[str]:
    return frozenset(listener.finish(heard))


def _may_follow(start: CardSound, card_sound: CardSound) -> bool:
    """A liaison needs a vowel after it."""
    return start.alteration != Alteration.LINKED or opens_on_vowel(card_sound.form)


def _ending_in_mute_e(entries: Sequence[Entry], start: CardSound, end: CardSound) -> list[Entry]:
    """Every card adds a sound of its own, which ME doesn't after HOMME."""
    if not end.key.removeprefix(start.last):
        return []
    return [entry for entry in entries if entry.form.rstrip(SILENT).endswith(MUTE_E)]


def _joined(start: CardSound, card_sound: CardSound) -> CardSound:
    # An earlier liaison has had its vowel, and now only counts as a letter that was sounded.
    earlier = Alteration.NONE if start.alteration == Alteration.NONE else Alteration.SOUNDED
    alteration = earlier if card_sound.alteration == Alteration.NONE else card_sound.alteration
    key = start.key + card_sound.key.removeprefix(start.last)
    return CardSound(start.form + card_sound.form, key, alteration)


@lru_cache(maxsize=16)
def search_for(vocabulary: Vocabulary, accent: Accent, *, cards: bool = False) -> Search:
    """Return the search that all calls with these options share."""
    return Search(vocabulary, accent, accent.card_listener if cards else accent.listener)
