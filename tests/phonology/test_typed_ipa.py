import pytest
from conftest import spellings

from phonoludic import (
    homophones,
    judge,
    match,
    neighbours,
    rhymes,
    splits,
    to_ipa,
)


@pytest.mark.parametrize("typed", ["/bɔ̃/", "bɔ̃", "[bɔ̃]", "/ˈbɔ̃/", "/bõ/"])
def test_ipa_stands_for_a_word(typed):
    assert spellings(homophones(typed))[:1] == ["bon"]
    assert "charbon" in [rhyme.word.spelling for rhyme in rhymes(typed)]
    assert "beau" in spellings(neighbours(typed))
    assert match(typed, "/bɔ̃/").words[0].lemma == "bonbon"
    assert judge(f"un {typed} pain", "un bond pain", spoken=True)


def test_ipa_keeps_its_own_letters_and_paths_stay_text():
    assert match("VA", "/pœʁ/", word="vapeur")
    assert splits("/ʃapo/")[0].cards == ("CHAT", "PEAU")
    assert spellings(homophones("/amiː/", accent="belgium")) == ["amie", "amies"]
    assert "petite" in spellings(homophones("/pət͡sɪt/", accent="quebec"))
    assert to_ipa("/hibu/") + to_ipa("/fe:t/") == "hibufeːt"
    assert rhymes("/ʁɔzə/", accent="midi")[0].word.ipa.endswith("ʁoz")
    assert to_ipa("il/elle/on") == to_ipa("il ou elle, on")
    with pytest.warns(UnicodeWarning, match="bɔq"):
        assert to_ipa("un /bɔq/") == "œ̃"
