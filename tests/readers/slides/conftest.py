import pytest

from support.decks import Deck
from support.slide_reading import Reading


@pytest.fixture
def deck():
    return Deck()


@pytest.fixture
def slide(deck):
    return deck.slide()


@pytest.fixture
def read(deck, tmp_path):
    return lambda: Reading(deck.save(tmp_path))
