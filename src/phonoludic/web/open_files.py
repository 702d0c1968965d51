"""Each connection is an open file, and the system lets a process have only so many."""

import sys
from contextlib import suppress

from phonoludic.web import limits

_KEPT_BACK = 100  # for the database, the workers' pipes, and connections that are being refused


def most_connections() -> int:
    """Raise the limit on open files as far as is useful and allowed, and return what it leaves."""
    wanted = 2 * limits.STREAMS + _KEPT_BACK  # whoever follows a stream also sends requests
    if sys.platform == "win32":  # sockets are not counted
        return wanted
    import resource

    own, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if own == resource.RLIM_INFINITY:
        return wanted
    allowed = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
    with suppress(ValueError, OSError):  # macOS has a lower ceiling than it says
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(own, allowed), ceiling))
    files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return max(files - _KEPT_BACK, files // 2)
