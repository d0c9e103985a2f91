"""A real PostgreSQL in a temporary folder, on a loopback port."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.serving import cannot_run


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Postgres:
    def __enter__(self):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
        self._pg_ctl = debian[-1] if debian else shutil.which("pg_ctl")
        if not self._pg_ctl:
            cannot_run("PostgreSQL's pg_ctl is not installed")
        self._folder = tempfile.mkdtemp(prefix="tarneeb-postgres-")
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self._folder, self.user)
        self.port = free_port()
        self._control("initdb", "-o", "-U tarneeb -A trust -E UTF8 --no-sync")
        self.start()
        return self

    def __exit__(self, *failure):
        self.stop()
        shutil.rmtree(self._folder)

    def _control(self, *args):
        command = [self._pg_ctl, "-D", "data", "-s", *args]
        subprocess.run(command, user=self.user, cwd=self._folder, check=True)

    def start(self):
        self._control("start", "-l", "log", "-o", f"-p {self.port} -h 127.0.0.1 -k ''")

    def stop(self):
        """As a crash would: with no checkpoint and no goodbye."""
        self._control("stop", "-m", "immediate")

    def url(self, name="postgres"):
        return f"postgresql://tarneeb@127.0.0.1:{self.port}/{name}"

    def execute(self, statement):
        with psycopg.connect(self.url(), autocommit=True) as connection:
            return connection.execute(statement).rowcount

    def new_database(self):
        name = f"test_{secrets.token_hex(4)}"
        self.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def cut_listeners(self):
        """Ends every connection that is listening, and says how many there were."""
        return self.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
            "WHERE application_name = 'tarneeb listener'"
        )
