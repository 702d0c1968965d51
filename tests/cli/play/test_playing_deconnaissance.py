"""Déconnaissance's decks, and the game at the keyboard."""

import json

import pytest
from terminal import Screen, spawn

from phonoludic import judge
from phonoludic.cli.play.deconnaissance_screen import ADVICE
from phonoludic.games.deconnaissance import Riddle, new, read_deck
from phonoludic.games.deconnaissance.deck import shipped_deck
from phonoludic.judging.result import Reason, verdict_for
from phonoludic.messages import InputError

PLAY = ("play", "deconnaissance")
ROW = "Écrivains;Un poète à bord;Il a créé Cosette;Victor Hublot;Victor Hugo\n"


@pytest.fixture
def deck(tmp_path):
    (tmp_path / "deck.csv").write_text(ROW, encoding="utf-8")
    return tmp_path / "deck.csv"


def events_in(out):
    return [json.loads(line) for line in out.splitlines()]


def seed_where_the_reader_is(reader, players=2):
    return next(seed for seed in range(99) if new(players, seed=seed).round.reader == reader)


def test_the_judge_accepts_each_shipped_wordplay_and_refuses_each_original():
    riddles = shipped_deck()
    assert len({riddle.wordplay for riddle in riddles}) == len(riddles) >= 200
    assert len({riddle.theme for riddle in riddles}) >= 12
    assert not [
        answer
        for riddle in riddles
        for answer in (*riddle.wordplays, riddle.original)
        if judge(answer, riddle.wordplays, original=riddle.original).verdict
        != ("no_wordplay" if answer == riddle.original else "correct")
    ]


def test_a_deck_may_have_french_headings_in_any_order_and_several_answers(deck):
    deck.write_text(
        "Auteur;Réponse;Thème;Définition;Indice\nLéa;Victor Hublot | Hublot;Mer;À bord;Cosette\n",
        encoding="cp1252",
    )
    assert read_deck(deck) == (
        Riddle("Mer", "À bord", "Cosette", "Victor Hublot", "", ("Hublot",), "Léa"),
    )


def test_a_decks_faults_are_reported_by_row(deck):
    deck.write_text(f"{ROW}a;b;c;;e\na;b;c;Hugo;hugo\na;b;c;?!;e\n", encoding="utf-8")
    with pytest.raises(InputError, match=r"line 2: .*empty; line 3: .*identical.*line 4: .*word"):
        read_deck(deck)
    deck.write_text("")
    with pytest.raises(InputError, match="no riddle"):
        read_deck(deck)


def test_bots_play_to_the_end_and_a_seed_repeats_its_game(shell):
    command = (*PLAY, "--humans", 0, "--bots", 4, "--seed", 7, "--json")
    status, out, _ = shell(*command)
    assert (status, events_in(out)[-1]["event"]) == (0, "ended")
    assert shell(*command)[1] == out


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_screen_fits_80_columns(shell, language):
    status, out, _ = shell(*PLAY, "--bots", 5, "--seed", 3, "--lang", language, stdin="?\n\n" * 400)
    assert status == 0
    assert max(map(len, out.splitlines())) <= 80


def test_a_resumed_game_goes_on_identically_without_its_deck_file(shell, deck, tmp_path):
    command, save = (*PLAY, "--bots", 2, "--seed", 5, "--deck", deck, "--json"), tmp_path / "save"
    whole = shell(*command, stdin="\n" * 300)[1]
    first = shell(*command, "--save", save, stdin="\n" * 7)[1]
    deck.unlink()
    assert first + shell(*PLAY, "--resume", save, "--json", stdin="\n" * 300)[1] == whole
    assert first != whole


@pytest.mark.parametrize(
    ("change", "message"), [({"format": 9}, "newer"), ({"pile": [9999]}, "damaged")]
)
def test_a_damaged_or_newer_save_is_left_as_it_was(shell, deck, tmp_path, change, message):
    text = json.dumps(json.loads(new(2, seed=0, deck=read_deck(deck)).to_json()) | change)
    (tmp_path / "save").write_text(text)
    status, _, err = shell(*PLAY, "--resume", tmp_path / "save")
    assert (status, message in err, (tmp_path / "save").read_text()) == (2, True, text)


def test_the_answer_is_not_shown_early_even_to_the_reader(shell, deck):
    _, out, _ = shell(*PLAY, "--humans", 2, "--deck", deck, stdin="/hint\n/help\nHugolin\n")
    assert "V_____ H_____" in out
    assert "Victor Hublot" not in out[out.rindex("Riddle 1") :]


def test_people_can_overrule_after_the_last_answer(shell, deck):
    lines = "un marin\nun mousse\n/overrule\n9\n2\n\n"
    command = (*PLAY, "--humans", 2, "--seed", seed_where_the_reader_is(1), "--deck", deck)
    *_, overruled, moved, _, _ = events_in(shell(*command, "--json", stdin=lines)[1])
    assert (overruled["answer"], moved["player"]) == ("un mousse", 0)


