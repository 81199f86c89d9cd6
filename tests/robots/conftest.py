import pytest

from tenpoint.robots.search import auction, trials


@pytest.fixture
def hasty(monkeypatch):
    """An expert that tries only a few deals, for tests of many positions that don't judge skill."""
    monkeypatch.setattr(auction, "_MOST_DEALS", 3)
    monkeypatch.setattr(trials, "_POOL", 3)
    monkeypatch.setattr(trials, "_DEALS", 3)
