"""Charades: the cards that make a word or a phrase."""

import pytest

from phonoludic import judge, splits


def charades(*arguments, **options):
    return [" ".join(split.cards) for split in splits(*arguments, **options)]


def test_a_charade_prefers_things_that_one_can_draw():
    assert charades("anniversaire", parts=None)[0] == "ÂNE HIVER CERF"
    assert charades("cinéma", parts=None)[0] == "SCIE NEZ MÂT"


@pytest.mark.parametrize(
    ("word", "parts", "own"),
    [
        ("téléphone", None, "TÉLÉ"),
        ("portefeuille", None, "FEUILLE"),
        ("bonjour", 2, "BON JOUR"),
        ("pomme de terre", None, "TERRE"),
    ],
)
def test_a_words_own_parts_are_not_offered_while_there_is_another_way(word, parts, own):
    found = charades(word, parts=parts, limit=100)
    assert found
    assert [cards for cards in found if f" {own} " in f" {cards} "] == []


def test_they_are_when_there_is_none():
    assert charades("téléphone") == ["TÉLÉ PHONE"]


def test_a_phrase_has_charades_that_sound_like_it(shell):
    found = splits("ça raccroche", parts=None)
    assert found[0].words[0].spelling == "ça raccroche"
    assert all(judge(" ".join(one.cards), "ça raccroche", spoken=True) for one in found[:3])
    assert shell("splits", "ça", "raccroche", "--limit", 1)[1] == "SA + RAT + CROCHE\n"
