"""The die and the shuffle, which depend only on the seed."""

from itertools import count

from phonoludic.games.engine import Event, chance


def die(seed: int, *occasion: object) -> int:
    """Return the roll for one occasion."""
    return chance(seed, "die", *occasion).randint(1, 6)


def shuffled(seed: int, number: int, riddles: int) -> tuple[int, ...]:
    """Return the order of a deck that is shuffled before riddle `number`."""
    return tuple(chance(seed, "shuffle", number).sample(range(riddles), riddles))


def first_reader(seed: int, players: int) -> tuple[int, list[Event]]:
    """Return who rolled lowest, and every roll. Those tied for the lowest roll again."""
    tied = list(range(players))
    events: list[Event] = []
    attempts = count()
    while len(tied) > 1:
        attempt = next(attempts)
        rolls = {player: die(seed, attempt, player) for player in tied}
        events += [Event("rolled", player=p, roll=rolls[p], attempt=attempt) for p in tied]
        tied = [player for player in tied if rolls[player] == min(rolls.values())]
    return tied[0], events
