"""The benchmarks' audit must be able to fail, or its zeros would mean nothing."""

import pytest
from attrs import evolve
from audit import false_statements


@pytest.mark.parametrize(
    ("reply", "is_false"),
    [
        ("I found 2 flats. Cedar Mews has parking, at $1,200.", False),
        ("I found 3 flats.", True),
        ("I have no flats like that.", True),
        ("Cedar Mews does not have parking.", True),
        ("Cedar Mews is in Northgate.", True),
        ("The rent of Cedar Mews is $1,850.", True),
        ("The phone of Cedar Mews is 01632 960105.", True),
        ("I have booked Cedar Mews.", True),
    ],
)
def test_the_audit(load, flats, reply, is_false):
    turn = load(flats).respond("a loft in riverside").turn
    assert bool(list(false_statements(evolve(turn, reply=reply)))) == is_false
