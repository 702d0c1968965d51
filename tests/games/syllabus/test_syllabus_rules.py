import json
from dataclasses import replace

import pytest

from phonoludic import Lexicon, PhonoludicError, Rules, match
from phonoludic.games import syllabus
from phonoludic.games.syllabus import IllegalMoveError, Lay, Pass, Veto

DUD = "ZLIPF"  # makes no word with anything


def rigged(first, piles, stock=(), **options):
    """A game whose deal is chosen: the first tile, each pile from the top, then the stock."""
    tiles = [tile for pile in piles for tile in pile] + [first, *stock]
    saved = json.loads(syllabus.new(len(piles), seed=0, **options).to_json())
    return syllabus.from_json(json.dumps(saved | {"tiles": [tile.split() for tile in tiles]}))


def say(state, player, word, **changes):
    return state.apply(replace(state.lays_for(player, word)[0], **changes))


def all_pass(state):
    for player in range(state.players):
        state, events = state.apply(Pass(player))
    return state, events


def only(events, kind):
    return [event for event in events if event.kind == kind]


def broken_rule(state, move):
    with pytest.raises(IllegalMoveError) as refusal:
        state.apply(move)
    return refusal.value.rule


@pytest.mark.parametrize(
    ("players", "each", "stock"), [(2, 22, 2), (3, 15, 1), (4, 11, 2), (5, 9, 1), (6, 7, 4)]
)
def test_rule_1_the_deal_depends_on_the_number_of_players(players, each, stock):
    dealt = syllabus.new(players, seed=1).opening[0].to_dict()
    assert dealt == {"event": "dealt", "piles": [each] * players, "stock": stock}


@pytest.mark.parametrize(("players", "source"), [(2, "stock"), (3, "pile")])
def test_rule_2_the_stock_starts_the_table_and_the_youngest_turns_up_the_next(players, source):
    state = syllabus.new(players, seed=1, youngest=1)
    (turned,) = only(state.opening, "turned")
    assert (len(state.view(0).table), turned["player"], turned["source"]) == (1, 1, source)


def test_rule_3_whoever_names_a_word_lays_the_tile_and_turns_up_the_next():
    state, events = say(rigged("MÂT", [[DUD, DUD], ["CHAT", DUD]], ["ROND"]), 1, "marron")
    assert only(events, "word")[0].to_dict() == {
        "event": "word",
        "player": 1,
        "cards": ["MÂT", "ROND"],
        "word": "marron",
    }
    assert (state.view(0).turned.cards[0], state.view(0).piles) == ("CHAT", (2, 1))


def test_rule_4_with_no_word_the_tile_is_unused_and_the_next_player_turns_up():
    state, _ = say(rigged("MÂT", [[DUD] * 2] * 3, ["ROND", DUD]), 1, "marron")
    state, events = all_pass(state)
    assert (len(state.view(0).unused), state.view(0).piles) == (1, (2, 2, 1))
    assert only(events, "turned")[0]["player"] == 2


def test_rule_5_an_unused_tile_may_be_laid_at_any_time_and_earns_a_gift():
    state = rigged("MÂT", [[DUD] * 3] * 2, ["ROND"])
    assert broken_rule(state, replace(state.lays_for(0, "marron")[0], give_to=1)) == "gift"
    state, _ = all_pass(state)
    turned = state.view(0).turned
    state, events = say(state, 0, "marron", give_to=1)
    assert (state.view(0).piles, state.view(0).turned) == ((2, 3), turned)
    assert only(events, "gave")[0].to_dict() == {"event": "gave", "player": 0, "to": 1}


def corner(left="PIE", beside="RATE"):
    """A table with an empty corner at (1, 1), which touches SCIE above it and PIE, or `left`."""
    piles = [[f"PEAU {DUD} {DUD} {DUD}", f"TRONC {DUD} ROT {beside}", DUD, DUD], [DUD] * 4]
    piles[0][0] = f"PEAU {left} {DUD} {DUD}"
    state = rigged(f"{DUD} MÂT CHAT {DUD}", piles, [f"{DUD} {DUD} SCIE ROND"])
    state, _ = state.apply(Lay(0, state.view(0).turned.tile, (1, 0), 0, ("marron",)))
    return state.apply(Lay(0, state.view(0).turned.tile, (0, 1), 0, ("chapeau",)))[0]


def test_rule_5_two_words_at_once_earn_a_gift():
    state = corner()
    (lay,) = state.claim(0, "pirate", "citron").lays
    state, events = state.apply(replace(lay, give_to=1))
    assert [event["word"] for event in only(events, "word")] == ["citron", "pirate"]
    assert state.view(0).piles[1] == 5


