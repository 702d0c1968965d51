from itertools import zip_longest

import pytest
from conftest import ROOT, cases

from phonoludic import Lexicon, to_ipa
from phonoludic.build.own_words import famous_names
from phonoludic.g2p import predict
from phonoludic.g2p.lattice import read
from phonoludic.lexicon.store import SHIPPED, Store
from phonoludic.phonology.comparison import loosely
from phonoludic.phonology.phonemes import OPEN_SOUNDS


@pytest.mark.parametrize(("text", "ipa", "shows"), cases("names.tsv"))
def test_a_name_is_read_whole(text, ipa, shows):
    assert to_ipa(text) == ipa


def test_each_listed_name_of_several_words_is_said_as_listed():
    def is_said_so(name):
        firsts = [own[0] for own in read(name.spelling, SHIPPED).readings]
        heard = {""}
        for entry, following in zip_longest(firsts, firsts[1:]):
            may_link = following and following.form[0] in OPEN_SOUNDS
            forms = [entry.form, *(entry.liaison_forms if may_link else ())]
            heard = {loosely(start + form) for start in heard for form in forms}
        return not heard.isdisjoint(map(loosely, name.forms))

    names = famous_names(ROOT / "data" / "lexique").values()
    written = [name for name in names if " " in name.spelling and name.forms]
    assert len(written) > 1_000
    # Known failures: the tokenizer finds a numeral in one, and cuts the other at an apostrophe.
    cut_otherwise = {
        "Mister V",
        "Guns N' Roses",
    }
    assert {name.spelling for name in written if not is_said_so(name)} == cut_otherwise


def test_a_name_keeps_the_readings_of_its_everyday_twin():
    *_, readings = read("le livre de Job", SHIPPED).readings
    assert [entry.spelling for entry in readings] == ["Job", "job"]


def test_the_model_is_not_asked_about_a_listed_name(monkeypatch):
    monkeypatch.delattr(predict, "predicted")
    assert len(read("Aung San Suu Kyi et Koba LaD", Store()).readings) == 7


def test_a_users_word_beats_its_share_of_a_name():
    assert to_ipa("Marine Le Pen", lexicon=Lexicon({"Pen": "pin"})) == "maʁin lə pin"
