import json
from collections import Counter
from html.parser import HTMLParser

import pytest
from conftest import ROOT

from phonoludic import PhonoludicError
from phonoludic.games import deconnaissance
from phonoludic.games.deconnaissance.deck import MECHANISMS, shipped_deck
from phonoludic.lexicon.store import SHIPPED
from phonoludic.lexicon.word import is_coarse
from phonoludic.phonology.accent import named_accent
from phonoludic.wordplay.resemblance import Resemblance, Wording

HEADER = "theme;definition;clue;wordplay;original\n"
SOUND = "Lettres;Un poète à bord;Il a créé Cosette;Victor Hublot;Victor Hugo\n"


@pytest.fixture
def checked(shell, tmp_path):
    def check(text):
        (tmp_path / "deck.csv").write_text(text, encoding="utf-8")
        status, out, _ = shell("deck", "check", tmp_path / "deck.csv", "--json")
        found = [json.loads(line) for line in out.splitlines()]
        return status, [(one["line"], one["kind"]) for one in found if "kind" in one]

    return check


@pytest.mark.parametrize(
    ("row", "status", "kind"),
    [
        ("Film;Il plonge dans des pneus;De Besson;Le Grand Pneu;Le Grand Bleu", 1, "given_away"),
        ("Film;Une roue;C'est le grand bleu;Le Grand Pneu;Le Grand Bleu", 1, "given_away"),
        ("Film;Un grand pneu;De Besson;Le Grand Pneu", 1, "given_away"),
        ("Mer;Une fenêtre de bateau;Cosette;victor hublot !;Victor Hugo", 1, "repeat"),
        ("Mer;Un poète à bord;Besson;Le Grand Pneu;Le Grand Bleu", 1, "repeat"),
        ("Film;Un fruit jaune;De Besson;La Grande Banane;Le Grand Bleu", 1, "sounds_unlike"),
        ("Film;Des chiens;Cruella;les cent un dalmatiens;Les 101 Dalmatiens", 1, "no_wordplay"),
        ("Film;Une couleur;;Le Grand Pneu;Le Grand Bleu", 1, "bad_row"),
        (
            "Mer;Une maman en deuil;Au nord de la Turquie;la mère Noire;la mer Noire",
            0,
            "sounds_the_same",
        ),
        ("Mer;Il aime le tiramisu;Cosette;Victor Mégot;Victor Hugo", 0, "same_original"),
        ("Film;Une grande roue;De Besson;Le Grand Pneu", 0, "no_original"),
    ],
)
def test_each_fault_and_remark_of_a_riddle_has_its_line(checked, row, status, kind):
    found = checked(HEADER + SOUND + row)
    assert found[0] == status
    assert [one for one in found[1] if one[1] != "no_original" or not status] == [(3, kind)]


@pytest.mark.parametrize(
    "row",
    [
        "Mot;Un petit de la vache, flasque;Votre message;un veau de mou;un mot de vous",
        "Mer;Un poisson dans le ciel;Van Gogh;La Truite étoilée;La Nuit étoilée",
        "Mont;Des volailles en altitude;Au Pérou;la cordillère des dindes;la cordillère des Andes",
        "Mot;Un gros animal qui dort;Il vit dans le Nil;hippopodort;hippopotame",
    ],
)
def test_a_fair_riddle_passes(checked, row):
    assert checked(HEADER + row) == (0, [])


def test_every_fault_is_listed_and_not_only_the_first_ten(checked):
    assert len(checked(HEADER + SOUND * 15)[1]) == 14


def test_tiles_are_checked_and_tried_under_each_rule_set(checked, shell, tmp_path):
    tiles = ["MÂT,ROND,CHAT,PEAU", "SCIE,TRONC,BAS,TÔT", "PAS,RIZ,LIT,ON", "ROND,PEAU,TÔT,RIZ"]
    assert checked("\n".join([*tiles, "MÂT,PFFT,CHAT,ZWURGL", "SCIE,BAS"])) == (
        1,
        [(5, "unreadable"), (5, "no_word"), (6, "bad_row")],
    )
    out = shell("deck", "check", tmp_path / "deck.csv")[1]
    assert [line.partition(":")[0] for line in out.splitlines() if "games of bots" in line] == [
        "standard",
        "forts-en-theme",
        "by-ear",
    ]


