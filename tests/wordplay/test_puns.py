import json
import pickle
from functools import cache
from itertools import pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phonoludic import Lexicon, PhonoludicError, judge, puns, splits
from phonoludic.phonology.distance import distance
from phonoludic.phonology.phonemes import SOUNDS
from phonoludic.search.paths import cheapest_paths


def wordplays(*arguments, **options):
    return [pun.wordplay for pun in puns(*arguments, **options)]


@pytest.mark.parametrize(
    ("phrase", "mechanism", "wordplay"),
    [
        ("la mer Noire", "homophone", "la mère Noire"),
        ("ça raccroche", "recut", "Sarah croche"),
        ("désastre", "recut", "des astres"),
        ("La Guerre des étoiles", "near", "La Gare des étoiles"),
        ("arc-en-ciel", "near", "arc-en-miel"),
        ("la belle poule", "spoonerism", "la pelle boule"),
    ],
)
def test_each_mechanism_finds_its_kind_and_no_other(phrase, mechanism, wordplay):
    found = puns(phrase, mechanism=mechanism)
    assert wordplay in [pun.wordplay for pun in found]
    assert {(pun.mechanism, pun.original) for pun in found} == {(mechanism, phrase)}


@pytest.mark.parametrize(
    ("phrase", "word", "wordplay"),
    [
        ("Victor Hugo", "hublot", "Victor Hublot"),
        ("Les Dents de la mer", "gant", "Les Gants de la mer"),
        ("Retour vers le futur", "suture", "Retour vers la suture"),
        ("la tour de la pile", "île", "la tour de l'île"),
        ("le chant de l'oie", "roi", "le chant de roi"),
        ("LE GRAND BLEU", "pneu", "LE GRAND PNEU"),
        ("« Paris, 20 h : le bal ! »", "bol", "« Paris, 20 h : le bol ! »"),
        ("le pont du Gard", "Zorglar", "le pont du Zorglar"),
    ],
)
def test_a_planted_word_takes_its_form_its_article_and_the_old_capitals(phrase, word, wordplay):
    assert wordplay in wordplays(phrase, theme=[word], limit=3)


def test_a_theme_alone_is_planted_in_known_phrases():
    found = puns(theme=["thon", "poire"], limit=40)
    assert all("thon" in p.wordplay.lower() or "poire" in p.wordplay.lower() for p in found)
    assert ("donner le thon", "donner le ton") in [(p.wordplay, p.original) for p in found]
    assert len({pun.original for pun in found}) > 30


@settings(max_examples=12)
@given(st.sampled_from(["un chat noir", "Les 101 Dalmatiens", "qu'est-ce qu'il a", "eau", "A"]))
def test_puns_are_new_distinct_and_best_first(phrase):
    found = puns(phrase)
    texts = [pun.wordplay.lower() for pun in found]
    assert len(set(texts)) == len(texts) > 0
    assert phrase.lower() not in texts
    assert all(100 >= one.score >= other.score >= 0 for one, other in pairwise(found))
    assert pickle.loads(pickle.dumps(found)) == found == puns(phrase)
    assert json.loads(json.dumps(found[0].to_dict())) == found[0].to_dict()


def test_the_judge_hears_a_homophone_as_its_original():
    for pun in puns("le ver de la mer", mechanism="homophone"):
        assert judge(pun.original, pun.wordplay, spoken=True)


def test_the_accent_says_what_is_a_homophone():
    assert "un brin" in wordplays("un brun", mechanism="homophone")
    assert "un brin" in wordplays("un brun", mechanism="near", accent="quebec")


def test_coarse_words_come_only_when_asked_for():
    assert "une bite" not in wordplays("une bitte", limit=200) + wordplays("une bête", limit=200)
    assert "une bite" in wordplays("une bête", limit=200, coarse=True)
    assert not any("cul" in text.split() for text in wordplays(theme=["cou"], limit=200))
    with pytest.raises(PhonoludicError, match="coarse"):
        puns("la mer", theme=["merde"])


def test_a_users_words_are_offered_and_barred_ones_are_not():
    ours = Lexicon(add={"Zorgo": "zɔʁɡo"}, bar=["mère"])
    assert "la mère Noire" not in wordplays("la mer Noire", lexicon=ours)
    assert "le Zorgo" in wordplays("le sorgho", lexicon=ours)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "give a phrase"),
        ({"phrase": " "}, "give a phrase"),
        ({"phrase": "mer " * 60}, "the limit is 200"),
        ({"phrase": "999999999 " * 9}, "more than 150 sounds"),
        ({"phrase": "mer 🌊"}, "can't read"),
        ({"phrase": "mer", "mechanism": "rhyme"}, "unknown mechanism"),
        ({"phrase": "mer", "theme": 3}, "theme must be"),
        ({"phrase": "mer", "theme": [3]}, "must be text"),
        ({"theme": ["mer"] * 51}, "at most 50"),
        ({"phrase": "mer", "limit": -1}, "limit must be"),
    ],
)
def test_bad_input_is_refused(options, message):
    with pytest.raises(PhonoludicError, match=message):
        puns(**options)


def test_the_shell_takes_a_theme_with_commas(shell):
    status, out, _ = shell("puns", "Victor Hugo", "--theme", "hublot,bocal", "--limit", 1)
    assert (status, out.split("  ")[0]) == (0, "Victor Hublot")


sounds = st.text(SOUNDS, max_size=5)


@given(sounds, sounds)
def test_the_distance_is_that_of_the_cheapest_edits(first, second):
    @cache
    def plain(one, other):
        if len(one) + len(other) < 2 or len(one) == len(other) == 1:
            return distance(one, other)
        ways = [(one[:1], other[:1]), (one[:1], ""), ("", other[:1])]
        return min(
            distance(a, b) + plain(one[len(a) :], other[len(b) :]) for a, b in ways if a or b
        )

    assert distance(first, second) == pytest.approx(distance(second, first))
    # Setting a shared start and end aside can only miss a way that is cheaper by details.
    assert distance(first, second) == pytest.approx(plain(first, second), abs=0.3)


def test_like_sounds_are_nearer_than_unlike_ones():
    assert distance("pom", "pɔm") < distance("pom", "bom") < distance("pom", "ʁom")
    assert distance("pom", "ʁom") < distance("pom", "aom")


@given(st.lists(st.lists(st.integers(0, 9), min_size=1, max_size=3), min_size=1, max_size=4))
def test_paths_come_in_the_order_of_a_full_sort(columns):
    def steps_from(at):
        return [(cost, cost, at + 1) for cost in columns[at]]

    def between(before, after):
        return 3 * (before == after)

    found = [cost for cost, _ in cheapest_paths(0, len(columns), steps_from, 10_000, between)]
    every = [sum(p) + sum(between(*two) for two in pairwise(p)) for p in product(*columns)]
    assert found == sorted(every)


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
