#!/usr/bin/env python3
"""What a large journal costs the server to import, export, coach and delete, as the page asks."""

import asyncio
from collections.abc import Awaitable

import harness
from traffic.games import in_pieces, journal_of, played_games
from traffic.server import Client, Request, Response, Server, operation, serving

JOURNAL = "/api/v1/journal"


async def measure(server: Server, lines: list[str]) -> list[str]:
    client = Client(server.port, key=1)

    async def ask(request: Request) -> Response:
        response = await client.send(request)
        assert response.status == 200, response.body
        return response

    async def store() -> None:
        for piece in in_pieces(lines, 250_000):
            await ask(Request(JOURNAL, piece.encode()))

    async def export() -> None:
        assert (await ask(Request(JOURNAL, method="GET"))).body.count(b"\n") == len(lines)

    async def coach() -> None:
        earlier: dict[str, object] = {}
        for piece in in_pieces(lines, 600_000):
            answer = (await ask(operation("coach-assess", journal=piece, **earlier))).json()
            earlier = {"profile": answer["profile"]}
        assert answer["games"] == len(lines)

    async def cost(work: Awaitable[object]) -> str:
        before = server.cpu_seconds()
        await work
        return f"{server.cpu_seconds() - before:.2f}"

    jobs = [store(), export(), coach(), ask(Request(JOURNAL, method="DELETE"))]
    return [await cost(job) for job in jobs] + [f"{server.megabytes('VmHWM'):.0f}"]


def main() -> None:
    redgrid = harness.parser(__doc__).parse_args().redgrid
    games = played_games(redgrid)
    harness.print_header(["Games", "MB", "Import", "Export", "Coach", "Delete", "Peak MiB"])
    for count in (1000, 10_000):
        lines = journal_of(games, count)
        with serving(redgrid) as server:
            costs = asyncio.run(measure(server, lines))
        harness.print_row([f"{count:,}", f"{sum(map(len, lines)) / 1e6:.0f}", *costs])


if __name__ == "__main__":
    main()
