import contextlib
import json
import subprocess
import sys
import warnings

import pytest
from conftest import cases
from hypothesis import given
from hypothesis import strategies as st

from phonoludic import PhonoludicError, pronounce, to_ipa
from phonoludic.phonology.phonemes import SOUNDS, from_ipa


def compared(ipa):
    return from_ipa(ipa).translate(str.maketrans("ɛɔœ", "eoø", "ə"))


@pytest.mark.parametrize(("text", "ipa", "shows"), cases("ipa.tsv", "phrases.tsv"))
def test_a_text_has_its_ipa(text, ipa, shows):
    assert compared(to_ipa(text)) in [compared(reading) for reading in ipa.split("|")]


@pytest.mark.parametrize(
    ("text", "ipa"),
    [
        ("nuit", "nɥi"),
        ("huit", "ɥit"),
        ("bottes", "bɔt"),
        ("peur", "pœʁ"),
        ("pâte", "pɑt"),
        ("samedi", "samdi"),
        ("vendredi", "vɑ̃dʁədi"),
        ("maison", "mɛzɔ̃"),
        ("les oiseaux chantent", "lez‿wazo ʃɑ̃t"),
    ],
)
def test_the_convention_is_that_of_dictionaries(text, ipa):
    assert to_ipa(text) == ipa


def test_liaison_can_be_turned_off():
    assert to_ipa("les oiseaux", liaison=False) == "le wazo"


@pytest.mark.parametrize(
    ("word", "source"),
    [
        ("maison", "lexique"),
        ("Toulon", "wiktionnaire"),
        ("sers", "correction"),
        ("hypergirafe", "derived"),
        ("Hélène", "predicted"),
        ("blorfique", "model"),
        ("tion", "syllable"),
    ],
)
def test_a_reading_says_which_reader_answered(word, source):
    reading = pronounce(word)[0]
    assert reading.source == source
    assert "".join(letters for letters, _ in reading.alignment) == word
    assert "".join(sounds for _, sounds in reading.alignment) == reading.ipa
    assert "".join(reading.syllables) == reading.ipa


def test_what_cannot_be_read_is_reported(shell):
    with pytest.warns(UnicodeWarning, match='"🐱", "привет"'):
        assert to_ipa("le chat 🐱 привет !") == "lə ʃa"
    status, out, err = shell("ipa", "chat", "🐱", "--json")
    assert (status, json.loads(out)["unread"]) == (0, ["🐱"])
    assert "🐱" in err
    assert shell("ipa", "🐱")[0] == 2


def test_only_the_first_unread_parts_are_quoted():
    with pytest.raises(PhonoludicError, match=r'"д" and 2 more$') as refusal:
        pronounce("а б в г д е ж")
    assert refusal.value.explain("fr").startswith("impossible de lire « а », « б »")


pieces = st.sampled_from([*"'- .,1IXh€", "les", "dix", "t", "est", "er", "21", "qu", "vingt-deux"])


@given(st.text(st.characters(), max_size=30) | st.lists(pieces, max_size=12).map("".join))
def test_any_text_gives_french_sounds(text):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", UnicodeWarning)
        assert set(from_ipa(to_ipa(text).replace("\n", " "))) <= set(SOUNDS)
    with contextlib.suppress(PhonoludicError):
        assert all(reading.ipa for reading in pronounce(text))


def test_text_past_the_limit_is_refused():
    with pytest.raises(PhonoludicError, match="the limit is 100,000"):
        to_ipa("a " * 60_000)


def test_known_cards_load_neither_the_model_nor_the_phrase_rules():
    program = "import sys, phonoludic; phonoludic.match('MÂT', 'TION').words; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert not {b"numpy", b"num2words", b"phonoludic.g2p.phrase"} & set(done.stdout.split())
