"""The ready phrases of a table's chat."""

from typing import Literal, TypeAlias

# The page words each in its reader's language. None may say anything about cards.
Phrase: TypeAlias = Literal[
    "hello",
    "good_luck",
    "well_played",
    "thanks",
    "sorry",
    "no_worries",
    "one_moment",
    "your_turn",
    "good_game",
    "one_more",
    "goodbye",
    "thumbs_up",
    "applause",
    "laugh",
    "surprise",
    "coffee",
    "rose",
]
