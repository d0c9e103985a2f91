"""The examples in the README and the docs run, and say what is true."""

import doctest
import inspect
import json
import re
import shlex
import sys

import pytest

import tarneeb
from tarneeb.records.views import read_view
from tarneeb.rules.games import PRESETS
from tests import commands
from tests.docs import blocks, page_text


def test_the_python_examples_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for page in ("README.md", "docs/library.md", "docs/records.md", "docs/environment.md"):
        names = {}
        for example in blocks(page, "python"):
            exec(compile(example, page, "exec"), names)
    printed = capsys.readouterr().out
    assert re.search(r"Team [01] wins", printed)
    assert all(shown in printed for shown in blocks("docs/library.md", "text"))


@pytest.mark.parametrize(
    "names", [tarneeb.__all__, PRESETS, *(r.to_json() for r in PRESETS.values())]
)
def test_the_library_page_names_the_whole_api(names):
    page = page_text("docs/library.md")
    assert [name for name in names if not re.search(f"`{name}[`(]", page)] == []


def test_no_attribute_is_public_by_accident():
    pages = page_text("docs/library.md") + page_text("docs/arena.md")
    exported = [getattr(tarneeb, name) for name in tarneeb.__all__]
    kinds = [kind for kind in exported if isinstance(kind, type)]
    offered = {name for kind in [*kinds, *map(type, PRESETS.values())] for name in dir(kind)}
    inherited = {*dir(str), *dir(tuple), *dir(ValueError)}
    offered = {name for name in offered - inherited if not name.startswith("_")}
    assert [name for name in offered if not re.search(rf"[`.]{name}[`(]", pages)] == []


PUBLIC = [getattr(module, name) for module in (tarneeb, tarneeb.env) for name in module.__all__]


def test_every_public_name_has_a_docstring_and_every_field_is_in_that_of_its_class():
    missing = []
    for thing in filter(callable, PUBLIC):
        parts = {thing.__name__: thing}
        if inspect.isclass(thing):
            parts |= {name: getattr(thing, name) for name in vars(thing) if name[0] != "_"}
        for name, part in parts.items():
            if callable(part) or isinstance(part, property):
                missing += [] if part.__doc__ else [name]
            elif name != "code" and f" {name}: " not in thing.__doc__:
                missing.append(f"{thing.__name__}.{name}")
    assert missing == []


def test_the_examples_in_docstrings_run():
    modules = {inspect.getmodule(thing) for thing in filter(callable, PUBLIC)}
    results = [doctest.testmod(module) for module in modules]
    assert sum(result.failed for result in results) == 0
    assert sum(result.attempted for result in results) > 20


def test_the_example_record_and_view_are_of_one_hand():
    (record,), (view,) = blocks("docs/records.md", "json"), blocks("docs/arena.md", "json")
    hand = tarneeb.Record.loads(record).game.hand
    assert read_view(json.loads(view)).hand == hand.deal.hands[1]


def test_the_example_bot_plays_a_match(tmp_path):
    (source,), file = blocks("docs/arena.md", "python"), tmp_path / "my_bot.py"
    file.write_text(source)
    command = shlex.join([sys.executable, str(file)])
    result = commands.tarneeb("arena", "normal", command, "--pairs", 5, "--jobs", 1, "--json")
    assert json.loads(result.stdout)["points_per_hand"] > 0
