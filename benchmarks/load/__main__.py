"""Real games over real loopback sockets: python -m benchmarks.load SCENARIO"""

import argparse
import asyncio
import gc
import json
import resource
import tempfile
from pathlib import Path

import uvloop

from benchmarks.load import crowd, cup, experts, growth, regulars, servers, stalls, traffic
from benchmarks.load.tables import PeerTable, TarneebTable

LONGEST_RUN = 900


def report(name: str, figures: dict[str, float]) -> None:
    print(name, json.dumps({key: round(value, 2) for key, value in figures.items()}), flush=True)


async def our_crowd(players: int, seconds: float) -> dict[str, float]:
    with servers.tarneeb() as server:
        figures = await crowd.measure(server, TarneebTable, players, seconds)
        await asyncio.sleep(11)
        figures["after_leaving_mb"] = server.memory() / 2**20
    report("tarneeb", figures)
    return figures


async def run(scenario: str, size: int | None, seconds: float, url: str | None) -> None:
    if scenario == "crowd":
        await our_crowd(size or 10_000, seconds)
    elif scenario == "compare":
        ours = await our_crowd(size or 4000, seconds)
        with servers.peer() as server:
            theirs = await crowd.measure(server, PeerTable, size or 4000, seconds)
        report("boardgame.io", theirs)
        report("ratio", {key: ours[key] / theirs[key] for key in ("cpu_us_a_move", "kb_a_socket")})
    elif scenario == "experts":
        with servers.tarneeb(workers=1) as server:
            report("experts", await experts.measure(server, size or 300, seconds))
    elif scenario == "traffic":
        with servers.tarneeb() as server:
            report("traffic", await traffic.measure(server))
    elif scenario == "stalls" or scenario in stalls.CASES:
        for case in stalls.CASES if scenario == "stalls" else [scenario]:
            report(case, await stalls.measure(case))
    elif scenario == "cup":
        if url is None:
            raise SystemExit("cup needs two nodes, so give --database")
        report("cup", await cup.measure(url, size or 64))
    elif scenario == "regulars":
        with tempfile.TemporaryDirectory() as folder:
            url = url or f"sqlite:///{Path(folder, 'regulars.db')}"
            for page, figures in (await regulars.measure(url, size or 100_000)).items():
                report(page, figures)
    else:
        with tempfile.TemporaryDirectory() as folder:
            database, games = Path(folder, "growth.db"), size or 1000
            for more, total in ((games, games), (9 * games, 10 * games)):
                await growth.store_games(database, more)
                report(f"{total} games", await growth.measure(database))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "scenario",
        choices=[
            "compare",
            "crowd",
            "experts",
            "growth",
            "regulars",
            "cup",
            "traffic",
            "stalls",
            *stalls.CASES,
        ],
    )
    parser.add_argument("--size", type=int, help="players, expert tables or stored games")
    parser.add_argument("--seconds", type=float, default=30, help="how long to measure")
    parser.add_argument(
        "--database", help="for regulars and cup: the URL of an empty PostgreSQL database"
    )
    args = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65536), most))
    gc.disable()  # The client's own pauses would be charged to the server.
    uvloop.run(
        asyncio.wait_for(run(args.scenario, args.size, args.seconds, args.database), LONGEST_RUN)
    )


if __name__ == "__main__":
    main()
