#!/usr/bin/env python3
"""What the costliest requests take from a server that has nothing else to do.

Each gets a fresh server with 1 GiB of address space. `--patience` makes the client leave early, and
the last column is the CPU time that the server spent after the client had its answer or had left.
"""

import asyncio
import time

import harness
from traffic.costly import engine_requests, journal_requests
from traffic.games import played_games
from traffic.server import Client, Request, Server, serving


async def measure(server: Server, request: Request, patience: float) -> list[str]:
    start = time.perf_counter()
    try:
        response = await asyncio.wait_for(Client(server.port, key=1).send(request), patience)
        outcome = [str(response.status), f"{len(response.body) / 1e6:.1f}"]
    except asyncio.TimeoutError:
        outcome = ["left", ""]
    seconds = time.perf_counter() - start
    used = latest = server.cpu_seconds()
    while True:
        await asyncio.sleep(0.3)
        earlier, latest = latest, server.cpu_seconds()
        if latest == earlier:
            break
    peak = server.megabytes("VmHWM")
    return [*outcome, f"{seconds:.2f}", f"{used:.2f}", f"{peak:.0f}", f"{latest - used:.2f}"]


def main() -> None:
    parser = harness.parser(__doc__)
    parser.add_argument("--patience", type=float, default=60, help="in seconds")
    parser.add_argument("--only", default="", help="the requests with this in their names")
    options = parser.parse_args()
    games = played_games(options.redgrid)
    requests = engine_requests(options.redgrid, games) | journal_requests(games)
    harness.print_header(["Request", "Status", "MB sent", "s", "CPU s", "Peak MiB", "CPU s after"])
    for name, request in requests.items():
        if options.only in name:
            with serving(options.redgrid) as server:
                costs = asyncio.run(measure(server, request, options.patience))
            harness.print_row([name, *costs])


if __name__ == "__main__":
    main()
