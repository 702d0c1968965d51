"""What both engines do alike: options, moves as data, secrets, resigning and saves."""

import ast
import json

import pytest
from conftest import ROOT
from hypothesis import given, settings
from hypothesis import strategies as st

from phonoludic import Accent, Lexicon, PhonoludicError, Rules
from phonoludic.games import deconnaissance, syllabus
from phonoludic.games.deconnaissance import Advance, Answer, Overrule, Riddle
from phonoludic.games.syllabus import IllegalMoveError, Lay, Pass, Resign

both = pytest.mark.parametrize("game", [syllabus, deconnaissance])
SAVES = ROOT / "tests" / "cases" / "saves"
DECK = [
    Riddle("Écrivains", "Un poète à bord", "Il a créé Cosette", "Victor Hublot", "Victor Hugo"),
    Riddle("Contes", "Un félin très laid", "Il sert Carabas", "Le Chat beauté", "Le Chat botté"),
]


def random_move(data, game, state, text=lambda: ""):
    playing = [seat for seat in range(state.players) if seat not in state.view(None).resigned]
    if data.draw(st.integers(0, 24)) == 24:
        return Resign(data.draw(st.sampled_from(playing)))
    move = data.draw(st.sampled_from([m for seat in playing for m in state.legal_moves(seat)]))
    move = Answer(move.player, text()) if isinstance(move, Answer) else move
    assert game.move_from_dict(json.loads(json.dumps(move.to_dict()))) == move
    return move


def all_that_is_sent(state, events):
    """What a host gets of a move, and the views of all but the reader."""
    reader = getattr(state, "reader", None)
    seats = [None, *(seat for seat in range(state.players) if seat != reader)]
    sent = [one.to_dict() for one in (*map(state.view, seats), *events)]
    return json.dumps(sent, ensure_ascii=False)


def applied_to_a_save_too(game, state, move):
    following, events = state.apply(move)
    assert game.from_json(state.to_json()).apply(move) == (following, events)
    assert following.step == state.step + 1
    return following, events


@settings(max_examples=20)
@given(st.data(), st.integers(2, 6), st.integers(0, 99))
def test_nobody_is_sent_a_face_down_tile(data, players, seed):
    tiles = [(*tile[:3], f"ZLIPF{'A' * n}K") for n, tile in enumerate(syllabus.deck.shipped_deck())]
    state = syllabus.new(players, seed=seed, deck=tiles[:19])
    events = state.opening
    for _ in range(30):
        hidden = [tile for pile in (*state.piles, state.stock) for tile in pile]
        sent = all_that_is_sent(state, events)
        assert state.setup.tiles[state.table[0].tile][3] in sent
        assert not [tile for tile in hidden if state.setup.tiles[tile][3] in sent]
        assert "seed" not in sent
        if state.over:
            break
        state, events = applied_to_a_save_too(syllabus, state, random_move(data, syllabus, state))


@settings(max_examples=60)
@given(st.data(), st.integers(1, 6), st.integers(0, 99), st.sampled_from(["player", "computer"]))
def test_nobody_is_sent_an_unread_clue_or_a_solution_before_its_time(data, players, seed, reader):
    reader = "computer" if players == 1 else reader
    state = deconnaissance.new(
        players, seed=seed, deck=DECK, finish=12, challenges=range(1, 9), reader=reader
    )
    events = state.opening
    # In lower case, so that a player's own answer is not taken for a leak.
    texts = st.sampled_from(["victor hublot", "victor hugo", "hublot", "le chat beauté", "non"])
    for _ in range(40):
        if state.over:
            break
        sent, now = all_that_is_sent(state, events), state.round
        assert (state.riddle.wordplay in sent, state.riddle.clue in sent) == (
            now.closed,
            now.clue_read,
        )
        for riddle in DECK:
            if riddle != state.riddle or not now.closed:
                assert riddle.wordplay not in sent
                assert riddle.original not in sent
            assert riddle == state.riddle or riddle.clue not in sent
        assert "seed" not in sent
        move = random_move(data, deconnaissance, state, lambda: data.draw(texts))
        state, events = applied_to_a_save_too(deconnaissance, state, move)


def test_no_event_holds_the_solution_but_the_host_and_the_reader_can_read_it():
    state = deconnaissance.new(2, seed=0, deck=DECK[:1])
    speaker = state.waiting[0]
    assert state.view(state.reader).solution == state.solution
    state, events = state.apply(Answer(speaker, "une  baleine"))
    assert "Victor" not in str([*state.opening, *events, state.view(speaker), state.view(None)])
    assert (state.solution.wordplay, state.solution.original) == ("Victor Hublot", "Victor Hugo")
    assert [(said.text, said.verdict) for said in state.view(None).answers] == [
        ("une baleine", "wrong")
    ]


@both
def test_a_pass_is_plain_data(game):
    assert game.Pass(0).to_dict() == {"move": "pass", "player": 0}


