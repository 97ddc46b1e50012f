"""Where a team's agents and handoffs go on its map. Plain geometry, with no Django in it.

A team with few handoffs is drawn in columns, from the first agent on the left to people on the right.
One that is too tangled or too long for that is drawn as a ring.
"""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise
from operator import mul
from statistics import fmean
from typing import NamedTuple

BOX_WIDTH, BOX_HEIGHT = 176, 48
ROW_STEP = 66
WIDEST_STEP, WIDEST_SPAN = 420, 1020  # between two columns, and from the first to the last
MAX_COLUMNS = 4
MARGIN = 14
CLEARANCE = 3  # between a line's end and its box

Key = tuple[str, str]


class Point(NamedTuple):
    x: float
    y: float


@dataclass(frozen=True)
class Line:
    points: list[Point]  # the last is the arrow's tip
    label: Point


@dataclass(frozen=True)
class Layout:
    centres: dict[str, Point]
    lines: dict[Key, Line]

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        """Left, top, width and height."""
        points = [point for line in self.lines.values() for point in line.points]
        for x, y in self.centres.values():
            points += [Point(x + side * BOX_WIDTH / 2, y + side * BOX_HEIGHT / 2) for side in (-1, 1)]
        xs, ys = zip(*points, strict=True)
        left, top = min(xs) - MARGIN, min(ys) - MARGIN
        return round(left), round(top), round(max(xs) + MARGIN - left), round(max(ys) + MARGIN - top)


def lay_out(agents: Sequence[str], edges: Collection[Key], desks: Collection[str] = ()) -> Layout:
    """Conversations start with the first of `agents`."""
    place = {agent: index for index, agent in enumerate(agents)}
    pairs = sorted({(a, b) if place[a] < place[b] else (b, a) for a, b in edges})
    neighbours = {a: [b for b in agents if (a, b) in edges or (b, a) in edges] for a in agents}
    columns = _columns(neighbours, desks)
    within_a_column = sum(columns[a] == columns[b] for a, b in pairs)
    if max(columns.values()) >= MAX_COLUMNS or within_a_column > len(agents) / 2:
        centres, paths = _ring(neighbours, pairs)
    else:
        centres, paths = _in_columns(columns, pairs)
    return Layout(centres, _lines(paths, edges))


def _columns(neighbours: dict[str, list[str]], desks: Collection[str]) -> dict[str, int]:
    """Each agent's distance from the first. Unconnected agents go beside it, and desks go last."""
    first = next(iter(neighbours))
    columns: dict[str, int] = {}
    for start in neighbours:
        if start in columns or (start in desks and start != first):
            continue
        columns[start] = 0 if start == first else 1
        queue = [start]
        for agent in queue:
            for other in neighbours[agent]:
                if other not in columns and other not in desks:
                    columns[other] = columns[agent] + 1
                    queue.append(other)
    last = max(columns.values()) + 1
    return columns | {agent: last for agent in neighbours if agent not in columns}


def _in_columns(columns: dict[str, int], pairs: list[Key]) -> tuple[dict[str, Point], dict[Key, list[Point]]]:
    # A line that skips a column gets a gap of its own there, so that it passes behind no box.
    slots = dict(columns)
    routes: dict[Key, list[str]] = {}
    for pair in pairs:
        a, b = sorted(pair, key=columns.__getitem__)
        gaps = {f"{a} {b} {column}": column for column in range(columns[a] + 1, columns[b])}
        slots |= gaps
        routes[a, b] = [a, *gaps, b]
    steps = [step for route in routes.values() for step in pairwise(route)]

    across = min(WIDEST_STEP, WIDEST_SPAN / max(1, *columns.values()))
    spots: dict[str, Point] = {}
    for column in sorted(set(slots.values())):
        level = {
            slot: fmean([spots[a].y for a, b in steps if b == slot and a in spots] or [math.inf])
            for slot in slots
            if slots[slot] == column
        }
        heights = {slot: ROW_STEP if slot in columns else ROW_STEP / 2 for slot in level}
        y = -sum(heights.values()) / 2
        for slot in sorted(level, key=level.__getitem__):
            spots[slot] = Point(column * across, y + heights[slot] / 2)
            y += heights[slot]
    return {agent: spots[agent] for agent in columns}, _column_paths(routes, spots)


