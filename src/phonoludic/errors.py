"""The errors that the package raises on purpose."""


class PhonoludicError(Exception):
    """Base of every error raised on purpose."""


class InputError(PhonoludicError, ValueError):
    """An argument or a user's file can't be used."""


class DataError(PhonoludicError):
    """The package's own data is missing, damaged or stale."""
