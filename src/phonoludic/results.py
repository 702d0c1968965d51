"""What the library's results have in common."""

from dataclasses import dataclass, fields
from typing import Any


@dataclass(frozen=True)
class Result:
    """The base of a frozen dataclass that callers receive."""

    def to_dict(self) -> dict[str, Any]:
        """Return plain JSON data whose keys are the attribute names."""
        from phonoludic.declared import plain

        shown = (field.name for field in fields(self) if field.repr)
        data: dict[str, Any] = plain({name: getattr(self, name) for name in shown})
        return data
