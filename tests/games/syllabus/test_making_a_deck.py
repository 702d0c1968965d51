"""Decks that are made, the children's deck, and what suits a family."""

import json
import re
import shutil
import subprocess
from itertools import chain

import pytest
from conftest import MONOSYLLABLES, ROOT

from phonoludic import Lexicon, PhonoludicError, find_words, match, pairs
from phonoludic.games import syllabus
from phonoludic.games.syllabus.checking import trial
from phonoludic.games.syllabus.deck import shipped_deck
from phonoludic.queries import query_named

CARDS = [
    "MÂT",
    "ROND",
    "CHAT",
    "PEAU",
    "SCIE",
    "TRONC",
    "MER",
    "DÉ",
    "PART",
    "CON",
    "TOUR",
    "ZWURGL",
]


def cards_of(deck):
    return sorted(set(chain(*deck)))


def coarse_words(deck):
    found = pairs(cards_of(deck) * 2)
    return {word.spelling for pair in found for word in pair.words if word.coarse and not word.rare}


def test_the_seed_settles_a_deck_of_the_cards_that_combine():
    deck = syllabus.make_deck(seed=1, tiles=8, cards=CARDS)
    assert deck == syllabus.make_deck(seed=1, tiles=8, cards=reversed(CARDS))
    assert deck != syllabus.make_deck(seed=2, tiles=8, cards=CARDS)
    assert [len(set(tile)) for tile in deck] == [4] * 8
    assert cards_of(deck) == sorted(CARDS[:-1])


def test_a_familys_deck_has_no_coarse_card_or_pair():
    assert "merder" in coarse_words(syllabus.make_deck(seed=1, tiles=8, cards=CARDS))
    deck = syllabus.make_deck(seed=1, tiles=8, cards=CARDS, family=True)
    assert "CON" not in cards_of(deck)
    assert coarse_words(deck) == set()


def test_a_made_deck_makes_far_more_words_than_the_commonest_cards():
    cards = [card.upper() for card in MONOSYLLABLES[:300]]
    made = list(chain(*syllabus.make_deck(seed=0, tiles=10, cards=cards)))
    counts = [len(list(pairs(own, vocabulary="common"))) for own in (made, cards[:40])]
    assert counts[0] > 1.5 * counts[1]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"tiles": 2}, "tiles must be"),
        ({"seed": "1"}, "the seed must be"),
        ({"cards": "MÂT ROND"}, "must be a list"),
        ({"cards": ["MÂT", "ROND", "ZWURGL", "PFFT"]}, "needs 4 cards"),
        ({"cards": iter(lambda: "MÂT", None)}, "at most 1,000"),
        ({"vocabulary": "kids"}, "vocabulary"),
    ],
)
def test_a_deck_that_cannot_be_made_is_refused(options, cause):
    with pytest.raises(PhonoludicError, match=cause):
        syllabus.make_deck(**{"seed": 0} | options)


def test_the_shell_and_json_make_the_librarys_deck(shell, tmp_path):
    deck, path = syllabus.make_deck(seed=3, tiles=5, cards=CARDS), tmp_path / "tiles.tsv"
    command = "deck", "make", "--seed", 3, "--tiles", 5, "--cards", ",".join(CARDS)
    assert shell(*command, "--output", path)[0] == 0
    assert syllabus.read_deck(path) == deck
    assert shell(*command, "--output", path)[0] == 2
    assert shell(*command, "--output", tmp_path / "tiles.csv")[0] == 0
    assert (tmp_path / "tiles.csv").read_text("utf-8").splitlines() == [*map(",".join, deck)]
    answer = query_named("deck-make").from_json({"seed": 3, "tiles": 5, "cards": CARDS}).answer()
    assert json.loads(shell(*command, "--json")[1]) == answer == {"deck": [*map(list, deck)]}


@pytest.mark.parametrize("command", ["check", "make syllabus", "print syllabus --tiles 9"])
def test_the_shell_refuses_what_an_action_does_not_take(shell, command):
    assert shell("deck", *command.split())[0] == 2


