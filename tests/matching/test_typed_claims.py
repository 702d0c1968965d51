"""Claims as people type them, and how a match says that it read the cards."""

import pickle

import pytest
from conftest import MONOSYLLABLES, cases, spellings
from hypothesis import given
from hypothesis import strategies as st

from phonoludic import homophones, match, pairs
from phonoludic.lexicon.store import SHIPPED
from phonoludic.matching.claims import claims_in


@pytest.mark.parametrize(
    ("cards", "rules", "word", "accepted", "kind"), cases("claims.tsv", "claims_on_phones.tsv")
)
def test_a_typed_claim_gets_its_ruling(cards, rules, word, accepted, kind):
    assert match(*cards.split(), rules=rules, word=word).accepted == (accepted == "yes")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("un citron et un pirate !", ["citron", "pirate"]),
        ("citron pirate", ["citron", "pirate"]),
        ("sac à main, citron", ["sac à main", "citron"]),
        ("MÂT + ROND et SCIE+TRONC", ["MÂT+ROND", "SCIE+TRONC"]),
        ("la + pain", ["la+pain"]),
        ("citron ou pirate", []),
        ("pas citron", []),
    ],
)
def test_a_text_may_claim_several_words(typed, words):
    assert [claim[0] for claim in claims_in(typed, SHIPPED)] == words


def test_a_refusal_names_the_word_without_its_talk():
    assert match("CHAR", "BANC", word="Du charbon.").nearest.spelling == "charbon"


@pytest.mark.parametrize(
    ("cards", "word", "readings"),
    [
        ("PLAT HAUT", None, "plat o"),
        ("CA MION", None, "ka mjɔ̃"),
        ("MAI SON", None, "mɛ zɔ̃"),
        ("DIS COURS", "discours", "dis kuʁ"),
        ("CHAT PEAU THÉ", None, "ʃa po te"),
        ("ROND CHOSE", None, "ʁɔ̃ ʃoz"),
    ],
)
def test_each_card_has_the_reading_that_was_used(cards, word, readings):
    found = pickle.loads(pickle.dumps(match(*cards.split(), word=word)))
    assert list(found.readings) == found.to_dict()["readings"] == readings.split()


@given(st.lists(st.sampled_from(MONOSYLLABLES[:400]), min_size=12, max_size=12))
def test_the_readings_of_a_match_are_the_sounds_of_its_word(cards):
    for found in pairs(cards):
        assert len(found.readings) == 2
        assert all(found.readings)
        assert "".join(found.readings) == found.ipa
        heard = homophones(f"/{found.ipa}/")
        assert found.words[0].spelling in spellings(heard)