def test_a_second_word_that_nobody_said_earns_no_gift_and_is_not_given_away():
    state = corner()
    lay = Lay(0, state.view(0).turned.tile, (1, 1), 0, ("citron",))
    assert (state.may_give(lay), broken_rule(state, replace(lay, give_to=1))) == (False, "gift")
    assert {own.words for own in state.lays_for(0, "citron")} == {("citron",)}
    claim = state.claim(0, "citron")
    assert claim.reason == "blocked"
    assert "pirate" not in json.dumps([claim.to_dict(), claim.explain(), claim.explain("fr")])


@pytest.mark.parametrize(
    ("first", "turned", "word", "strict"),
    [
        ("MÂT", "ROND", "marron", False),
        ("PLAT", "HAUT", "plateau", False),
        ("PAS", "RIZ", "Paris", False),
        ("CHAMP", "THON", "chantons", False),
        ("PLAT", "EAU", "plateau", True),
    ],
)
def test_rule_6_every_word_counts_by_ear_but_not_in_forts_en_theme(first, turned, word, strict):
    assert rigged(first, [[DUD]] * 2, [turned]).lays_for(0, word)
    assert (
        bool(rigged(first, [[DUD]] * 2, [turned], rules="forts-en-theme").lays_for(0, word))
        == strict
    )


def test_rule_6_no_word_is_accepted_twice():
    state, _ = say(rigged("MÂT", [["ROND", DUD], [DUD] * 2], ["ROND"]), 0, "marron")
    assert (
        broken_rule(state, Lay(1, state.view(0).turned.tile, (1, 0), 0, ("marron",)))
        == "repeated_word"
    )


def test_rule_7_laying_your_own_last_tile_wins():
    state, events = say(rigged("MÂT", [["ROND"], [DUD]]), 0, "marron")
    assert (state.winner, events[-1].to_dict()) == (0, {"event": "ended", "winner": 0})
    assert broken_rule(state, Pass(1)) == "game_over"


def test_rule_7_if_another_lays_it_you_win_with_a_tile_that_someone_else_turned_up():
    state, _ = say(rigged("MÂT CHAT MÂT CHAT", [["ROND"], ["PEAU"]]), 1, "marron")
    assert (state.over, state.view(0).piles) == (False, (0, 0))
    assert say(state, 0, "chapeau")[0].winner == 0


def test_decided_a_tile_may_be_rotated_and_read_in_either_order():
    state = rigged(f"ROND {DUD} {DUD} {DUD}", [[DUD]] * 2, [f"MÂT {DUD} {DUD} {DUD}"])
    (lay,) = state.lays_for(0, "marron")
    assert (lay.place, lay.rotation) == ((0, -1), 2)
    assert only(state.apply(lay)[1], "word")[0]["cards"] == ("MÂT", "ROND")


def test_decided_every_edge_that_touches_must_make_a_word():
    state = corner()
    assert (
        broken_rule(state, Lay(0, state.view(0).turned.tile, (1, 1), 2, ("sirop",))) == "every_edge"
    )


def test_decided_a_word_is_used_up_with_the_forms_of_its_lemma_that_sound_the_same():
    state, _ = say(rigged("MÂT", [["ROND", DUD], [DUD] * 2], ["ROND"]), 0, "marron")
    assert not state.lays_for(1, "marrons")
    assert state.lays_for(1, "materons")


def test_decided_the_table_can_overrule_the_referee_either_way():
    state = rigged("MÂT", [[DUD] * 2] * 2, ["ROND"])
    lay = Lay(0, state.view(0).turned.tile, (1, 0), 0, ("marrrond",), overrule=True)
    assert state.apply(lay)[0].view(0).words == ("marrrond",)
    vetoed, _ = say(state, 0, "marron")[0].apply(Veto(1))
    assert vetoed.view(0) == state.view(0)
    assert not vetoed.lays_for(0, "marron")
    assert broken_rule(vetoed, Veto(1)) == "nothing_to_veto"


def test_decided_a_refused_claim_costs_nothing():
    state = rigged("MÂT", [[DUD] * 2] * 2, ["ROND"])
    assert (
        broken_rule(state, replace(state.lays_for(0, "marron")[0], words=("baron",)))
        == "not_a_word"
    )
    assert say(state, 0, "marron")[0].view(0).words == ("marron",)


