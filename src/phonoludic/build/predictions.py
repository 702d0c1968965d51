"""Predict the words and names that the sources list without a pronunciation."""

from pathlib import Path

from phonoludic.build.evidence import Evidence
from phonoludic.build.merge import listed_words
from phonoludic.build.tables import write_table
from phonoludic.build.training_set import hint_for
from phonoludic.build.transcriptions import aligned
from phonoludic.g2p.lattice import read_ahead
from phonoludic.g2p.predict import likely_sounds
from phonoludic.g2p.speech import speak
from phonoludic.lexicon.store import SHIPPED
from phonoludic.phonology.phonemes import has_vowel, said


def write_predictions(data: Path) -> None:
    """Write `predictions.tsv.xz`. The index must have been packed without it."""
    listed = listed_words(Evidence(data, predicted=False))
    missing = {draft.spelling: draft for draft in listed if not draft.form}
    simple = [spelling for spelling in missing if spelling.isalpha()]
    answers = likely_sounds(simple, [hint_for(missing[spelling]) for spelling in simple])
    sounds = {word: found[0] for word, (_, found) in zip(simple, answers, strict=True) if found}
    compounds = sorted(missing.keys() - set(simple))
    read_ahead(compounds, SHIPPED)
    for compound in compounds:
        speech = speak(compound, SHIPPED)
        if not speech.unread:
            sounds[compound] = said(speech.form)
    rows = [(word, own, aligned(word, own)) for word, own in sounds.items() if has_vowel(own)]
    write_table(data / "predictions.tsv.xz", rows)
