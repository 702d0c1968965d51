import json
import pickle

import pytest
from conftest import MONOSYLLABLES, cases, spellings
from hypothesis import given
from hypothesis import strategies as st

from phonoludic import Accent, PhonoludicError, compare, homophones, rhymes

WORDS = [*MONOSYLLABLES[:500], "fils", "couvent", "Paris", "fenêtre", "pliage", "chou-fleur"]
words = st.sampled_from(WORDS)
phrases = st.lists(words, min_size=1, max_size=4).map(" ".join)
accents = st.sampled_from(["standard", "midi", "quebec", "belgium"])


@pytest.mark.parametrize(("first", "second", "same"), cases("comparisons.tsv"))
def test_two_texts_sound_the_same_or_not(first, second, same):
    assert compare(first, second).same == compare(second, first).same == (same == "yes")


@given(words, words, accents)
def test_on_words_it_agrees_with_homophones(word, other, accent):
    alike = spellings(homophones(word, accent=accent))
    assert all(compare(word, spelling, accent=accent) for spelling in alike[:8])
    if other != word:
        assert compare(word, other, accent=accent).same == (other in alike)


@pytest.mark.parametrize("word", ["fromage", "amour", "fenêtre", "chanson"])
def test_it_counts_a_rhyme_as_rhymes_does(word):
    found = rhymes(word, limit=30)
    assert [compare(word, one.word.spelling).rhyme for one in found] == [r.shared for r in found]


def test_a_last_consonant_alone_is_no_rhyme():
    assert (compare("lac", "bec").rhyme, compare("un ami", "par ici").rhyme) == (0, 1)


@given(phrases, phrases)
def test_the_links_cover_both_texts_and_the_distance_is_nil_only_for_the_same(first, second):
    found = compare(first, second)
    assert " ".join(link.first for link in found.links).split() == first.split()
    assert " ".join(link.second for link in found.links).split() == second.split()
    assert found.same == all(link.same for link in found.links) == (found.distance == 0)
    assert 0 <= found.distance == compare(second, first).distance <= 1


def test_a_link_shows_the_usual_reading_where_that_fits_too():
    links = compare("il est ailleurs", "il est tailleur").links
    assert " ".join(link.first_ipa for link in links) == "il ɛt ajœʁ"


def test_the_distance_goes_by_features():
    distances = [compare("pain", other).distance for other in ("pin", "bain", "main", "clou")]
    assert distances == sorted(set(distances))


def test_a_comparison_is_a_value_that_explains_itself():
    found = compare("le chat dort", "le chien dort")
    assert pickle.loads(pickle.dumps(found)) == found
    assert hash(found) == hash(compare("le chat dort", "le chien dort"))
    link = {"first": "chat", "second": "chien", "first_ipa": "ʃa", "second_ipa": "ʃjɛ̃"}
    assert found.to_dict()["links"][1] == link | {"same": False}
    assert found.explain() == "They sound different, but rhyme on 3 sounds."
    assert "riment sur 3 sons" in found.explain("fr")


def test_the_longest_texts_are_compared():
    assert compare("la mer de " * 100, "l'amer deux " * 83 + "l'a").distance < 0.2
    assert compare("la mer de " * 80, "l'amer deux " * 80)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("?!", "can't be read"),
        ("le 猫", "can't be read"),
        ("a" * 1001, "the limit is 1,000"),
        ("997 " * 200, "at most 500 words"),
        (None, "must be text"),
    ],
)
def test_a_text_that_cannot_be_compared_is_a_clear_error(text, message):
    with pytest.raises(PhonoludicError, match=message):
        compare("le chat", text)


def test_the_shell_shows_the_links_and_answers_by_its_status(shell):
    status, out, _ = shell("compare", "le chat dort", "le chien dort")
    assert (status, out.splitlines()[2]) == (1, "  chat /ʃa/ ≠ chien /ʃjɛ̃/")
    status, out, _ = shell("compare", "c'est assez", "cétacé", "--json")
    assert (status, json.loads(out)["same"]) == (0, True)


def test_links_are_said_in_the_accent_and_show_what_parts_them():
    assert (
        compare("chat", "sa", accent=Accent("extends standard\nʃ -> s")).links[0].first_ipa == "sa"
    )
    (link,) = compare("mer", "mère", accent=Accent("ʃ -> s")).links
    assert (link.first_ipa, link.second_ipa) == ("mɛʁ", "mɛʁ<e>")
