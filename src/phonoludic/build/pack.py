"""Pack the tables and the linguistic facts into the index."""

import gc
import os
from collections.abc import Iterable
from itertools import chain, repeat
from pathlib import Path

from phonoludic.build.expressions import unlisted_expressions
from phonoludic.build.familiarity import with_familiarity
from phonoludic.build.merge import fragments, leftover_words, listed_words, unlisted_words
from phonoludic.build.second_core import started
from phonoludic.build.sections import Sections, card_sections, index_content, shelf_sections
from phonoludic.build.source_tables import SourceTables
from phonoludic.g2p.cards import card_line, computed_card
from phonoludic.g2p.lookup import letter_names
from phonoludic.lexicon.entry import Draft, Tier, finished
from phonoludic.lexicon.grammar import Tag
from phonoludic.lexicon.index import Index
from phonoludic.lexicon.index_file import IndexFile
from phonoludic.lexicon.inputs import inputs_digest
from phonoludic.lexicon.packed import with_checksum
from phonoludic.lexicon.store import Store
from phonoludic.phonology.syllables import syllable_count
from phonoludic.text.typed import lower

# Linux caches a file in pieces as large as the writes, and maps a whole piece for one byte read.
# After a single write, one match takes 35 MB and not 19.
_WRITE_SIZE = 1 << 16


def pack(data: Path, target: Path, *, predicted: bool = True) -> None:
    """Write the index for the tables in `data`, and put the two networks beside it."""
    gc.disable()  # millions of tuples and no cycle: collecting would double the time
    try:
        sections = _sections(SourceTables(data, predicted=predicted))
    finally:
        gc.enable()
    target.parent.mkdir(parents=True, exist_ok=True)
    _replace(target, index_content(sections, inputs_digest()))
    for name in ("model.npz", "tagger.npz"):
        _replace(target.with_name(name), with_checksum((data / name).read_bytes()))


def _replace(target: Path, content: bytes) -> None:
    unfinished = target.with_suffix(".part")
    with unfinished.open("wb") as file:
        for start in range(0, len(content), _WRITE_SIZE):
            file.write(content[start : start + _WRITE_SIZE])
    os.replace(unfinished, target)


def _sections(tables: SourceTables) -> Sections:
    aspirated = frozenset(spelling for (spelling,) in tables.table("aspirated_h"))

    def shelf(name: str, drafts: Iterable[Draft]) -> Sections:
        entries = map(finished, drafts, repeat(aspirated))
        return shelf_sections(name, entries, by_sound=name != "fragments")

    # Two thirds of the words are the Wiktionnaire's alone, and wait for no merging.
    unlisted = unlisted_words(tables)

    def wider_shelf(rest: Iterable[Draft]) -> Sections:
        return shelf("wider", chain(unlisted, unlisted_expressions(tables), rest))

    with started(wider_shelf) as wider:
        listed = [draft for draft in listed_words(tables) if draft.form]
        wider.give([*(d for d in listed if d.tier == Tier.ALL), *leftover_words(tables, listed)])
        dictionary = with_familiarity([draft for draft in listed if draft.tier != Tier.ALL], tables)
        pieces = list(fragments(tables))
        sections = shelf("dictionary", dictionary) | shelf("fragments", pieces)
        cards = _cards(sections | shelf("wider", ()), chain(dictionary, pieces))
        return sections | cards | wider.result()


def _cards(sections: Sections, drafts: Iterable[Draft]) -> Sections:
    """Read every likely card as at run time: the words of one syllable, and bare syllables.

    None may need the model, since NumPy is not installed while the package is being built.
    """
    store = Store(index=Index(IndexFile(index_content(sections, "-"), "being packed")))
    short = (
        d
        for d in drafts
        if d.grammar not in (Tag.ACRONYM, Tag.GUESS, Tag.FOREIGN) and syllable_count(d.form) == 1
    )
    texts = {lower(draft.spelling) for draft in short if draft.spelling.isalpha()}
    cards = (computed_card(text, store) for text in sorted(texts | letter_names().keys()))
    return card_sections({card.text: card_line(card) for card in cards if card.leading})
