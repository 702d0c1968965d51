"""Charades, and the clues that they are worded with."""

import json
import pickle
import re

import pytest

from phonoludic import Lexicon, PhonoludicError, charades
from phonoludic.games.family import coarse_word_in
from phonoludic.lexicon.entry import Tier
from phonoludic.lexicon.store import SHIPPED
from phonoludic.resources import resource_rows
from phonoludic.wordplay.clues import clues


def cards(*arguments, **options):
    return [" ".join(charade.cards) for charade in charades(*arguments, **options)]


def lemmas(word):
    return {e.lemma for e in SHIPPED.spelled(word, Tier.COMMON) if e.spelling == word} | {word}


@pytest.mark.parametrize(
    ("word", "first"),
    [("poubelle", "POU BELLE"), ("vinaigre", "VIN AIGRE"), ("cinéma", "SCIE NEZ MÂT")],
)
def test_whole_familiar_words_come_first(word, first):
    assert cards(word)[0] == first


def test_a_long_word_may_take_four_cards():
    assert cards("ordinateur")[0] == "OR DIT NATTE HEURE"


def test_a_card_is_said_as_it_is_alone():
    assert "MAI SON" not in cards("maison")


def test_a_last_mute_e_may_be_a_card():
    assert cards("moutarde")[0] == "MOU TARD DE"
    assert "RIZ VA JE" not in cards("rivage")


def test_a_words_stem_and_half_a_diphthong_are_no_cards():
    assert "CHAUFFE HEURE" not in cards("chauffeur")
    assert "ART MOU ART" not in cards("armoire")


def test_a_plural_has_its_singulars_clue():
    assert charades("chapeaux")[0].clue == charades("chapeau")[0].clue


def test_the_text_has_each_clue_and_not_the_answer():
    (charade,) = charades("cinéma", limit=1)
    starts = [line.split()[1] for line in charade.text().splitlines()]
    assert starts == ["premier", "deuxième", "troisième", "tout"]
    assert all(clue in charade.text() for clue in [*charade.clues, charade.clue])
    assert "cinéma" not in charade.text()
    assert pickle.loads(pickle.dumps(charade)) == charade


def test_a_whole_without_a_clue_is_told_by_its_kind():
    charade = charades("Paris")[0]
    assert charade.clue is None
    assert charade.text().endswith("Mon tout est un nom propre.")


def test_with_no_word_hundreds_have_a_clue_for_the_whole():
    found = charades(limit=1000, vocabulary="children")
    assert len({charade.word for charade in found}) == len(found) > 365
    assert all(charade.clue for charade in found)
    assert [c.score for c in found] == sorted((c.score for c in found), reverse=True)


def test_cards_keep_to_the_vocabulary_and_the_users_bars():
    assert "JARS DAIM" in cards("jardin")
    assert "JARS DAIM" not in cards("jardin", lexicon=Lexicon(bar=["jars"]))
    assert "PIE CURE" in cards("piqûre")
    assert "PIE CURE" not in cards("piqûre", vocabulary="children")


def test_an_unknown_word_has_none_and_a_bad_limit_is_refused():
    assert charades("zorglubation") == ()
    with pytest.raises(PhonoludicError, match="limit"):
        charades("chapeau", limit=-1)


def test_json_has_the_text(shell):
    found = json.loads(shell("charades", "chapeau", "--limit", 1, "--json")[1])
    assert found == charades("chapeau")[0].to_dict() | {"text": charades("chapeau")[0].text()}


def test_no_clue_holds_its_word_or_a_form_of_it():
    def holds(word, text):
        said = re.findall(r"\w+", text.lower().removeprefix("est "))  # no clue to été or fût
        return any(lemmas(word) & lemmas(other) for other in said if len(other) > 1)

    assert [word for word, clue in clues().items() if holds(word, clue.text)] == []


def test_each_word_has_one_short_clean_clue_of_its_own():
    texts = [clue.text for clue in clues().values()]
    assert len(set(texts)) == len(list(resource_rows("wordplay/clues.tsv")))
    assert [text for text in texts if len(text) > 70 or coarse_word_in(text)] == []


def test_a_clue_agrees_with_mon_premier_and_not_with_its_word():
    feminine = re.compile(r"(est|peut être|doit être) (\w+ée|faite|grande|bonne|pleine)\b")
    assert [row[1] for row in resource_rows("wordplay/clues.tsv") if feminine.match(row[1])] == []