@both
@pytest.mark.parametrize(
    "data",
    [
        None,
        [],
        {},
        {"move": "Pass", "player": 0},
        {"move": ["pass"], "player": 0},
        {"move": "pass"},
        {"move": "pass", "player": True},
        {"move": "pass", "player": 0, "text": ""},
        {"move": "answer", "player": 0, "text": 1},
        {"move": "lay", "player": 0, "tile": 0, "place": [0], "rotation": 0, "words": []},
    ],
)
def test_bad_data_is_no_move(game, data):
    with pytest.raises(IllegalMoveError, match="move"):
        game.move_from_dict(data)


@both
@pytest.mark.parametrize("names", [["Léa"], "AB", ["Léa", ""], ["Léa", "\x1b[2J"], ["Léa", 2]])
def test_bad_names_are_refused(game, names):
    with pytest.raises(PhonoludicError, match="name"):
        game.new(2, seed=0, names=names)


@both
def test_the_others_play_on_after_a_resignation_and_the_last_one_left_wins(game):
    state, _ = game.new(3, seed=2).apply(Resign(1))
    with pytest.raises(IllegalMoveError, match="resigned"):
        state.apply(Pass(1))
    assert state.legal_moves(1) == []
    assert state.apply(Resign(0))[0].winner == 2
    while not state.over:
        state, _ = state.apply(game.Bot("hard").move(state, state.waiting[0]))
    assert state.winner != 1


def house_options(folder):
    (folder / "base.txt").write_text("extends standard\n", "utf-8")
    (folder / "learner.txt").write_text("extends base.txt\ny -> u / _\n", "utf-8")
    lexicon = Lexicon({"chamou": "ʃamu"}, bar=["marron"])
    accent = Accent.from_file(folder / "learner.txt")
    for file in folder.iterdir():
        file.unlink()
    return {"names": ["Léa", "Tom"], "accent": accent, "lexicon": lexicon, "family": True}


def test_a_save_of_syllabus_carries_every_option_whole(tmp_path):
    options = house_options(tmp_path) | {"rules": Rules(names=False), "vocabulary": "common"}
    state = syllabus.new(2, seed=0, deck=[["CHAT", "MOU", "MÂT", "ROND"]] * 5, **options)
    opened = syllabus.from_json(state.to_json())
    assert (opened, opened.view(0), opened.to_json()) == (state, state.view(0), state.to_json())
    assert (opened.names, opened.view(0).family) == (("Léa", "Tom"), True)
    assert opened.claim(0, "chamou")
    assert opened.claim(0, "marron").reason == "barred"
    state = syllabus.new(2, seed=0, deck=[["BOUT", "RHO", "BOUT", "RHO"]] * 5, **options)
    assert syllabus.from_json(state.to_json()).claim(0, "bureau")


def test_a_save_of_deconnaissance_carries_every_option_whole(tmp_path):
    deck = [Riddle("Villes", "Une voie", "À Paris", "La rue Loup", "La rue Lepic")]
    state = deconnaissance.new(2, seed=0, deck=deck, reader="computer", **house_options(tmp_path))
    opened = deconnaissance.from_json(state.to_json())
    assert (opened, opened.view(0), opened.to_json()) == (state, state.view(0), state.to_json())
    assert opened.apply(Answer(opened.waiting[0], "la roue loup"))[1][0]["verdict"] == "correct"
    with pytest.raises(IllegalMoveError, match="coarse"):
        opened.apply(Answer(opened.waiting[0], "la rue de merde"))


@pytest.mark.parametrize("answer", ["un pique-nique", "le pique nique", "cul de sac", "Moby Dick"])
def test_a_family_game_takes_a_compound_that_only_holds_a_coarse_word(answer):
    state = deconnaissance.new(2, seed=0, family=True)
    assert state.apply(Answer(state.waiting[0], answer))[1][0]["verdict"] == "wrong"


@both
def test_a_save_names_no_file_to_read(game, tmp_path):
    (tmp_path / "accent.txt").write_text("y -> u / _\n", "utf-8")
    save = json.loads(game.new(2, seed=0, family=True).to_json())
    path = str(tmp_path / "accent.txt")
    for accent in (path, {"name": "own", "texts": [f"extends {path}"]}):
        save["options"]["accent"] = accent
        with pytest.raises(PhonoludicError, match="damaged"):
            game.from_json(json.dumps(save))


@pytest.mark.parametrize("number", [1, 2])
@both
def test_a_save_of_an_earlier_release_opens_as_it_was_and_plays_on(game, number):
    name = f"{game.State.game}-{number}"
    state = game.from_json((SAVES / f"{name}.json").read_text("utf-8"))
    shown_then = json.loads((SAVES / "views.json").read_text("utf-8"))[name]
    shown = state.view(None).to_dict()
    for said in shown.get("answers", ()):
        assert not said.pop("overruled")
    assert {key: shown[key] for key in shown_then} == shown_then
    assert json.loads(state.to_json())["format"] > 1
    assert game.from_json(state.to_json()) == state
    while not state.over:
        state, _ = state.apply(game.Bot("hard").move(state, state.waiting[0]))


