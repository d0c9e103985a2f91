"""A copy of the built client, and upgrades of it."""

import json
import shutil
from hashlib import sha256
from importlib.resources import files

from tests.serving import eventually

BUILD = "document.querySelector('meta[name=build]').content"


def build_in(folder):
    return sha256((folder / "index.html").read_bytes()).hexdigest()[:12]


def upgrade(folder):
    """As a new build would: every script and style gets a new name, and the old ones go."""
    old = build_in(folder)
    for compressed in folder.glob("assets/*.gz"):
        compressed.unlink()
    code = [path for path in (folder / "assets").iterdir() if path.suffix in (".js", ".css")]
    names = {path.name: f"{path.stem}2{path.suffix}" for path in code}
    for path in [*code, folder / "index.html", folder / "worker.js"]:
        text = path.read_text(encoding="utf-8")
        for name, new in names.items():
            text = text.replace(name, new)
        path.unlink()
        text = text.replace(old, build_in(folder)) if path.name == "worker.js" else text
        path.with_name(names.get(path.name, path.name)).write_text(text, encoding="utf-8")
    listed = json.loads((folder / "offline.json").read_text())["files"]
    for file in listed:
        name = file["address"].removeprefix("/assets/")
        if name in names:
            size = (folder / "assets" / names[name]).stat().st_size
            file.update(address=f"/assets/{names[name]}", size=size, sent=size)
    (folder / "offline.json").write_text(json.dumps({"build": build_in(folder), "files": listed}))
    return build_in(folder)


def with_worker(new_page, server, *args, **options):
    page = new_page(*args, service_workers="allow", reduced_motion="reduce", **options)
    page.goto(server.url)
    eventually(lambda: page.evaluate("!!navigator.serviceWorker.controller"))
    return page


def client_in(folder):
    return shutil.copytree(files("tarneeb.server") / "static", folder / "client")