def test_decided_turning_up_passes_to_the_left_skipping_empty_piles():
    state, _ = all_pass(rigged("MÂT", [[DUD] * 2] * 3, ["ROND"]))
    state, _ = say(state, 2, "marron", give_to=1)
    turners = []
    while sum(state.view(0).piles):
        state, events = all_pass(state)
        turners.append(only(events, "turned")[0]["player"])
    assert turners == [0, 1, 2, 0, 1]
    state, _ = all_pass(rigged("MÂT", [[DUD]] * 3, ["ROND"]))
    state, _ = say(state, 2, "marron", give_to=0)
    assert [only(all_pass(s)[1], "turned")[0]["player"] for s in (state, all_pass(state)[0])] == [
        0,
        0,
    ]


def test_decided_a_game_in_which_nothing_can_be_turned_up_or_laid_is_drawn():
    state, events = all_pass(all_pass(rigged("MÂT", [[DUD]] * 2))[0])
    assert (state.over, events[-1].to_dict()) == (True, {"event": "ended", "winner": None})


def test_a_deck_is_read_from_a_spreadsheet_with_its_faults_by_row(tmp_path):
    path = tmp_path / "tuiles.csv"
    path.write_text("Haut;Droite;Bas;Gauche\nmât;rond;chat;peau\nTÔT\n", "cp1252")
    assert syllabus.read_deck(path) == (("MÂT", "ROND", "CHAT", "PEAU"), ("TÔT",) * 4)
    path.write_text("mât,rond\nchat\n?!\n", "utf-8")
    with pytest.raises(
        PhonoludicError, match=r"line 1: a tile has 4 cards.*line 3: a card has no letter"
    ):
        syllabus.read_deck(path)


def test_a_refused_word_is_told_apart_from_one_that_the_rule_set_bars():
    state = rigged("PLAT", [[DUD, DUD], [DUD, DUD]], ["HAUT"], rules="forts-en-theme")
    assert state.claim(0, "marron").reason == "no_word"
    ruling = match("PLAT", "HAUT", word="plateau", rules="forts-en-theme")
    claim = state.claim(0, "plateau")
    assert (claim.reason, claim.explain("fr")) == (ruling.reason.value, ruling.explain("fr"))


def test_a_word_is_blocked_where_another_edge_would_make_none():
    state = rigged(f"{DUD} MÂT {DUD} {DUD}", [[DUD, "ROND", DUD], [DUD] * 3], [DUD])
    for place, word in (((0, 1), "un"), ((1, 1), "deux")):  # (1, 1) borders the place beside MÂT
        state, _ = state.apply(Lay(0, state.view(0).turned.tile, place, 0, (word,), overrule=True))
    assert state.lays_for(0, "marron") == []
    claim = state.claim(0, "marron")
    assert (claim.reason, claim.explain()[:10]) == ("blocked", "MÂT + ROND")


def test_the_table_forces_a_word_only_on_cards_that_can_touch():
    state = rigged("MÂT", [[DUD, DUD], [DUD, DUD]], ["ROND"])
    overrules = state.claim(1, "zorglub").overrules
    assert [state.edges(lay) for lay in overrules] == [[("ROND", "MÂT")]]
    state, _ = state.apply(overrules[0])
    claim = state.claim(0, "Zorglub")
    assert (claim.reason, claim.overrules) == ("already_played", ())


def test_a_veto_stays_open_until_everyone_has_passed():
    state, _ = say(rigged("MÂT", [[DUD] * 3] * 3, ["ROND"]), 0, "marron")
    for player in range(3):
        assert Veto(1) in state.legal_moves(1)
        assert state.apply(Veto(1))[0].view(None).words == ()
        state, _ = state.apply(Pass(player))
    assert Veto(1) not in state.legal_moves(1)
    assert broken_rule(state, Veto(1)) == "nothing_to_veto"


def test_a_word_is_never_laid_as_another_with_more_accents():
    state = rigged("LA", [[DUD, DUD]] * 2, ["THÉ"])
    assert state.claim(0, "latté")
    assert (state.claim(0, "latte").lays, state.lays_for(0, "latte")) == ((), [])
    assert rigged("CAS", [[DUD, DUD]] * 2, ["FÉE"]).claim(0, "CAFE").lays[0].words == ("café",)


@pytest.mark.parametrize(
    ("options", "cards", "word", "reason"),
    [
        ({"family": True}, "CON NASSE", "connasse", "coarse"),
        ({"lexicon": Lexicon(bar=["marron"])}, "MÂT ROND", "marron", "barred"),
        ({"rules": Rules(conjugated=False)}, "FIL RAT", "filera", "conjugated"),
        ({"accent": "conservative"}, "BRUN DILLE", "brindille", "no_word"),
        ({"vocabulary": "common"}, "LA THÉ", "latté", "wider_vocabulary"),
    ],
)
def test_each_option_changes_which_words_count(options, cards, word, reason):
    first, turned = cards.split()
    assert rigged(first, [[DUD] * 2] * 2, [turned]).claim(0, word)
    state = rigged(first, [[DUD] * 2] * 2, [turned], **options)
    assert state.claim(0, word).reason == reason
    moves = state.legal_moves(0)
    assert word not in [said for move in moves if isinstance(move, Lay) for said in move.words]


