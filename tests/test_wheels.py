"""No Python or platform that the README names needs a compiler."""

import os
import subprocess
import tomllib
from pathlib import Path

from uv import find_uv_bin

ROOT = Path(__file__).parents[1]
PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
INTEL_MAC = "x86_64-apple-darwin"
PLATFORMS = [
    *("x86_64-manylinux_2_28", "aarch64-manylinux_2_28"),
    *("aarch64-apple-darwin", INTEL_MAC, "x86_64-pc-windows-msvc"),
]
PLAIN_PYTHON = "http-ece"  # It has no wheel, and needs none.


def resolve(wanted, *flags):
    return subprocess.run(
        [find_uv_bin(), "pip", "compile", "-", *flags],
        input=wanted,
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": "14.0"},
        capture_output=True,
        text=True,
    )


def test_every_pinned_package_has_a_wheel():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wanted = "\n".join([*project["project"]["dependencies"], *project["build-system"]["requires"]])
    pins = resolve(
        wanted, "--universal", "--python-version=3.11", "--constraints", ROOT / "constraints.txt"
    )
    assert pins.returncode == 0, pins.stderr

    # That fetched every package's list of files, so the rest needs no network.
    flags = ["--offline", "--no-deps", "--only-binary=:all:", f"--no-binary={PLAIN_PYTHON}"]
    lacking = {}
    for platform in PLATFORMS:
        for python in PYTHONS:
            target = f"--python-platform={platform}", f"--python-version={python}"
            if (ran := resolve(pins.stdout, *flags, *target)).returncode:
                lacking[platform, python] = ran.stderr
    assert set(lacking) == {(INTEL_MAC, "3.14"), (INTEL_MAC, "3.15")}, lacking
