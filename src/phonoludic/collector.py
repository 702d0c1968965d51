"""Python's garbage collector, as our own processes set it. The library never does."""

import atexit
import gc

_NEW_OBJECTS = 50_000  # between two collections; a plain match makes fewer


def collect_seldom() -> None:
    """Modules and words hold no garbage, and looking through them takes a tenth of a match."""
    gc.set_threshold(_NEW_OBJECTS)
    atexit.register(gc.freeze)  # Python would look once more as it ends
