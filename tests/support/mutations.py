"""Seeded damage, for fuzzing the readers."""

_TROUBLE = [
    b"\0",
    b"\xff",
    b"\n",
    b"\r",
    b'"',
    b",",
    b";",
    b"|",
    b"```",
    b"#",
    b"{",
    b"-1",
    b"9" * 30,
    b"    ",
]


def mutated(data, random):
    """The data with a few bytes changed, or stretches cut, repeated or put in."""
    for _ in range(random.randint(1, 4)):
        start = random.randrange(len(data) + 1)
        stop = start + random.choice([0, 1, 1, 5, 40])
        middle = random.choice([b"", data[start:stop] * 2, random.randbytes(1), *random.sample(_TROUBLE, 3)])
        data = data[:start] + middle + data[stop:]
    return data
