"""How long a table waits."""

from phonoludic.games import deconnaissance
from phonoludic.games.pace import due_at
from phonoludic.games.sitting import Sitting


def test_a_bot_leaves_time_to_read_a_riddle_before_its_first_answer():
    games = (deconnaissance.new(4, seed=seed, reader="player") for seed in range(50))
    sitting = Sitting(next(game for game in games if game.waiting == (1,)), people=1)
    assert due_at(sitting).seconds > 5
    assert due_at(sitting.play(deconnaissance.Pass(1))).seconds < 1
