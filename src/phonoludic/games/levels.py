"""What the bots of both games have in common."""

from dataclasses import dataclass

from phonoludic.messages import Message, unknown_choice

_WAITS = {"easy": 45.0, "normal": 30.0, "hard": 15.0}


@dataclass(frozen=True)
class AnyBot:
    """A player of level "easy", "normal" or "hard"."""

    level: str = "normal"

    def __post_init__(self) -> None:
        if self.level not in tuple(_WAITS):
            raise unknown_choice(Message("level"), self.level, _WAITS)

    @property
    def wait(self) -> float:
        """How many seconds it should leave to people, when everybody searches at once."""
        return _WAITS[self.level]
