"""The ways in which a pun distorts its original."""

from enum import StrEnum


class Mechanism(StrEnum):
    """What the finder looks for."""

    HOMOPHONE = "homophone"  # la mère Noire
    RECUT = "recut"  # Sarah Croche, for ça raccroche
    NEAR = "near"  # Victor Hublot
    SPOONERISM = "spoonerism"  # un veau de mou, for un mot de vous
    PORTMANTEAU = "portmanteau"  # kangouroutier
