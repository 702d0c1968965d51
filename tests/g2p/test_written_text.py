"""A text's lines and punctuation, its words' places, and the numbers of a region."""

import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from phonoludic import Accent, PhonoludicError, to_ipa, transcribe


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\u2028"])
def test_a_line_break_stops_liaison_and_is_kept(end):
    assert to_ipa(end.join(["petit", "enfant", "", "grand", "arbre", ""])) == (
        "pəti\nɑ̃fɑ̃\n\nɡʁɑ̃\naʁbʁ"
    )


def test_a_homograph_alone_on_its_line_is_of_the_kind_of_its_list():
    assert to_ipa("nord\nsud\nest\nouest").split()[2] == "ɛst"
    assert to_ipa("suis\nes\nest\nsommes").split()[2] == "ɛ"


def test_the_shell_keeps_lines_and_punctuation(shell):
    assert shell("ipa", "les\namis, oui", "--punctuation")[1] == "le\nami, wi\n"
    assert shell("ipa", "les\namis", "--syllables", "--accent", "quebec")[1] == "le\na.mi\n"


@pytest.mark.parametrize(
    ("text", "ipa"),
    [
        ("Oui, non.", "wi, nɔ̃."),
        ("« Les amis » (2,5) !", "« lez‿ami » (dø viʁɡyl sɛ̃k) !"),
        ("l'arc-en-ciel, M. Dupont", "laʁkɑ̃sjɛl, məsjø dypɔ̃"),
    ],
)
def test_punctuation_is_kept_unless_it_belongs_to_a_word(text, ipa):
    assert to_ipa(text, punctuation=True) == ipa


def test_a_word_has_its_place_in_the_text_as_typed():
    text = "  Les  ﬁlles d’E\u0301ric ont 21 ans 😀"
    said = transcribe(text)
    typed = [text[word.start : word.end] for word in said.words]
    assert typed == ["Les", "ﬁlles", "d", "E\u0301ric", "ont", "21", "21", "21", "ans"]
    assert said.unread == ("😀",)
    assert said.words[-1].phonemes == ("ɑ̃",)


@given(st.lists(st.sampled_from([*" \n\t.,’-\u200b", "les", "ﬁls", "e\u0301té", "21", "tkt"])))
def test_words_are_in_order_and_their_phonemes_make_their_ipa(pieces):
    text = "".join(pieces)
    words = transcribe(text).words
    assert [word.start for word in words] == sorted(word.start for word in words)
    assert all(text[word.start : word.end].strip() for word in words)
    assert all("".join(word.phonemes) == word.ipa for word in words)


def test_a_transcription_is_a_value_with_the_shells_json(shell):
    said = transcribe("les poules couvent")
    assert pickle.loads(pickle.dumps(said)) == said != transcribe("les poules")
    assert json.loads(shell("ipa", "les poules couvent", "--json")[1]) == said.to_dict()


@pytest.mark.parametrize("accent", ["belgium", "swiss"])
@pytest.mark.parametrize(
    ("digits", "words"),
    [
        ("en 1975", "en mille neuf cent septante-cinq"),
        ("le 91e", "le nonante et unième"),
        ("2,90 €", "deux euros nonante"),
        ("71 ans", "septante et un ans"),
        ("80", "quatre-vingts"),
    ],
)
def test_a_region_reads_digits_with_its_own_tens(accent, digits, words):
    assert to_ipa(digits, accent=accent) == to_ipa(words, accent=accent)


def test_a_rule_file_may_name_a_ten():
    vaud = Accent("extends swiss\nnumber 80 = huitante")
    assert to_ipa("84, 70", accent=vaud) == to_ipa("huitante-quatre, septante", accent="swiss")
    with pytest.raises(PhonoludicError, match="line 1: only 70, 80 and 90"):
        Accent("number 60 = sixante")
