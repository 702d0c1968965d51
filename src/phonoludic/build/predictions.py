"""Predict the words and names that the sources list without a pronunciation."""

from pathlib import Path

from phonoludic.build.evidence import Evidence
from phonoludic.build.merge import listed_entries
from phonoludic.build.tables import write_table
from phonoludic.build.training_set import hint_for
from phonoludic.g2p.phrase.speech import speak
from phonoludic.g2p.predict import predicted
from phonoludic.lexicon.store import as_lexicon
from phonoludic.phonology.phonemes import has_vowel, said
from phonoludic.phonology.underlying import underlying


def write_predictions(data: Path) -> None:
    """Write `predictions.tsv.xz`. The index must have been packed without it."""
    missing = {entry.spelling: entry for entry in listed_entries(Evidence(data)) if not entry.form}
    simple = [spelling for spelling in missing if spelling.isalpha()]
    hints = [hint_for(missing[spelling]) for spelling in simple]
    forms = {found[0].spelling: found[0].form for found in predicted(simple, hints) if found}
    for compound in missing.keys() - set(simple):
        words, unread = speak(compound, as_lexicon(None))
        if not unread:
            forms[compound] = underlying(compound, "".join(said(word.entry.form) for word in words))
    write_table(data / "predictions.tsv.xz", [row for row in forms.items() if has_vowel(row[1])])
