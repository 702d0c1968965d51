"""Pack the index when a wheel is built or the package is installed for editing."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PackIndex(BuildHookInterface):  # type: ignore[type-arg]
    """Hatchling finds this class through `pyproject.toml`."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Write the index and the catalogues into the folder that the wheel is made from."""
        root = Path(self.root)
        sys.path.insert(0, str(root / "src"))
        from phonoludic.build.catalogues import compile_catalogues
        from phonoludic.build.pack import pack
        from phonoludic.lexicon.packed import INDEX_PATH

        compile_catalogues()
        pack(root / "data" / "lexique", Path(INDEX_PATH))
