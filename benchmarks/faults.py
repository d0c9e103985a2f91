"""The fault drills at full length: 50 kills on SQLite, and six rounds of faults on three nodes."""

import pytest

if __name__ == "__main__":
    drills = ["tests/faults", "-k", "kill_9 or survives", "--long", "--timeout", "1800"]
    raise SystemExit(pytest.main([*drills, "--quiet", "--capture", "no"]))
