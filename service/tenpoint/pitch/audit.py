"""Checking that a record's decks are the ones that its seed gives."""

from typing import Any

from tenpoint.pitch.record import Game, RecordError, deck_of
from tenpoint.pitch.shuffle import LaterSeed, Shuffle, fingerprint

MOST_CUTS = 10_000


def audit(record: dict[str, Any], game: Game) -> str:
    """Returns the seed's hash. Raises RecordError if the deals don't follow from the seed."""
    match record.get("shuffle"):
        case {"seed": str(seed), "hash": str(sealed), "cuts": list(cuts)} if _are_plain(seed, cuts):
            shuffle = Shuffle(seed, cuts, game.rules, later_seeds(record))
        case _:
            raise RecordError('the record has no "shuffle" with a seed, a hash and cuts')
    if fingerprint(seed) != sealed.lower():
        raise RecordError("the seed does not have the hash that was published")
    if game.hands and game.hands[0].table.dealer != shuffle.first_dealer():
        raise RecordError("the first dealer is not the one that the seed gives", 0)
    for number, entry in enumerate(record["hands"]):
        if deck_of(entry) != shuffle.deck(number):
            raise RecordError("the deck is not the one that the seed gives", number)
    return fingerprint(seed)


def later_seeds(record: dict[str, Any]) -> list[LaterSeed]:
    """The later seeds of a record with a "shuffle". Raises RecordError if a hash doesn't match."""
    entries, found = record["shuffle"].get("later", []), []
    for entry in entries if isinstance(entries, list) else [None]:
        match entry:
            case {"from_hand": int(first), "seed": str(seed), "hash": str(sealed)} if (
                seed.isascii()
            ):
                if fingerprint(seed) != sealed.lower():
                    raise RecordError("a later seed does not have the hash that was published")
                found.append(LaterSeed(first, seed))
            case _:
                raise RecordError('each of "later" needs a "from_hand", a seed and a hash')
    return found


def _are_plain(seed: str, cuts: list[Any]) -> bool:
    return len(cuts) <= MOST_CUTS and all(isinstance(v, str) and v.isascii() for v in (seed, *cuts))
