import pytest

from tenpoint.contests import challenges
from tenpoint.model.notices import note
from tenpoint.store import agenda
from tests.simulation.checks import Broken
from tests.simulation.club import simulate_club


@pytest.mark.parametrize("seeds", [range(3), range(3, 6)], ids=str)
@pytest.mark.slow
def test_a_season_and_a_challenge_keep_the_promises_through_crashes_as_rounds_open(seeds):
    assert sum(simulate_club(seed)["crashes as a round opens"] for seed in seeds)


def only_tables_fall_due(patch):
    patch.setattr(agenda, "_EARLIEST", {"table": agenda._EARLIEST["table"]})


def the_seed_is_told_to_an_entrant(patch):
    enter = challenges.enter

    def telling(tx, challenge, entrant):
        table = enter(tx, challenge, entrant)
        table.report(note("person.said", name="Seed", text=table.seeds.first))
        return table

    patch.setattr(challenges, "enter", telling)


@pytest.mark.parametrize(
    ("plant", "kind"),
    [
        (only_tables_fall_due, "endless"),
        (the_seed_is_told_to_an_entrant, "shown"),
    ],
)
@pytest.mark.slow
def test_a_planted_bug_is_caught(monkeypatch, plant, kind):
    plant(monkeypatch)
    with pytest.raises(Broken, match=f"^{kind}"):
        for seed in range(5):
            simulate_club(seed)
