"""`faulty_bot.py FAULT [FOLDER]`. With a folder it starts a child, and notes both ids there."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

fault = sys.argv[1]
child = sys.argv[2:] and subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])

for line in sys.stdin:
    request = json.loads(line)
    reply = {"id": request["id"]}
    if "hello" in request:
        print(json.dumps(reply | {"name": fault, "protocol": 1}), flush=True)
        continue
    for pid in (os.getpid(), child.pid) if child else ():
        Path(sys.argv[2], str(pid)).touch()
    if fault == "crash":
        sys.exit(3)
    if fault == "hang":
        time.sleep(600)
    answers = {
        "none": reply | {"action": request["view"]["legal"][0]},
        "illegal": reply | {"action": "14"},
        "mute": reply,
        "error": reply | {"error": "out of ideas"},
        "id": {"id": 0, "action": "pass"},
    }
    print(json.dumps(answers[fault]) if fault in answers else "thinking...", flush=True)