@both
def test_an_option_of_the_wrong_type_is_refused_by_name(game):
    with pytest.raises(PhonoludicError, match="family must be true or false"):
        game.new(2, seed=0, family="no")


def test_when_the_computer_reads_all_answer_and_nobody_moves_for_an_unsolved_riddle():
    state, spoke = deconnaissance.new(3, seed=0, deck=DECK, reader="computer"), []
    while not state.view(None).closed:
        spoke.append(state.waiting[0])
        state, _ = state.apply(Pass(spoke[-1]))
    state, _ = state.apply(Advance(2))
    assert (sorted(spoke), state.positions, state.reader) == ([0, 0, 1, 1, 2, 2], (0, 0, 0), None)


def test_with_no_reader_nobody_overrules_their_own_answer():
    state = deconnaissance.new(2, seed=0, deck=DECK, reader="computer")
    speaker = state.waiting[0]
    state, _ = state.apply(Answer(speaker, "non"))
    with pytest.raises(IllegalMoveError):
        state.apply(Overrule(speaker, 0))
    assert state.apply(Overrule(1 - speaker, 0))[0].view(None).solver == speaker


def test_one_player_is_enough_only_if_the_computer_reads():
    with pytest.raises(PhonoludicError, match="players"):
        deconnaissance.new(1, seed=0)
    state = deconnaissance.new(1, seed=0, reader="computer")
    while not state.over:
        closed = state.view(0).closed
        state, _ = state.apply(Advance(0) if closed else Answer(0, state.riddle.wordplay))
    assert state.winner == 0


def test_themes_and_difficulty_choose_among_the_shipped_riddles():
    one = deconnaissance.riddles()[0]
    state = deconnaissance.new(2, seed=0, themes=[one.theme.upper()], difficulty=one.difficulty)
    assert (state.view(0).theme, state.view(0).difficulty) == (one.theme, one.difficulty)
    with pytest.raises(PhonoludicError, match=one.theme):
        deconnaissance.new(2, seed=0, themes="Zorglub")


def test_a_spoken_answer_is_judged_by_its_sound_alone():
    deck = [Riddle("Mers", "Une maman", "À Odessa", "La mère Noire", "La mer Noire")]
    state = deconnaissance.new(2, seed=0, deck=deck)
    answers = (Answer(state.waiting[0], "la mer Noire", spoken) for spoken in (False, True))
    assert [state.apply(move)[1][0]["verdict"] for move in answers] == ["no_wordplay", "correct"]


def test_under_json_a_line_may_be_a_move_and_refusals_and_hints_are_events(shell):
    lay = syllabus.new(2, seed=2).legal_moves(0)[0]
    assert isinstance(lay, Lay)
    lines = ["/hint", "zorglub", "{", json.dumps(Pass(7).to_dict()), json.dumps(lay.to_dict())]
    out = shell("play", "syllabus", "--seed", 2, "--json", stdin="\n".join(lines) + "\n")[1]
    events = [json.loads(line) for line in out.splitlines()][3:8]
    assert [(event["event"], event.get("reason")) for event in events] == [
        ("hint", None),
        ("refused", "no_word"),
        ("refused", "move"),
        ("refused", "players"),
        ("laid", None),
    ]


@pytest.mark.parametrize(("humans", "readers"), [(1, {None}), (2, {0, 1})])
def test_one_person_at_the_terminal_never_sits_out_as_the_reader(shell, humans, readers):
    out = shell("play", "deconnaissance", "--humans", humans, "--json", stdin="\n" * 12)[1]
    events = map(json.loads, out.splitlines())
    assert {event["reader"] for event in events if event["event"] == "riddle"} == readers


def test_the_terminal_saves_its_flags_and_refuses_those_of_the_other_game(shell, tmp_path):
    flags = ["--names=Léa", "--accent=quebec", "--family", "--vocabulary=common", "--rules=by-ear"]
    shell("play", "syllabus", *flags, "--save", tmp_path / "save")
    view = syllabus.from_json((tmp_path / "save").read_text("utf-8")).view(None)
    assert (view.names, view.accent, view.family) == (("Léa", "Bot 2"), "quebec", True)
    assert (view.vocabulary, view.rules) == ("common", "by-ear")
    status, _, err = shell("play", "deconnaissance", *flags)
    assert (status, "not an option of deconnaissance" in err) == (2, True)


def test_the_terminal_reads_no_secret_of_a_state():
    files = (ROOT / "src" / "phonoludic" / "cli" / "play").glob("*.py")
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8")))]
    used = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    assert not used & {"scout", "setup", "round", "pile", "riddle"}