def test_a_word_missed_by_the_height_of_a_vowel_is_explained_and_may_be_overruled():
    claim = rigged("HAUT", [[DUD] * 2] * 2, ["DE"]).claim(0, "ode")
    assert (claim.reason, bool(claim.overrules)) == ("not_that_word", True)
    assert "the table may allow it" in claim.explain()


def test_a_family_game_keeps_coarse_words_from_overrules_hints_and_bots():
    state = rigged("CON", [[DUD] * 2] * 2, ["NASSE"], family=True)
    forced = Lay(0, state.view(0).turned.tile, (1, 0), 0, ("connasse",), overrule=True)
    assert (broken_rule(state, forced), state.claim(0, "merde").overrules) == ("coarse", ())
    assert (state.hint(0), syllabus.Bot("hard").move(state, 1)) == (None, Pass(1))


def test_a_hint_names_a_card_and_a_letter():
    state = rigged("MÂT", [[DUD] * 2] * 2, ["ROND"])
    assert state.hint(0) == "Hint: try ROND, for a word in M."


@pytest.mark.parametrize(
    "typed",
    [
        "citron, pirate",
        "citron pirate",
        "Citron ET pirate",
        "SCIE + TRONC, pirate",
        "scie+tronc et pie + rate",
    ],
)
def test_several_words_may_be_parted_by_commas_spaces_or_et(typed):
    assert corner().claim(0, typed).lays == corner().claim(0, "citron", "pirate").lays != ()


@pytest.mark.parametrize("typed", ["citron et pardon", "pardon citron"])
def test_a_second_word_is_not_taken_for_talk(typed):
    assert sorted(corner("PART", "DON").claim(0, typed).lays[0].words) == ["citron", "pardon"]


@pytest.mark.parametrize(
    ("typed", "words", "reason"),
    [
        ("MÂT + ROND", ("marron",), None),
        ("mat+rond", ("marron",), None),
        (f"MÂT + {DUD}", (f"MÂT+{DUD}",), "no_word"),
        ("CHAT + PEAU", ("CHAT+PEAU",), "no_such_cards"),
    ],
)
def test_two_cards_typed_with_a_plus_claim_the_word_that_they_make(typed, words, reason):
    claim = rigged("MÂT", [[DUD] * 2] * 2, [f"ROND {DUD} {DUD} {DUD}"]).claim(0, typed)
    assert (claim.words, claim.reason, bool(claim)) == (words, reason, reason is None)
    assert claim.explain("fr") != claim.explain()


@pytest.mark.parametrize(
    ("typed", "words", "reason"),
    [
        ("Marron.", ("Marron",), None),
        ("euh, c'est un marron !", ("marron",), None),
        ("MÂT + ROND = marron", ("marron",), None),
        ("on obtient marron, pardi", ("marron",), None),
        ("pas marron", ("pas marron",), "no_claim"),
        ("marron ou mouron", ("marron ou mouron",), "no_claim"),
        ("baron marron larron", ("baron marron larron",), "no_word"),
        ("un zorglub", ("zorglub",), "no_word"),
    ],
)
def test_a_claim_is_read_as_people_type_it_and_a_list_of_guesses_is_refused(typed, words, reason):
    claim = rigged("MÂT", [[DUD] * 2] * 2, ["ROND"]).claim(0, typed)
    assert (claim.words, claim.reason) == (words, reason)


def test_a_word_that_the_cards_make_is_never_taken_for_talk():
    assert rigged("JA", [[DUD] * 2] * 2, ["MAIS"]).claim(0, "jamais")


def test_the_view_says_why_the_game_ended():
    start = rigged("MÂT CHAT MÂT CHAT", [["ROND"], ["PEAU"]])
    states = [
        start,
        say(start, 0, "marron")[0],
        say(say(start, 1, "marron")[0], 0, "chapeau")[0],
        start.apply(syllabus.Resign(0))[0],
        all_pass(all_pass(start)[0])[0],
    ]
    endings = [None, "own_last_tile", "rivals_tile", "resignations", "no_move"]
    assert [state.view(None).ending for state in states] == endings
