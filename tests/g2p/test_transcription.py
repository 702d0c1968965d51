import contextlib
import json
import subprocess
import sys
import warnings

import pytest
from conftest import case_rows
from hypothesis import given
from hypothesis import strategies as st

from phonoludic import PhonoludicError, match, pronounce, to_ipa
from phonoludic.g2p.epitran_engine import epitran_transcriber
from phonoludic.g2p.predict import predicted
from phonoludic.g2p.pronouncer import Manner, pronouncer_for
from phonoludic.lexicon.store import SHIPPED
from phonoludic.phonology.phonemes import SOUNDS, from_ipa

CASES = case_rows("ipa.tsv") + case_rows("phrases.tsv")


def compared(ipa):
    return from_ipa(ipa).translate(str.maketrans("ɛɔœ", "eoø", "ə"))


@pytest.mark.parametrize(("text", "ipa", "shows"), CASES, ids=[f"{c[0]}: {c[2]}" for c in CASES])
def test_each_case(text, ipa, shows):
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


def test_predicted_names_and_unknown_cards_can_be_matched():
    assert match("L", "N", word="Hélène").words[0].source == "predicted"
    assert match("LIT", "MOGE", word="Limoges")
    assert match("L'EAU", "TÔT", word="loto")
    assert match("ДА", "DA").reason == "unreadable"


def test_a_batch_gives_the_same_readings_as_single_words():
    words = ["blorfique", "Zartempion", "chourmage", "kri", "Dvořák", "glapoutir"]
    assert predicted(words) == [predicted([word])[0] for word in words]


def test_a_guess_made_ahead_of_time_is_what_the_model_says():
    guessed = (entry for entry in SHIPPED.library.fragments if entry.source == "model")
    names = list(dict.fromkeys(entry.spelling for entry in guessed))[::400]
    known = pronouncer_for(SHIPPED, Manner.TEXT).known
    same = [known(name)[0] == found[0] for name, found in zip(names, predicted(names), strict=True)]
    # Another processor rounds otherwise, which can turn a near tie.
    assert sum(same) >= 0.98 * len(names) > 100


def test_what_cannot_be_read_is_reported(shell):
    with pytest.warns(UnicodeWarning, match='"🐱", "привет"'):
        assert to_ipa("le chat 🐱 привет !") == "lə ʃa"
    status, out, err = shell("ipa", "chat", "🐱", "--json")
    assert (status, json.loads(out)["unread"]) == (0, ["🐱"])
    assert "🐱" in err
    assert shell("ipa", "🐱")[0] == 2


pieces = st.sampled_from([*"'- .,1IXh€", "les", "dix", "t", "est", "er", "21", "qu", "vingt-deux"])


@given(st.text(st.characters(), max_size=30) | st.lists(pieces, max_size=12).map("".join))
def test_any_text_gives_french_sounds(text):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", UnicodeWarning)
        assert set(from_ipa(to_ipa(text))) <= set(SOUNDS)
    with contextlib.suppress(PhonoludicError):
        assert all(reading.ipa for reading in pronounce(text))


def test_text_past_the_limit_is_refused():
    with pytest.raises(PhonoludicError, match="the limit is 100,000"):
        to_ipa("a " * 60_000)


def test_the_epitran_engine_gives_what_epitran_does():
    from epitran import Epitran

    assert to_ipa("bonjour", engine="epitran") == Epitran("fra-Latn").transliterate("bonjour")


def test_without_epitran_the_error_says_how_to_install_it(monkeypatch):
    epitran_transcriber.cache_clear()
    monkeypatch.setitem(sys.modules, "epitran", None)
    with pytest.raises(PhonoludicError, match=r"phonoludic\[epitran\]"):
        to_ipa("bonjour", engine="epitran")


def test_known_cards_load_neither_the_model_nor_the_phrase_rules():
    program = "import sys, phonoludic; phonoludic.match('MÂT', 'TION').words; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert not {b"numpy", b"num2words", b"phonoludic.g2p.phrase"} & set(done.stdout.split())
