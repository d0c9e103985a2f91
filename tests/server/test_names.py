import unicodedata

import pytest

from tarneeb.server.live.chat import checked_text
from tarneeb.server.names import clean_name, shortened
from tarneeb.tables.refusals import RefusedError

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize("name", ["مُحَمَّد عَبْدُ الله", "Abu Ahmad Alii 🇱🇧", f"Ali {SCOTLAND}"])
def test_a_name_is_as_long_as_it_looks(name):
    name = unicodedata.normalize("NFC", name)
    assert clean_name(name) == shortened(name) == checked_text(name) == name


@pytest.mark.parametrize("name", ["W" * 17, "a" + "\u0301" * 200], ids=["letters", "marks"])
def test_a_name_is_limited_in_characters_and_in_bytes(name):
    with pytest.raises(RefusedError, match="16 characters and 256 bytes"):
        clean_name(name)


def test_a_name_is_shortened_between_characters():
    assert shortened("Abu Ahmad Alii 🇱🇧🇸🇾") == "Abu Ahmad Alii 🇱🇧"


def test_tags_outside_a_flag_and_other_invisible_marks_go():
    assert checked_text("a\U000e0067 \u200f b\U000e007f") == "a b"
    assert checked_text("🇱🇧" * 140) == "🇱🇧" * 140
