"""What each release stored and offered, and how a later one is compared with it."""

import inspect
import json
import shutil
from pathlib import Path

import typer

import tarneeb
from tarneeb.cli.main import app
from tests.playing import HTTP

HERE = Path(__file__).parent
RELEASES = sorted(path.parent.name for path in HERE.glob("*/tarneeb.db"))


def read(release, name):
    return json.loads((HERE / release / f"{name}.json").read_text("utf-8"))


def having(name):
    """The releases that kept this file. The first had fewer things to store."""
    return [release for release in RELEASES if (HERE / release / f"{name}.json").exists()]


def copy_of_database(release, folder):
    return f"sqlite:///{shutil.copy(HERE / release / 'tarneeb.db', folder)}"


def within(old, new):
    """`new`, less the fields that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: within(value, new[name]) for name, value in old.items() if name in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(within, old, new))
    return new


def surface(server):
    """A line for each name, argument, flag, route and field that programs may rely on."""
    document = HTTP.get(f"{server.url}/openapi.json").json()
    lines = [f"{method} {path}" for path, route in document["paths"].items() for method in route]
    for name, schema in document["components"]["schemas"].items():
        lines += [f"schema {name}.{field}" for field in schema.get("properties", ())]
    for name, command in typer.main.get_command(app).commands.items():
        lines += [f"tarneeb {name} {flag}" for given in command.params for flag in given.opts]
    for module in (tarneeb, tarneeb.env):
        for name in module.__all__:
            lines += _offered(f"{module.__name__}.{name}", getattr(module, name))
    return sorted(lines)


def _offered(name, thing):
    yield name
    if inspect.isclass(thing):
        for part in [part for part in vars(thing) if not part.startswith("_")]:
            yield from _offered(f"{name}.{part}", getattr(thing, part))
    elif inspect.isroutine(thing):
        for place, given in enumerate(inspect.signature(thing).parameters.values()):
            at = "" if given.kind is given.KEYWORD_ONLY else f"{place}: "
            yield f"{name}({at}{given.name})"
