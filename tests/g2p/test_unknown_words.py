"""The model, and the readings that it gave ahead of time."""

from phonoludic import match
from phonoludic.g2p.predict import predicted
from phonoludic.g2p.pronouncer import ReadAs, pronouncer_for
from phonoludic.lexicon.store import SHIPPED
from phonoludic.phonology.comparison import loosely


def test_predicted_names_and_unknown_cards_can_be_matched():
    assert match("L", "N", word="Hélène").words[0].source == "predicted"
    assert match("LIT", "MOGE", word="Limoges")
    assert match("L'EAU", "TÔT", word="loto")
    assert match("ДА", "DA").reason == "unreadable"


def test_a_batch_gives_the_same_readings_as_single_words():
    words = ["blorfique", "Zartempion", "chourmage", "kri", "Dvořák", "glapoutir"]
    assert predicted(words) == [predicted([word])[0] for word in words]


def test_a_guess_made_ahead_of_time_is_what_the_model_says():
    guessed = (entry for entry in SHIPPED.index.fragments if entry.source == "model")
    names = list(dict.fromkeys(entry.spelling for entry in guessed))[::400]
    known = pronouncer_for(SHIPPED, ReadAs.TEXT).known
    assert len(names) > 100
    # Another processor rounds otherwise, which can turn a near tie. Both readings are then given.
    likely = [{loosely(entry.form) for entry in found} for found in predicted(names)]
    pairs = zip(names, likely, strict=True)
    assert [name for name, own in pairs if loosely(known(name)[0].form) not in own] == []
