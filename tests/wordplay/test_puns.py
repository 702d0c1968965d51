import json
import pickle
import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phonoludic import Lexicon, PhonoludicError, judge, puns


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
        ("un ver de terre", "homophone", "un vers de terre"),
        ("la belle poule", "spoonerism", "la pelle boule"),
        ("le chocolat", "portmanteau", "le chocolapin"),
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
        ("le chant de l'oie", "roi", "le chant du roi"),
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


def test_a_planted_word_may_open_a_portmanteau():
    assert wordplays("un routier", theme=["kangourou"])[0] == "un kangouroutier"


def test_a_topic_brings_related_words_into_a_phrase():
    assert "la tarte bancaire" in wordplays("la carte bancaire", topic="pâtisserie", limit=2)
    assert "la carpe bancaire" in wordplays("la carte bancaire", topic="les poissons", limit=2)


def test_a_topic_that_no_table_lists_is_planted_by_its_vectors():
    found = puns(topic="électricité")
    assert ("Usain Volt", "Usain Bolt") in [(pun.wordplay, pun.original) for pun in found]


@pytest.mark.parametrize(
    ("phrase", "faulty"),
    [
        ("Le Petit Prince", "Le Petit Pince$"),
        ("Les Dents de la mer", "Les Dents de la ver"),
        ("qui vole un œuf vole un bœuf", "veulent"),
        ("Jean-Paul Sartre", "Je han"),
        ("Le Petit Prince", "Le Petit Prune"),
        ("Blanche-Neige", "Blanche-(Nez|Nerf|Siège)$"),
        ("chercher midi à quatorze heures", "quatorze (beurre|sœur)$"),
        ("je pense donc je suis", "je se "),
        ("couper les cheveux en quatre", "^(cou fait|soupe et)"),
        ("le chat botté", "boité"),
        ("faire la sourde oreille", "la sourd "),
        ("liberté, égalité, fraternité", "fraternite(nnis|rmite)"),
        ("le mont Saint-Michel", "Saint-(Échelle|Ficelle)"),
        ("Coco Chanel", "Chamelles|Chaneige"),
    ],
)
def test_the_first_ten_read_as_french(phrase, faulty):
    assert not [text for text in wordplays(phrase, limit=10) if re.search(faulty, text)]


@pytest.mark.parametrize(
    ("phrase", "wordplay"),
    [
        ("la tour de la pile", "la poule de la tire"),
        ("la mouche du lac a la bosse du roi", "la louche du mac a la rosse du bois"),
        ("le canon du four", "le fanon du cours"),
    ],
)
def test_a_spoonerism_may_swap_twice_or_use_a_rare_word(phrase, wordplay):
    assert wordplay in wordplays(phrase, mechanism="spoonerism", limit=200)


def test_family_leaves_out_a_coarse_theme_and_what_keeps_a_coarse_word():
    assert puns("la mer", theme=["merde"], family=True) == ()
    assert not any("merde" in text for text in wordplays("un temps de merde", family=True))


def test_a_longer_word_may_hold_the_old_one():
    assert "La Poubelle Époque" in wordplays("La Belle Époque", limit=50)


def test_a_comic_picture_comes_before_a_dull_word_that_sounds_nearer():
    found = wordplays("un coup de soleil", limit=50)
    assert found.index("un pou de soleil") < found.index("un coût de soleil")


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
    ours = Lexicon(add={"zorgo": "zɔʁɡo"}, bar=["mère"])
    assert "la mère Noire" not in wordplays("la mer Noire", lexicon=ours)
    assert "le zorgo" in wordplays("le sorgho", lexicon=ours)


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
        ({"topic": "zorglubix"}, "meaning of .* is unknown"),
        ({"topic": 3}, "must be text"),
        ({"topic": "mer " * 30}, "the limit is 100"),
        ({"phrase": "mer", "limit": -1}, "limit must be"),
    ],
)
def test_bad_input_is_refused(options, message):
    with pytest.raises(PhonoludicError, match=message):
        puns(**options)


def test_the_shell_takes_a_theme_with_commas(shell):
    status, out, _ = shell("puns", "Victor Hugo", "--theme", "hublot,bocal", "--limit", 1)
    assert (status, out.split("  ")[0]) == (0, "Victor Hublot")


def test_the_shell_takes_a_topic(shell):
    status, out, _ = shell("puns", "la carte bancaire", "--topic", "poisson", "--limit", 1)
    assert (status, out.split("  ")[0]) == (0, "la carpe bancaire")