@pytest.mark.parametrize("game", ["syllabus", "deconnaissance"])
def test_the_shipped_decks_have_no_fault(shell, game):
    status, out, _ = shell("deck", "check", game)
    assert status == 0, out


def test_the_shipped_riddles_are_many_and_varied():
    riddles = shipped_deck()
    mechanisms = Counter(riddle.mechanism for riddle in riddles)
    assert len({riddle.original for riddle in riddles}) == len(riddles) == 1000
    assert set(mechanisms) == set(MECHANISMS)
    assert 6 * mechanisms["recut"] >= len(riddles)
    kinds = Counter((riddle.theme, riddle.difficulty) for riddle in riddles)
    assert len(kinds) == 16 * 3
    assert min(kinds.values()) >= 10


def test_no_pun_word_is_used_more_than_twice_and_no_word_is_coarse():
    uses, words = Counter(), set()
    for riddle in shipped_deck():
        texts = riddle.wordplay, riddle.original, riddle.definition, riddle.clue
        wordings = [Wording(text, SHIPPED) for text in texts]
        pun_words = Resemblance(*wordings[:2], named_accent("standard")).pun_words
        uses.update(set().union(*pun_words.values()))
        words.update(*(one.names(at) for one in wordings for at in range(len(one.words))))
    assert [word for word, count in uses.items() if count > 2] == []
    assert [*filter(is_coarse, words)] == []


def test_every_shipped_riddle_has_a_grade_and_most_are_good():
    lines = (ROOT / "benchmarks/puns/riddle_grades.tsv").read_text("utf-8").splitlines()[2:]
    grades = dict(line.split("\t")[:2] for line in lines)
    assert grades.keys() == {riddle.wordplay for riddle in shipped_deck()}
    counts = Counter(grades.values())
    assert counts.keys() <= {"good", "passable"}
    assert counts["good"] >= 0.85 * counts.total()


def test_a_mechanism_and_a_difficulty_are_optional_and_are_saved(tmp_path):
    rows = [f"{SOUND.strip()};{rest}" for rest in ("À-peu-près;difficile", "à moi;9", ";")]
    text = "\n".join([f"{HEADER.strip()};mécanisme;difficulté", *rows])
    (tmp_path / "deck.csv").write_text(text, encoding="utf-8")
    notices = []
    deck = deconnaissance.read_deck(tmp_path / "deck.csv", notice=notices.append)
    assert [(r.mechanism, r.difficulty) for r in deck] == [("near", 3), (None, None), (None, None)]
    assert sum("line 3: ignored" in str(notice) for notice in notices) == 2
    state = deconnaissance.new(2, seed=0, deck=deck)
    assert deconnaissance.from_json(state.to_json()) == state
    with pytest.raises(PhonoludicError, match="difficulty"):
        deconnaissance.Riddle("a", "b", "c", "d", difficulty=4)


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.text = Counter(), ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags[tag] += 1

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize(
    ("rows", "text"),
    [
        (HEADER + "<img src=x>;<script>a</script> & b;</p></main>;Le <i>Pneu;Le Bleu", "<script>a"),
        ("<img>,A&B,</p>,CHAT", "<IMG>"),
    ],
)
def test_a_users_text_stays_text_on_the_page(shell, tmp_path, rows, text):
    (tmp_path / "deck.csv").write_text(rows, encoding="utf-8")
    page = Page(shell("deck", "print", tmp_path / "deck.csv")[1])
    assert text in page.text
    assert page.tags["article"] == 1
    assert page.tags.keys().isdisjoint({"img", "script", "i"})


def test_a_shipped_deck_is_printed_whole_and_over_no_file(shell, tmp_path):
    target = tmp_path / "tiles.html"
    assert shell("deck", "print", "syllabus", "--output", target)[0] == 0
    assert Page(target.read_text("utf-8")).tags["article"] == 46
    assert shell("deck", "print", "deconnaissance", "--output", target)[0] == 2
    assert "HTML" in shell("deck", "print", "syllabus", "--output", tmp_path / "tiles.pdf")[2]
    assert not (tmp_path / "tiles.pdf").exists()
    assert Page(shell("deck", "print", "deconnaissance")[1]).tags["article"] == len(shipped_deck())
