"""Run the model ahead of time, on what it would otherwise be asked again and again."""

from pathlib import Path

from phonoludic.build.merge import listed_words
from phonoludic.build.own_words import plain_list
from phonoludic.build.source_tables import Row, SourceTables
from phonoludic.build.tables import read_table, write_table
from phonoludic.build.training_set import usage_for
from phonoludic.build.transcriptions import aligned, written
from phonoludic.g2p.labels import LETTERS, Usage
from phonoludic.g2p.lattice import read_ahead
from phonoludic.g2p.phrase.tokenizer import tokenize
from phonoludic.g2p.predict import likely_sounds
from phonoludic.g2p.pronouncer import ReadAs, pronouncer_for
from phonoludic.g2p.speech import speak
from phonoludic.lexicon.store import SHIPPED
from phonoludic.phonology.alignment import UNEXPLAINED_COST, align_with_cost
from phonoludic.phonology.phonemes import has_vowel, said
from phonoludic.text.typed import fold

_MOST_WORDS = 8  # in an expression that is not familiar: no run of cards is longer


def write_predictions(data: Path) -> None:
    """Write the three tables of readings that no source gives. The index must not hold them."""
    write_table(data / "expression_readings.tsv.xz", _expression_readings(data))
    predictions = _predictions(data)
    write_table(data / "predictions.tsv.xz", predictions)
    write_table(data / "guesses.tsv.xz", _guesses(data, {fold(row[0]) for row in predictions}))


def _expression_readings(data: Path) -> list[Row]:
    """Read each expression aloud, unless the model would have to: most of those are Latin."""
    known = pronouncer_for(SHIPPED, ReadAs.TEXT).known
    familiar = plain_list(data / "familiar_expressions.tsv")
    rows: list[Row] = []
    for text in sorted(
        {row[0] for row in read_table(data / "expressions.tsv.xz")} | familiar.keys()
    ):
        tokens, _ = tokenize(text, SHIPPED)
        if text in familiar or (
            len(tokens) <= _MOST_WORDS and all(t.form or known(t.text) for t in tokens)
        ):
            sounds = said(speak(text, SHIPPED).form)
            graphemes, cost = align_with_cost(text, sounds)
            if cost < UNEXPLAINED_COST or text in familiar:  # or it has letters read by their names
                rows.append((text, sounds, written(graphemes)))
    return rows


def _guesses(data: Path, predicted: set[str]) -> list[Row]:
    """Read wordfreq's unlisted spellings as names: half of what real text leaves to the model."""
    known = pronouncer_for(SHIPPED, ReadAs.TEXT).known
    seen = (form for form, _ in read_table(data / "wordfreq.tsv.xz") if fold(form) not in predicted)
    letters = set(LETTERS) - {"'"}
    names = [form.title() for form in seen if letters.issuperset(form) and not known(form.title())]
    return [
        (name, str(rank), sounds, aligned(name, sounds))
        for name, (_, found) in zip(
            names, likely_sounds(names, [Usage.NAME] * len(names)), strict=True
        )
        for rank, sounds in enumerate(found)
    ]


def _predictions(data: Path) -> list[Row]:
    """Read the words and names that the sources list without a pronunciation."""
    listed = listed_words(SourceTables(data, predicted=False))
    missing = {draft.spelling: draft for draft in listed if not draft.form}
    simple = [spelling for spelling in missing if spelling.isalpha()]
    answers = likely_sounds(simple, [usage_for(missing[spelling]) for spelling in simple])
    sounds = {word: found[0] for word, (_, found) in zip(simple, answers, strict=True) if found}
    compounds = sorted(missing.keys() - set(simple))
    read_ahead(compounds, SHIPPED)
    for compound in compounds:
        speech = speak(compound, SHIPPED)
        if not speech.unread:
            sounds[compound] = said(speech.form)
    return [(word, own, aligned(word, own)) for word, own in sounds.items() if has_vowel(own)]