@pytest.mark.parametrize(("options", "verdict"), [([], "unclear"), (["--strict"], "wrong")])
def test_strict_gives_no_second_try(shell, deck, options, verdict):
    _, out, _ = shell(*PLAY, "--humans", 2, "--deck", deck, "--json", *options, stdin="Hublot\n")
    assert [e["verdict"] for e in events_in(out) if e["event"] == "answered"] == [verdict]


@pytest.fixture
def challenge(deck, tmp_path):
    """A saved game of three, in a challenge that the last player reads."""
    save = json.loads(new(3, seed=0, deck=read_deck(deck)).to_json())
    save["round"] |= {"reader": 2, "challenge": True}
    (tmp_path / "save").write_text(json.dumps(save))
    return tmp_path / "save"


def test_in_a_challenge_people_say_who_answered(shell, challenge):
    _, out, _ = shell(*PLAY, "--resume", challenge, "--humans", 2, stdin="Victor Hublot\n2\n")
    assert 'Player 2: "Victor Hublot". Right!' in out


def test_in_a_challenge_the_bots_wait_for_people(challenge):
    game = spawn(*PLAY, "--resume", challenge, "--wait", 0.2)
    for shown in ("before the bots", "Time is up", "Bot 2"):
        game.expect_exact(shown)
    game.close()


def test_a_whole_game_in_french_can_be_read_in_80_by_24(deck):
    game = spawn(*PLAY, "--seed", 2, "--level", "easy", "--deck", deck, "--lang", "fr")
    screen = Screen(game)
    while prompt := screen.prompt():
        assert all(text in str(screen) for text in ("ARRIVÉE", "Un poète à bord"))
        game.sendline("" if "continuer" in prompt else "victor ubleau")
    assert "Joueur 1 gagne" in str(screen)


def test_the_screen_has_advice_for_every_unclear_reason():
    unclear = {reason.value for reason in Reason if verdict_for(reason) == "unclear"}
    assert unclear <= ADVICE.keys()


def test_a_doubtful_answer_to_a_riddle_with_no_original_gets_advice(shell, tmp_path):
    deck = tmp_path / "deck.csv"
    deck.write_text("Famille;Elle aime la moutarde;C'est ma voisine;Odile Dijon\n", "utf-8")
    command = ("play", "deconnaissance", "--humans", 2, "--seed", 1, "--deck", deck)
    status, out, _ = shell(*command, stdin="odile di jonc\n")
    assert status == 0
    assert "Spell out the pun." in out


@pytest.mark.parametrize(("vote", "shown"), [("n", "the ruling stands"), ("oui", "is refused")])
def test_two_people_must_both_agree_to_overrule(shell, deck, vote, shown):
    command = (*PLAY, "--humans", 2, "--reader", "computer", "--deck", deck, "--names", "Anne,Tom")
    out = shell(*command, stdin=f"Victor Hublot\n/overrule\n2\n{vote}\n")[1]
    assert shown in out.partition('Anne, do you agree to refuse "Victor Hublot"?')[2]


def test_one_person_overrules_their_own_answer_and_can_take_that_back(shell, deck):
    lines = "un marin\n/overrule\n/contester\n"
    out = shell(*PLAY, "--bots", 0, "--deck", deck, stdin=lines)[1]
    assert "stands again" in out.partition('"un marin" is accepted')[2]


def test_json_holds_no_solution_before_it_is_revealed(shell, deck):
    out = shell(*PLAY, "--humans", 2, "--deck", deck, "--json", stdin="/card\n\n\nnon\nnon\n")[1]
    before, _, after = out.partition('"revealed"')
    assert ("answered" in before, "Victor" in before, "Victor" in after) == (True, False, True)


def test_the_reader_can_look_at_the_card_which_then_leaves_the_screen(deck):
    game = spawn(*PLAY, "--humans", 2, "--deck", deck)
    screen, counts = Screen(game), []
    for line in ("/card", "", "", "/quit"):
        screen.prompt()
        counts.append(str(screen).count("Answer: Victor Hublot"))
        game.sendline(line)
    assert counts == [0, 0, 1, 0]


def test_the_terminal_offers_a_rematch_and_saves_it(deck, tmp_path):
    game = spawn(*PLAY, "--bots", 0, "--finish", 1, "--deck", deck, "--save", tmp_path / "save")
    screen = Screen(game)
    for prompt, line in (
        ("answer", "Victor Hublot"),
        ("s)>", ""),
        ("again?", "y"),
        ("answer", "/q"),
    ):
        assert prompt in screen.prompt()
        game.sendline(line)
    assert screen.prompt() is None
    assert not json.loads((tmp_path / "save").read_text("utf-8"))["over"]
