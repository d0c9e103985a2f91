"""Fair deals: the server commits to a secret, the players add seeds, and anyone can check."""

import re
from dataclasses import dataclass
from hashlib import sha256

from tarneeb.rules.cards import DECK, Card

NO_SEED = "-"
SEED = re.compile("[0-9a-f]{64}")


def digest(text: str) -> str:
    return sha256(text.encode("ascii")).hexdigest()


def commit_to(label: str, number: int, secret: str) -> str:
    return digest(f"tarneeb-deal-1|commit|{label}|{number}|{secret}")


@dataclass(frozen=True, slots=True)
class Proof:
    """What is published once a deal is over."""

    label: str
    number: int
    commitment: str
    secret: str
    seeds: tuple[str, ...]

    def deck(self) -> list[Card]:
        key = digest(
            f"tarneeb-deal-1|key|{self.label}|{self.number}|{self.secret}|{'|'.join(self.seeds)}"
        )
        return sorted(DECK, key=lambda card: digest(f"{key}|{card}"))
