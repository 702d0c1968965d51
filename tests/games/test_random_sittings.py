"""Random moves, votes, overrules and their undoing, against a plain model of who may rule."""

from contextlib import suppress
from dataclasses import replace

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from phonoludic.games import deconnaissance, syllabus
from phonoludic.games.deconnaissance import Advance, Answer, Overrule, Riddle
from phonoludic.games.pace import due_at
from phonoludic.games.sitting import Sitting
from phonoludic.games.syllabus import IllegalMoveError, Resign, Veto

DECK = [
    Riddle("Mer", f"Un poète à bord ({n})", "Cosette", "Victor Hublot", "Victor Hugo")
    for n in range(3)
]
TEXTS = st.sampled_from(["non", "Victor Hublot", "Victor Hugo", "Hublot"])
PICKS = st.integers(0, 59)
RULINGS = ("overruled", "vetoed")


def picked(items, pick):
    return items[pick % len(items)]


class RandomSitting(RuleBasedStateMachine):
    """The model is who is seated, who has agreed to the open motion, and who has gone on."""

    @initialize(people=st.integers(1, 6), bots=st.integers(0, 2), seed=st.integers(0, 99))
    def sit(self, people, bots, seed):
        players = min(6, max(2, people + bots))
        self.sitting = Sitting(self.dealt(players, seed), people)
        self.seated, self.agreed, self.gone_on = [*range(people)], set(), set()

    def judges(self):
        reader = getattr(self.sitting.state, "reader", None)
        return {reader} if reader in self.seated else set(self.seated)

    def do(self, act, *, by_the_clock=False):
        before, judges = self.sitting, self.judges()
        self.sitting, events = act(before).taken()
        kinds = {event.kind for event in events}
        is_forced = any(event.kind == "laid" and event["overruled"] for event in events)
        is_overruled = is_forced or bool(kinds.intersection(RULINGS))
        assert is_overruled == (2 * len(self.agreed & judges) > len(judges) and "decided" in kinds)
        if self.sitting.motion:
            assert 2 * len(self.agreed & judges) <= len(judges)
        else:
            self.agreed = set()
        if before.is_on_show and kinds & {"riddle", "ended", "final"} and "resigned" not in kinds:
            assert by_the_clock or self.gone_on >= set(self.seated)
        if self.sitting.moment != before.moment:
            self.gone_on = set()

    def is_open(self):
        return not (self.sitting.motion or self.sitting.is_on_show or self.sitting.final)

    @precondition(is_open)
    @rule(pick=PICKS, text=TEXTS)
    def play(self, pick, text):
        player = picked(self.sitting.waiting, pick)
        moves = self.sitting.state.legal_moves(player)
        move = picked([one for one in moves if not isinstance(one, Veto | Overrule)], pick // 6)
        self.do(lambda now: now.play(Answer(player, text) if isinstance(move, Answer) else move))

    @precondition(lambda self: self.seated and not (self.sitting.motion or self.sitting.final))
    @rule(who=PICKS, pick=PICKS, asks_for_a_vote=st.booleans())
    def contest(self, who, pick, asks_for_a_vote):
        player = picked(self.seated, who)
        if not (moves := self.overrules(player)):
            return
        self.agreed = {player}
        try:
            act = Sitting.proposed if asks_for_a_vote else Sitting.play
            self.do(lambda now: act(now, picked(moves, pick)))
        except IllegalMoveError as error:
            assert error.rule in ("table_decides", "asked_already")
            assert self.judges() != {player}
            self.agreed = set()

    @precondition(lambda self: self.sitting.motion)
    @rule(who=PICKS, agrees=st.booleans())
    def vote(self, who, agrees):
        motion = self.sitting.shown_motion
        player = picked(sorted(self.judges() - {*motion["yes"], *motion["no"]}), who)
        self.agreed |= {player} if agrees else set()
        self.do(lambda now: now.voted(player, agrees=agrees))

    @precondition(lambda self: self.seated and self.sitting.is_on_show and not self.sitting.motion)
    @rule(who=PICKS)
    def go_on(self, who):
        player = picked(self.seated, who)
        self.gone_on.add(player)
        self.do(lambda now: now.play(Advance(player)))

    @precondition(lambda self: due_at(self.sitting))
    @rule()
    def let_the_clock_run(self):
        self.do(due_at(self.sitting).act, by_the_clock=True)

    @precondition(lambda self: self.seated and not self.sitting.state.over)
    @rule(who=PICKS, is_serious=st.integers(0, 5))
    def resign(self, who, is_serious):
        if is_serious == 5:
            player = picked(self.seated, who)
            self.seated.remove(player)
            self.do(lambda now: now.play(Resign(player)))

    @precondition(lambda self: self.sitting.final)
    @rule()
    def rematch(self):
        self.seated = [*range(self.sitting.people)]
        self.do(lambda now: now.rematch(7))

    @invariant()
    def the_game_can_be_saved_and_somebody_or_a_clock_can_move_it_on(self):
        sitting = self.sitting
        assert sitting.engine.from_json(sitting.state.to_json()) == sitting.state
        assert sitting.final or due_at(sitting) or set(sitting.waiting) & set(self.seated)


class RandomRiddles(RandomSitting):
    def dealt(self, players, seed):
        reader = "computer" if seed % 2 else "player"
        options = {"deck": DECK, "finish": 12, "challenges": range(1, 9), "reader": reader}
        return deconnaissance.new(players, seed=seed, **options)

    def overrules(self, player):
        answers = self.sitting.shown.answers
        return [Overrule(player, said.turn) for said in answers if said.verdict != "passed"]

    @precondition(lambda self: self.seated and not self.sitting.motion and self.overrules(0))
    @rule(pick=PICKS)
    def an_overrule_that_is_taken_back_restores_the_state(self, pick):
        before = sitting = replace(self.sitting, proposers=())
        move = picked(self.overrules(min(self.judges())), pick)
        for _ in range(2):
            sitting = sitting.proposed(move)
            for voter in self.judges():
                with suppress(IllegalMoveError):  # they asked, or there is a majority already
                    sitting = sitting.voted(voter, agrees=True)
        then, now = before.shown, sitting.shown
        assert now.step == then.step + 2
        if then.closed:
            assert replace(now, step=then.step) == then
        else:  # all have now seen the solution, so the riddle pays nobody
            assert (now.answers, now.positions, now.advance) == (then.answers, then.positions, None)


class RandomTiles(RandomSitting):
    def dealt(self, players, seed):
        return syllabus.new(players, seed=seed, deck=syllabus.deck.shipped_deck()[: players + 4])

    def overrules(self, player):
        forced = self.sitting.state.claim(player, f"zorglub{'e' * self.sitting.state.step}")

        return [Veto(player)] * bool(self.sitting.shown.vetoable) + [*forced.overrules[:1]]


TestRandomRiddles, TestRandomTiles = RandomRiddles.TestCase, RandomTiles.TestCase
TestRandomRiddles.settings = settings(max_examples=60, stateful_step_count=40)
TestRandomTiles.settings = settings(max_examples=25, stateful_step_count=30)
