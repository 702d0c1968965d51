"""An entry as the index writes it: a record of its own, and a line of traits that it shares.

A record is a line with seven cells: spelling, form, IPA, lemma, frequency, familiarity, and the
number of its traits. The IPA is left out where it is the form without its silent ends, and the two
figures where both are zero. The lemma is written as the count of letters that it shares with the
spelling (one character, from "0" up), then the rest.
"""

from collections.abc import Callable, Iterable
from typing import Any

from phonoludic.lexicon.entry import Entry, Kind
from phonoludic.phonology.endings import Ending
from phonoludic.phonology.phonemes import ASPIRATED_H, MUTE_E, SILENT

Traits = tuple[Any, ...]  # the fields of an entry from its tier on
FIRST_TRAIT = Entry._fields.index("tier")
_UNSAID_ENDS = ASPIRATED_H + MUTE_E + SILENT
_NONE_SHARED = ord("0")
_USUAL_ENDING = 2  # letters: all forms of a regular verb start like its infinitive without them


def record_line(entry: Entry, traits_number: int) -> str:
    """Return an entry's record."""
    spelling, form, ipa, lemma, frequency, familiarity = entry[:6]
    if lemma == spelling:
        lemma = ""
    else:
        stem = lemma[:-_USUAL_ENDING]
        shared = len(stem) if spelling.startswith(stem) else 0
        lemma = chr(_NONE_SHARED + shared) + lemma[shared:]
    if ipa == form.strip(_UNSAID_ENDS):
        ipa = ""
    uses = f"{frequency:.5g}\t{familiarity:.3g}" if frequency or familiarity else "\t"
    return f"{spelling}\t{form}\t{ipa}\t{lemma}\t{uses}\t{traits_number}\n"


def read_records(lines: Iterable[str], traits: Callable[[str], Traits]) -> list[Entry]:
    """Return the entries of some records, given the traits by their number."""
    entries = []
    for line in lines:
        spelling, form, ipa, lemma, frequency, familiarity, number = line.split("\t")
        own = (
            spelling,
            form,
            ipa or form.strip(_UNSAID_ENDS),
            spelling[: ord(lemma[0]) - _NONE_SHARED] + lemma[1:] if lemma else spelling,
            float(frequency) if frequency else 0.0,
            float(familiarity) if familiarity else 0.0,
        )
        entries.append(tuple.__new__(Entry, own + traits(number)))  # twice as fast as Entry()
    return entries


def traits_line(traits: Traits) -> str:
    """Return the line that holds some traits."""
    tier, kind, source, grammar, syllables, takes_liaison, endings = traits
    written = " ".join(f"{cut}{added}" for cut, added in endings)
    return f"{tier}\t{kind}\t{source}\t{grammar}\t{syllables}\t{takes_liaison:d}\t{written}"


def read_traits(line: str) -> Traits:
    """Return the traits that a line holds."""
    tier, kind, source, grammar, syllables, takes_liaison, written = line.split("\t")
    endings = tuple(Ending(int(ending[0]), ending[1:]) for ending in written.split())
    return int(tier), Kind(kind), source, grammar, int(syllables), takes_liaison == "1", endings
