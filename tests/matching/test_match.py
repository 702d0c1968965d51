import json
import pickle

import pytest
from conftest import cases, spellings

from phonoludic import Lexicon, PhonoludicError, Rules, match

RULE_SETS = ("standard", "forts-en-theme", "by-ear")


@pytest.mark.parametrize(
    ("cards", "word", "standard", "strict", "by_ear", "first", "shows"), cases("match.tsv")
)
def test_a_word_counts_under_its_rule_sets(cards, word, standard, strict, by_ear, first, shows):
    found = [spellings(match(*cards.split(), rules=rules).words) for rules in RULE_SETS]
    assert ["yes" if word in words else "no" for words in found] == [standard, strict, by_ear]
    assert not first or found[0][0] == word


@pytest.mark.parametrize(("cards", "word", "accepted"), cases("player_pairs.tsv"))
def test_pairs_that_players_try(cards, word, accepted):
    assert (word in spellings(match(*cards.split()).words)) == (accepted == "yes")


@pytest.mark.parametrize(
    ("cards", "options", "reason", "nearest"),
    [
        ("MÂT ROND", {}, "by_ear", None),
        ("PLAT HAUT", {}, "silent_letter", None),
        ("MAI SON", {}, "as_spelled", None),
        ("CHAT PEAU", {"exclude": ["Chapeau"], "word": "chapeau"}, "already_played", "chapeau"),
        ("PAR LONS", {"rules": "forts-en-theme"}, "conjugated", "parlons"),
        ("TOUT LONG", {"rules": Rules(names=False), "word": "toulon"}, "proper_noun", "Toulon"),
        ("PLAT HAUT", {"rules": "forts-en-theme"}, "spelled_otherwise", "plateau"),
        ("PLAT HAUT", {"rules": "by-ear"}, "needs_silent_letter", "plateau"),
        ("MAI SON", {"rules": "by-ear", "word": "maison"}, "sounds_otherwise", "maison"),
        ("SA LEURS", {"vocabulary": "common"}, "wider_vocabulary", "saleur"),
        ("ROND MÂT", {}, "other_order", "marron"),
        ("MÂT ROND", {"word": "baron"}, "not_that_word", "baron"),
        ("MÂT ROND", {"word": "marrronz"}, "unknown_word", None),
        ("MÂT ROND", {"word": "marron ou baron"}, "no_claim", None),
        ("MÂT ROND", {"word": "pas marron"}, "no_claim", None),
        ("CHAT PEAU", {"lexicon": Lexicon(bar=["chapeau"])}, "barred", "chapeau"),
        (
            "CHAT PEAU",
            {"lexicon": Lexicon(bar=["citron"]), "word": "citron"},
            "barred",
            "citron",
        ),
        ("MER DÉ", {"family": True, "word": "merder"}, "coarse", None),
        ("SA LOPE", {"family": True, "vocabulary": "common"}, "coarse", None),
        ("CHOSE FROID", {}, "no_word", None),
    ],
)
def test_every_answer_has_a_reason_in_both_languages(cards, options, reason, nearest):
    result = match(*cards.split(), **options)
    assert result.reason == reason
    assert (result.nearest and result.nearest.spelling) == nearest
    assert result.explain("en") != result.explain("fr")
    assert nearest is None or nearest in result.explain("fr")


def test_a_claim_ignores_case_and_untyped_accents_only():
    assert spellings(match("CHAT", "TÔT", word="CHATEAU").words) == ["château"]
    assert not match("CHAT", "PEAU", word="châpeau")


def test_a_played_word_uses_up_the_forms_of_its_lemma_that_sound_the_same():
    left = spellings(match("MÂT", "ROND", exclude=["marron"]).words)
    assert "materons" in left
    assert not {"marron", "marrons"} & set(left)


def test_a_played_word_leaves_a_name_that_is_spelled_like_one_of_its_forms():
    left = spellings(match("CAS", "NE", exclude=["canne"]).words)
    assert "Cannes" in left
    assert not {"canne", "cannes"} & set(left)


@pytest.mark.parametrize(("cards", "rules", "word", "accepted", "kind"), cases("charades.tsv"))
def test_charades_as_players_think_of_them(cards, rules, word, accepted, kind):
    assert match(*cards.split(), rules=rules, word=word or None).accepted == (accepted == "yes")


@pytest.mark.parametrize(
    ("cards", "word", "accepted"),
    [
        ("CHAN TER", "chanter", True),
        ("TER RAIN", "terrain", True),
        ("TER LÉ", "télé", False),  # /te/ is usual only at the end
        ("FRANC GIN", "frangin", True),
        ("SKI FERS", "skiffeur", False),
        ("VERRES HAIT", "verser", False),
        ("CHATS É", "chassé", False),
        ("BAS IN", "bassin", True),
        ("IN VIT THÉ", "invité", True),
        ("FAUX AIE", "fossé", False),
        ("OIE SEAU", "oiseau", False),
        ("CHO LAID RAT", "choléra", False),
        ("CAS LOT", "calotte", False),  # the river is less known than the word
        ("SE DANS", "Sedan", True),
        ("ZI DANS", "Zidane", False),
        ("MED SAIN", "médecin", True),
        ("6 TRONC", "citron", True),
        ("10 COURS", "discours", True),
        ("6 EAU", "ciseau", True),
        ("1 ION", "union", True),
        ("NET THÉ", "netteté", True),
        ("LA DANS", "là-dedans", False),
        ("BALLE LANCE", "balance", True),
        ("CANNE NE", "canne", False),
        ("RIENT EU AILE", "rituel", False),
        ("PLIENT ON", "plions", True),
    ],
)
def test_a_card_is_read_as_a_player_reads_it(cards, word, accepted):
    assert bool(match(*cards.split(), word=word)) == accepted


