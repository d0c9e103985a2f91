"""Every lesson can be finished by every path, and has a word for every answer."""

import re
from importlib.resources import files

import httpx
import pytest

from tarneeb.coach.lessons import COURSE, LEARNER, lessons
from tarneeb.rules.calls import CALLS
from tarneeb.rules.cards import DECK, SUITS
from tests.lessons.paths import stages
from tests.serving import Server

POSITIONS = [(name, at) for name, each in lessons().items() for at in range(len(each.positions))]
LONGEST = 170  # Letters. More would crowd the players on a small phone.


def said_in(step):
    return [step.say, *step.wrong.values(), *filter(None, [step.then])]


def test_the_course_has_every_lesson_file():
    names = [file.name for file in files("tarneeb.coach.lessons").iterdir()]
    assert sorted(f"{name}.toml" for name in COURSE) == sorted(n for n in names if ".toml" in n)


@pytest.mark.parametrize(("lesson", "number"), POSITIONS)
def test_every_answer_is_right_or_is_explained(lesson, number):
    for step, before, after in stages(lesson, number):
        assert after
        assert bool(step.then) == bool(step.right)
        offered = set()
        for hand in before:
            assert hand.to_act == LEARNER
            assert set(step.marks) <= {*hand.legal, *hand.held[LEARNER]}
            answers = set(step.choices or hand.legal) if step.right else set()
            assert not step.right or answers & set(step.right)
            offered |= answers
        wrong = offered - set(step.right)
        named = [answer for key in step.wrong if key != "other" for answer in key.split()]
        assert set(step.right) <= offered
        assert len(named) == len(set(named))
        assert set(named) <= wrong
        assert ("other" in step.wrong) == bool(wrong - set(named))
        assert all(choice.isdigit() or choice in SUITS for choice in step.choices)


@pytest.mark.parametrize(("lesson", "number"), POSITIONS)
def test_both_languages_are_short_and_name_the_same_cards(lesson, number):
    for step in lessons()[lesson].positions[number].steps:
        for text in said_in(step):
            english, arabic = (re.findall(r"\[(.*?)\]", words) for words in (text.en, text.ar))
            assert english == arabic
            assert all(name in {*DECK, *SUITS, *CALLS} for name in english)
            assert re.search("[ء-ي]", text.ar)
            assert max(len(text.en), len(text.ar)) <= LONGEST


def test_the_server_tells_the_words_and_sets_only_the_positions_that_there_are(tmp_path):
    with (
        Server(f"sqlite:///{tmp_path / 'tarneeb.db'}") as server,
        httpx.Client(base_url=server.url, trust_env=False) as client,
    ):
        told = client.get("/app/lessons")
        assert [lesson["name"] for lesson in told.json()] == list(COURSE)
        assert lessons()["following"].positions[0].deal[1] not in told.text

        assert client.post("/app/lessons/following/0").json()["code"] == "unauthorized"
        token = client.post("/api/v1/players", json={"name": ""}).json()["token"]
        client.headers["Authorization"] = f"Bearer {token}"
        for lesson, number in POSITIONS:
            assert client.post(f"/app/lessons/{lesson}/{number}").json()["id"]
        assert client.get("/app/me").json()["tables"] == []
        for missing in ["following/3", "following/-1", "bridge/0"]:
            assert client.post(f"/app/lessons/{missing}").json()["code"] == "not_found"
        assert client.post("/app/lessons/following/first").json()["code"] == "malformed"