def test_check_names_coarse_cards_and_pairs(shell, tmp_path):
    (tmp_path / "deck.csv").write_text(
        "CON,CUL,BITE,FDP\nMER,PAS,RIZ,SCIE\nDÉ,PART,TRONC,PAS", "utf-8"
    )
    status, out, _ = shell("deck", "check", tmp_path / "deck.csv")
    assert status == 1
    assert re.findall(r"line 1: (\w+) is coarse", out) == ["CON", "CUL", "BITE", "FDP"]
    assert 'line 2, a remark: MER + DÉ makes "merder", which is coarse' in out
    assert "line 2: MER + DÉ" in shell("deck", "check", tmp_path / "deck.csv", "--family")[1]


def test_the_childrens_deck_has_their_words_and_makes_no_familiar_coarse_one():
    deck = shipped_deck("children")
    known = {word.spelling.upper() for word in find_words(vocabulary="children", syllables=1)}
    assert known.issuperset(cards_of(deck))
    assert coarse_words(deck) == set()
    assert trial(deck, "standard", "children", 2, 3).won == 1


def test_the_childrens_deck_is_chosen_by_name(shell):
    state = syllabus.new(2, seed=0, deck="children")
    assert sorted(state.setup.tiles) == sorted(shipped_deck("children"))
    played = shell("play", "syllabus", "--humans", 0, "--seed", 0, "--deck", "children", "--json")
    started = next(e for e in map(json.loads, played[1].splitlines()) if e["event"] == "started")
    assert tuple(started["cards"]) in shipped_deck("children")
    with pytest.raises(PhonoludicError, match="a deck is a list of tiles, or children"):
        syllabus.new(2, seed=0, deck="tiles.csv")


def bots_words(level, tile, **options):
    """Return what a bot plays, over some deals."""
    states = (syllabus.new(2, seed=seed, deck=[tile] * 5, **options) for seed in range(30))
    moves = (syllabus.Bot(level).move(state, 0) for state in states)
    return {word for move in moves for word in getattr(move, "words", ())}


def test_an_easy_bot_keeps_to_childrens_words():
    tile = ("FISC", "AL", "CHAT", "PEAU")
    assert "fiscal" in bots_words("hard", tile)
    assert bots_words("easy", tile) == {"chapeau"}


@pytest.mark.parametrize(
    ("cards", "word"), [("PAS PONT", "Papon"), ("THÉ MU", "Temu"), ("CHOU FÉE", "choufer")]
)
def test_no_bot_of_a_family_plays_a_name_from_the_news_or_new_slang(cards, word):
    assert match(*cards.split(), word=word, family=True)
    tile, lexicon = tuple(cards.split() * 2), Lexicon(bar=["muter"])  # or MU + THÉ comes first
    assert word in bots_words("hard", tile, lexicon=lexicon)
    assert word not in bots_words("hard", tile, lexicon=lexicon, family=True)


@pytest.mark.skipif(not shutil.which("node"), reason="needs node")
def test_the_manuals_javascript_referees_exported_pairs(shell, tmp_path, monkeypatch):
    page = (ROOT / "docs" / "decks.md").read_text("utf-8")
    (command,) = re.findall(r"^phonoludic (.*) > pairs.jsonl$", page, re.MULTILINE)
    (script,) = re.findall(r"```js\n(.*?)```", page, re.DOTALL)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tiles.tsv").write_text("MÂT\tCHAT\tSCIE\tPAS\nROND\tPEAU\tTRONC\tRIZ\n", "utf-8")
    (tmp_path / "pairs.jsonl").write_text(shell(*command.split())[1], "utf-8")
    (tmp_path / "referee.mjs").write_text(script, "utf-8")
    done = subprocess.run(["node", "referee.mjs"], capture_output=True, text=True, check=True)
    assert done.stdout.split() == re.findall(r"\)\); // (\w+)", script) != []
