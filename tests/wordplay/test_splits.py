"""Charades: the cards that make a word or a phrase."""

import pytest

from phonoludic import judge, splits


def charades(*arguments, **options):
    return [" ".join(split.cards) for split in splits(*arguments, **options)]


def test_a_charade_prefers_things_that_one_can_draw():
    assert charades("anniversaire", parts=None)[0] == "ÂNE HIVER CERF"
    assert charades("cinéma", parts=None)[0] == "SCIE NEZ MÂT"


@pytest.mark.parametrize(
    ("word", "first"),
    [("poubelle", "POU BELLE"), ("vinaigre", "VIN AIGRE"), ("député", "DÉ PUE THÉ")],
)
def test_whole_familiar_words_come_first(word, first):
    assert charades(word, parts=None)[0] == first


def test_a_word_that_few_could_say_is_no_card():
    assert "ROUGH LAIT" not in charades("reflet", limit=100)
    assert "COQ LEAK EAU" not in charades("coquelicot", parts=3, limit=100)


def test_a_words_own_parts_come_after_other_words():
    found = charades("bonjour", limit=100)
    assert found.index("BOND JOUR") < found.index("BON JOUR")


def test_they_are_offered_when_there_is_no_other_way():
    assert charades("téléphone") == ["TÉLÉ PHONE"]


def test_a_phrase_has_charades_that_sound_like_it(shell):
    found = splits("ça raccroche", parts=None)
    assert found[0].words[0].spelling == "ça raccroche"
    assert all(judge(" ".join(one.cards), "ça raccroche", spoken=True) for one in found[:3])
    assert shell("splits", "ça", "raccroche", "--limit", 1)[1] == "SA + RAT + CROCHE\n"