def _column_paths(routes: dict[Key, list[str]], spots: dict[str, Point]) -> dict[Key, list[Point]]:
    ends = []  # which box, which side of it, how high the line's other end is, and which line
    for (a, b), route in routes.items():
        ends.append((a, 1, spots[route[1]].y, (a, b)))
        ends.append((b, 1 if spots[a].x == spots[b].x else -1, spots[route[-2]].y, (a, b)))
    # Lines that meet one side of a box are spread along it, so that their arrowheads stay apart.
    ends_per_side = Counter((agent, side) for agent, side, *_ in ends)
    seen: Counter[tuple[str, int]] = Counter()
    ports = {}
    for agent, side, _, pair in sorted(ends):
        seen[agent, side] += 1
        share = seen[agent, side] / (ends_per_side[agent, side] + 1) - 0.5
        x, y = spots[agent]
        ports[pair, agent] = Point(x + side * (BOX_WIDTH / 2 + CLEARANCE), y + share * BOX_HEIGHT)

    paths = {}
    for (a, b), route in routes.items():
        start, end = ports[(a, b), a], ports[(a, b), b]
        if spots[a].x == spots[b].x:
            bulge = start.x + min(150, 50 + abs(end.y - start.y) / 5)
            paths[a, b] = _curve(start, Point(bulge, start.y), Point(bulge, end.y), end)
            continue
        gaps = [Point(spots[gap].x + s * BOX_WIDTH / 2, spots[gap].y) for gap in route[1:-1] for s in (-1, 1)]
        paths[a, b] = [start]
        for p, q in pairwise([start, *gaps, end]):
            middle = (p.x + q.x) / 2
            paths[a, b] += _curve(p, Point(middle, p.y), Point(middle, q.y), q)[1:]
    return paths


def _ring(
    neighbours: dict[str, list[str]], pairs: list[Key]
) -> tuple[dict[str, Point], dict[Key, list[Point]]]:
    order: list[str] = []
    stack = list(reversed(neighbours))
    while stack:  # depth first, so that a chain of agents sits side by side
        if (agent := stack.pop()) not in order:
            order.append(agent)
            stack += reversed(neighbours[agent])

    across, down = max(280, len(order) * 31), max(150, len(order) * 24)
    centres = dict(zip(order, _on_ellipse(across, down, len(order)), strict=True))
    paths = {}
    for a, b in pairs:
        start, end = centres[a], centres[b]
        apart = abs(order.index(a) - order.index(b))
        pull = 0 if apart in (1, len(order) - 1) or len(order) < 7 else 0.55  # inwards, past other boxes
        bends = [Point(p.x * (1 - pull), p.y * (1 - pull)) for p in (start, end)]
        curve = _curve(start, bends[0], bends[1], end, steps=200)
        outside = [point for point in curve if not covers(start, point) and not covers(end, point)]
        paths[a, b] = [*outside[: -1 : max(1, len(outside) // 24)], outside[-1]]
    return centres, paths


def _on_ellipse(across: float, down: float, count: int) -> list[Point]:
    """Points on an ellipse, clockwise from the left, further apart where boxes lie side by side."""
    angles = [math.pi + math.tau * step / 720 for step in range(721)]
    outline = [Point(across * math.cos(angle), down * math.sin(angle)) for angle in angles]
    travelled = [0.0]
    for p, q in pairwise(outline):
        travelled.append(travelled[-1] + math.hypot((q.x - p.x) / 2.2, q.y - p.y))
    return [outline[bisect_left(travelled, travelled[-1] * index / count)] for index in range(count)]


def covers(centre: Point, point: Point) -> bool:
    return (
        abs(point.x - centre.x) < BOX_WIDTH / 2 + CLEARANCE
        and abs(point.y - centre.y) < BOX_HEIGHT / 2 + CLEARANCE
    )


def _curve(*controls: Point, steps: int = 24) -> list[Point]:
    """Points along a cubic Bézier curve."""
    points = []
    for t in (step / steps for step in range(steps + 1)):
        weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3]
        x, y = (sum(map(mul, weights, axis)) for axis in zip(*controls, strict=True))
        points.append(Point(x, y))
    return points


def _lines(paths: dict[Key, list[Point]], edges: Collection[Key]) -> dict[Key, Line]:
    """Two agents that hand over both ways share a line: each handoff is the half with its arrowhead."""
    lines = {}
    for (a, b), path in paths.items():
        for (source, target), points in (((a, b), path), ((b, a), path[::-1])):
            if (source, target) not in edges:
                continue
            middle = len(points) // 2
            if (target, source) in edges:
                lines[source, target] = Line(points[middle - 1 + len(points) % 2 :], points[middle * 5 // 4])
            else:
                lines[source, target] = Line(points, points[middle])
    return lines
