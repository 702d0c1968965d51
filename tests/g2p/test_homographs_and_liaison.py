"""Homographs, liaison and agreement in running text."""

import json
import re
import subprocess
import sys

import pytest
from conftest import cases

from phonoludic import Lexicon, PhonoludicError, to_ipa
from phonoludic.g2p.speech import speak
from phonoludic.lexicon.store import SHIPPED
from phonoludic.phonology.comparison import loosely
from phonoludic.phonology.phonemes import from_ipa
from phonoludic.text.typed import tidy

LEVELS = {"obligatory": True, "usual": "usual", "permitted": "all"}


def heard(ipa):
    return loosely(from_ipa(ipa))


@pytest.mark.parametrize(
    ("text", "stretches", "kind"), cases("sentences.tsv", "written.tsv", "written_by_kind.tsv")
)
def test_a_hard_row_holds_its_stretch(text, stretches, kind):
    ipa = to_ipa(text)
    assert any(heard(one) in heard(ipa) + "$" for one in stretches.split("|")), ipa


@pytest.mark.parametrize(("text", "ipa"), cases("homographs.tsv"))
def test_cues_settle_what_grammar_cannot(text, ipa):
    before, word, after = re.split(r"[\[\]]", tidy(text))
    speech = speak(before + word + after, SHIPPED, liaison=False)
    said = dict(zip((token.start for token in speech.tokens), speech.entries, strict=True))
    assert heard(said[len(before)].ipa) == heard(ipa)


@pytest.mark.parametrize(("text", "status"), cases("liaisons.tsv"))
def test_a_liaison_is_made_from_its_level_up(text, status):
    place, plain = tidy(text).index("_"), tidy(text).replace("_", " ")
    made = []
    for name, level in {"none": False, **LEVELS}.items():
        speech = speak(plain, SHIPPED, liaison=level)
        assert speak(plain, SHIPPED, liaison=level, explain=True).ipa == speech.ipa
        following = next(at for at, token in enumerate(speech.tokens) if token.start > place)
        made += [name] * (speech.separators[following] == "‿")
    assert made == (list(LEVELS)[list(LEVELS).index(status) :] if status in LEVELS else [])


@pytest.mark.parametrize(
    ("text", "ipa"),
    [
        ("21 pages", "vɛ̃t‿e yn paʒ"),
        ("21 livres", "vɛ̃t‿e œ̃ livʁ"),
        ("31 grandes tables", "tʁɑ̃t e yn ɡʁɑ̃d tabl"),
        ("21 litres", "vɛ̃t‿e œ̃ litʁ"),
        ("1 heure", "yn œʁ"),
        ("1 £", "yn livʁ"),
        ("26 mille", "vɛ̃tsi mil"),
    ],
)
def test_a_number_agrees_with_its_noun(text, ipa):
    assert heard(to_ipa(text)) == heard(ipa)


def test_capitals_throughout_change_nothing():
    text = "les poules du couvent couvent"
    assert to_ipa(text.upper()) == to_ipa(text) == "le pul dy kuvɑ̃ kuv"


def test_a_users_expression_freezes_its_liaison():
    lexicon = Lexicon({"plat unique": "platynik"})
    assert to_ipa("un plat unique") == "œ̃ pla ynik"
    assert to_ipa("un plat unique", lexicon=lexicon) == "œ̃ plat‿ynik"


def test_an_unknown_level_is_refused():
    with pytest.raises(PhonoludicError, match='usual or all, not "often"'):
        to_ipa("les amis", liaison="often")


def test_explain_gives_a_reason_for_each_homograph_and_each_liaison(shell):
    text = "les héros président un atelier et il est ici"
    words = json.loads(shell("ipa", text, "--explain", "--json")[1])["words"]
    assert [word["text"] for word in words if "reason" in word] == ["président", "est"]
    liaisons = {
        w["text"]: (w["liaison"]["status"], w["liaison"]["made"]) for w in words if "liaison" in w
    }
    assert liaisons == {
        "les": ("forbidden", False),
        "président": ("permitted", False),
        "un": ("obligatory", True),
        "atelier": ("forbidden", False),
        "et": ("forbidden", False),
        "est": ("usual", False),
    }
    assert (
        "liaison interdite : pas de liaison après « et »"
        in shell("ipa", text, "--explain", "--lang", "fr")[1]
    )
    assert "est‿" not in shell("ipa", text)[1]
    assert "ɛt‿isi" in shell("ipa", text, "--liaison", "usual")[1]


def test_the_taggers_reason_names_its_category_in_the_language_asked_for():
    reason = speak("ses poules couvent", SHIPPED, explain=True).why.choices[2]
    assert "takes it for a verb in the third person plural" in reason.explain("en")
    assert "y voit un verbe à la troisième personne du pluriel" in reason.explain("fr")


def test_text_with_no_punctuation_is_tagged_a_piece_at_a_time():
    assert to_ipa("ils couvent un œuf " * 300).count("kuv ") == 300


@pytest.mark.parametrize(
    ("text", "is_needed"),
    [
        ("Les oiseaux sont dans un arbre, et il est content.", True),
        ("C'est un ami de mes enfants.", False),
    ],
)
def test_the_tagger_is_loaded_only_where_there_is_something_to_settle(text, is_needed):
    script = "import sys, phonoludic; phonoludic.to_ipa(sys.argv[1]); print('numpy' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", script, text], capture_output=True, check=True)
    assert done.stdout.split() == [str(is_needed).encode()]
