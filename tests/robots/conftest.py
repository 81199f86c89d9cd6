import pytest

from tenpoint.robots.search import auction, play


@pytest.fixture
def hasty(monkeypatch):
    """An expert that tries only a few deals, for tests of many positions that don't judge skill."""
    monkeypatch.setattr(auction, "_MOST_DEALS", 3)
    monkeypatch.setattr(play, "_POOL", 3)
    monkeypatch.setattr(play, "_DEALS", 3)