@pytest.mark.parametrize(
    ("cards", "first"),
    [("SOU RIZ", "souris"), ("MÂT CRON", "Macron"), ("A VION", "avion"), ("PAS RIZ", "Paris")],
)
def test_the_obvious_word_comes_first(cards, first):
    assert match(*cards.split()).words[0].spelling == first


@pytest.mark.parametrize(
    ("cards", "word", "rare"),
    [
        ("PAR LONS", "parlons", False),
        ("POMME LIER", "pommeliez", True),
        ("BAS LA", "balla", True),
        ("MÂT ROND", "materons", True),
        ("POMME DEUX TERRE", "pomme de terre", False),
        ("SCIE MER", "cimer", False),
    ],
)
def test_familiarity_belongs_to_the_inflection(cards, word, rare):
    assert match(*cards.split(), word=word).words[0].rare == rare


def test_an_obscure_expression_is_only_in_the_widest_vocabulary():
    cards = ["SA", "TEL", "LITE", "FIC", "TIF"]
    assert match(*cards).reason == "wider_vocabulary"
    assert spellings(match(*cards, vocabulary="all").words) == ["satellite fictif"]


@pytest.mark.parametrize(("word", "reason"), [(None, "no_word"), ("téléphone", "not_that_word")])
def test_a_near_miss_is_named_and_left_to_the_table(word, reason):
    result = match("THÉ", "LAIT", "FAUNE", word=word)
    assert (result.reason, result.nearest.spelling) == (reason, "téléphone")
    assert "the table may allow it" in result.explain()
    assert "la table peut" in pickle.loads(pickle.dumps(result)).explain("fr")


def test_a_lemma_comes_before_its_forms_and_rare_words_come_last():
    assert spellings(match("SA", "PIN").words)[:2] == ["sapin", "sapins"]
    rare = [word.rare for word in match("MÂT", "ROND", vocabulary="all").words]
    assert rare == sorted(rare)
    assert rare[-1]


def test_each_vocabulary_holds_the_narrower_one():
    common, dictionary, everything = (
        set(match("MÂT", "ROND", vocabulary=name).words) for name in ("common", "dictionary", "all")
    )
    assert common < dictionary < everything


def test_results_are_immutable_values_that_pickle_and_turn_into_json():
    result = match("MÂT", "ROND")
    assert result == match("MÂT", "ROND") == pickle.loads(pickle.dumps(result))
    assert len({result, match("MÂT", "ROND"), match("ROND", "MÂT")}) == 2
    assert json.loads(json.dumps(result.to_dict())) == result.to_dict()
    with pytest.raises(AttributeError):
        result.accepted = False
    with pytest.raises(AttributeError):
        result.words[0].spelling = "baron"


@pytest.mark.parametrize(
    ("cards", "options", "message"),
    [
        (["MÂT", " "], {}, "card 2 is empty"),
        (["?!", "ROND"], {}, "card 1 has no letter"),
        (["MÂT", None], {}, "must be text"),
        (["MÂT", ["ROND"]], {}, "must be text"),
        (["a" * 65, "b"], {}, "the limit is 64"),
        (["a"] * 9, {}, "2 to 8 cards"),
        (["a"], {}, "2 to 8 cards"),
        (["a", "b"], {"rules": "lax"}, "unknown rule set"),
        (["a", "b"], {"accent": "mars"}, "unknown accent"),
        (["a", "b"], {"vocabulary": ["all"]}, "unknown vocabulary"),
        (["a", "b"], {"lexicon": ["mot"]}, "must be a Lexicon"),
        (["a", "b"], {"word": ""}, "is empty"),
    ],
)
def test_bad_input_names_its_cause(cards, options, message):
    with pytest.raises(PhonoludicError, match=message):
        match(*cards, **options)


@pytest.mark.parametrize(
    ("cards", "singular", "plural"),
    [
        ("CHOU FLEUR", "chou-fleur", "choux-fleurs"),
        ("POT DE VIN", "pot-de-vin", "pots-de-vin"),
        ("BI JOUE", "bijou", "bijoux"),
        ("A RHUM", "arum", "arums"),
    ],
)
def test_a_lemma_comes_before_its_plural_and_uses_it_up(cards, singular, plural):
    assert spellings(match(*cards.split()).words)[:2] == [singular, plural]
    assert match(*cards.split(), word=plural, exclude=[singular]).reason == "already_played"
