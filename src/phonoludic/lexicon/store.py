"""The words that can be looked up: the index, under the user's own additions and bars."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain

from phonoludic.lexicon.children import is_childrens
from phonoludic.lexicon.entry import Entry, Source, Tier
from phonoludic.lexicon.index import Index, shipped_index
from phonoludic.lexicon.shelf import OwnShelf, Shelf
from phonoludic.lexicon.word import is_coarse_word
from phonoludic.messages import InputError, Message, unknown_choice
from phonoludic.text.typed import fold, lower

_VOCABULARIES = {
    "children": Tier.COMMON,
    "common": Tier.COMMON,
    "dictionary": Tier.DICTIONARY,
    "all": Tier.ALL,
}


def widest_tier(vocabulary: str) -> int:
    """Return the last tier that a vocabulary holds."""
    if not isinstance(vocabulary, str) or vocabulary not in _VOCABULARIES:
        raise unknown_choice(Message("vocabulary"), vocabulary, _VOCABULARIES)
    return _VOCABULARIES[vocabulary]


class Store:
    """The index's entries, with a user's overlay. Making one copies nothing of the index."""

    bars_coarse = False

    def __init__(
        self, added: Iterable[Entry] = (), barred: Iterable[str] = (), index: Index | None = None
    ) -> None:
        self.added = tuple(added)
        self.barred = frozenset(map(lower, barred))
        self.replaced = frozenset(entry.spelling for entry in self.added)
        self._own = [OwnShelf(self.added)] if self.added else []
        if index is not None:
            self.index = index

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (), (self.added, self.barred)

    def __setstate__(self, state: tuple[Iterable[Entry], Iterable[str]]) -> None:
        Store.__init__(self, *state)

    @cached_property
    def index(self) -> Index:
        """The packed words."""
        return shipped_index()

    @cached_property
    def for_family(self) -> "Store":
        """The same words, with the coarse ones barred too."""
        if self.bars_coarse:
            return self
        store = Store(self.added, self.barred)
        store.bars_coarse = True
        return store

    @cached_property
    def childrens_words(self) -> "Vocabulary":
        """The vocabulary `children`."""
        shelves = self.vocabularies[Tier.COMMON].shelves
        return Vocabulary(self, Tier.COMMON, shelves, is_for_children=True)

    @cached_property
    def vocabularies(self) -> dict[int, "Vocabulary"]:
        """The other three vocabularies, by their widest tier."""
        shelves: list[Shelf] = [*self._own, self.index.dictionary]
        return {
            Tier.COMMON: Vocabulary(self, Tier.COMMON, [*self._own, self.index.familiar]),
            Tier.DICTIONARY: Vocabulary(self, Tier.DICTIONARY, shelves),
            Tier.ALL: Vocabulary(self, Tier.ALL, [*shelves, self.index.wider]),
        }

    @cached_property
    def beyond_dictionary(self) -> "Vocabulary":
        """The words that only the vocabulary `all` has."""
        return Vocabulary(self, Tier.ALL, [self.index.wider])

    def spelled(self, text: str, tier: int) -> list[Entry]:
        """Return the entries that have the letters of `text`. A barred word can still be read."""
        return self.vocabularies[tier].by_letters(fold(text))

    def has_word(self, text: str) -> bool:
        """Tell whether a dictionary word is spelled so, accents included, in any case."""
        return any(lower(e.spelling) == lower(text) for e in self.spelled(text, Tier.DICTIONARY))

    def fragments(self, text: str, tag: str) -> list[Entry]:
        """Return the fragments of one kind that have the letters of `text`."""
        return [e for e in self.index.fragments.by_letters(fold(text)) if tag in e.tags]

    def adds_to(self, letters: str) -> bool:
        """Tell whether the user has a word with this folded spelling."""
        return bool(self._own and self._own[0].by_letters(letters))


class Vocabulary:
    """A store's words up to a tier. Look-ups include barred words, which `allowed` leaves out."""

    def __init__(
        self, store: Store, tier: int, shelves: list[Shelf], *, is_for_children: bool = False
    ) -> None:
        self.store = store
        self.tier = tier
        self.shelves = shelves
        self.is_for_children = is_for_children
        self._bars_any = bool(store.barred) or store.bars_coarse
        self._takes_whole_shelves = tier != Tier.COMMON and not store.replaced

    def by_letters(self, letters: str) -> list[Entry]:
        """Return the entries with a folded spelling."""
        found: list[Entry] = []
        for shelf in self.shelves:
            found += shelf.by_letters(letters)
        return found if self._takes_whole_shelves else [*filter(self._holds, found)]

    def by_key(self, key: str) -> list[Entry]:
        """Return the entries that are filed under a key."""
        found: list[Entry] = []
        for shelf in self.shelves:
            found += shelf.by_key(key)
        return found if self._takes_whole_shelves else [*filter(self._holds, found)]

    def has_start(self, letters: str) -> bool:
        """Tell whether some folded spelling may start so."""
        return any(any(shelf.spellings.iterkeys(letters)) for shelf in self.shelves)

    def allowed(self, entries: list[Entry]) -> list[Entry]:
        """Leave out the entries that are barred."""
        return [*filter(self._counts, entries)] if self._bars_any else entries

    def unbarred(self) -> "Vocabulary":
        """Return the same words, with none barred."""
        store = Store(self.store.added) if self.store.added else SHIPPED
        return store.childrens_words if self.is_for_children else store.vocabularies[self.tier]

    def __iter__(self) -> Iterator[Entry]:
        entries = chain.from_iterable(self.shelves)
        if self.store.replaced or self._bars_any:
            return filter(self._counts, filter(self._holds, entries))
        return entries

    def _holds(self, entry: Entry) -> bool:
        if entry.source == Source.USER:  # a user's words are in every vocabulary
            return True
        is_within = entry.tier <= self.tier and entry.spelling not in self.store.replaced
        return is_within and (not self.is_for_children or is_childrens(entry))

    def _counts(self, entry: Entry) -> bool:
        if self.store.bars_coarse and is_coarse_word(entry):
            return False
        barred = self.store.barred
        return not barred or barred.isdisjoint(map(lower, (entry.spelling, entry.lemma)))


SHIPPED = Store()


def as_store(lexicon: Store | None) -> Store:
    """Return the store that a `lexicon=` argument stands for."""
    if lexicon is None:
        return SHIPPED
    if not isinstance(lexicon, Store):
        raise InputError("lexicon must be a Lexicon, not {kind}", kind=type(lexicon).__name__)
    return lexicon


def vocabulary_of(vocabulary: str, lexicon: Store | None, family: bool = False) -> Vocabulary:
    """Return the words that the options `vocabulary=`, `lexicon=` and `family=` stand for."""
    tier, store = widest_tier(vocabulary), as_store(lexicon)
    if vocabulary == "children":  # for a family too, or a refusal might name a coarse word
        return store.for_family.childrens_words
    return (store.for_family if family else store).vocabularies[tier]
