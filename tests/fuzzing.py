"""Damaging JSON, one place at a time."""

import copy

from hypothesis import strategies as st

any_json = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 14)
    | st.integers()
    | st.floats()
    | st.text(max_size=5)
    | st.sampled_from(["SA", "H2", "pass", "7", "S", "400", "play", "bid", "\ud800", "\x1b[2J"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)


def damaged(data, value, rng):
    """A copy with one part, at any depth, removed or replaced by `value`."""
    data = parent = copy.deepcopy(data)
    while True:
        key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if not (isinstance(parent[key], dict | list) and parent[key] and rng.random() < 0.75):
            break
        parent = parent[key]
    if rng.random() < 0.2:
        del parent[key]
    else:
        parent[key] = value
    return data
