"""The peer of benches/keys.rs: the keys of a shipped round from a plain CP-SAT model.

Each puzzle or linked group is one model on one worker. It is solved, then solved again with that
solution ruled out, which proves it unique. A chain puzzle is searched in plain Python. Only the
rules of the shipped rounds are known here.

usage: python3 benches/keys_cpsat.py ROUND
"""

import json
import sys
import time
import tomllib
from collections.abc import Iterable, Iterator
from itertools import combinations, product
from pathlib import Path
from typing import Any

from ortools.sat.python.cp_model import (
    INFEASIBLE,
    OPTIMAL,
    BoundedLinearExpression,
    CpModel,
    CpSolver,
    IntVar,
)

Cell = tuple[int, int]
Table = dict[str, Any]
Chain = frozenset[Cell]

SIDES = [(0, 1), (1, 0)]
APART = {
    "antiknight": [(1, 2), (2, 1), (1, -2), (2, -1)],
    "no-touch": [(1, 1), (1, -1)],
}


def cell_list(text: str, size: int) -> list[Cell]:
    match text.split():
        case ["row", number]:
            return [(int(number) - 1, at) for at in range(size)]
        case ["column", number]:
            return [(at, int(number) - 1) for at in range(size)]
        case ["diagonal", way]:
            return [(at if way == "down" else size - 1 - at, at) for at in range(size)]
    if ":" in text:
        (top, left), (bottom, right) = cell_list(text.replace(":", " "), size)
        return list(product(range(top, bottom + 1), range(left, right + 1)))
    return [(int(name[1]) - 1, int(name[3]) - 1) for name in text.split()]


def filled(rows: list[str]) -> dict[Cell, str]:
    return {
        (row, column): sign
        for row, line in enumerate(rows)
        for column, sign in enumerate(line)
        if sign != "."
    }


def turns(shape: Iterable[Cell]) -> set[Chain]:
    found = set()
    for _ in range(4):
        shape = [(column, -row) for row, column in shape]
        top, left = min(row for row, _ in shape), min(column for _, column in shape)
        found.add(frozenset((row - top, column - left) for row, column in shape))
    return found


class Grid:
    """One puzzle's cells and rules in a model."""

    def __init__(self, model: CpModel, puzzle: Table) -> None:
        rows = puzzle.get("grid", "").split()
        self.model = model
        self.size: int = puzzle.get("size", len(rows))
        self.symbols: str = puzzle.get("symbols", "123456789")
        self.givens = filled(rows)
        lines = range(self.size)
        self.at = {
            cell: model.new_int_var(1, self.size, "") for cell in product(lines, lines)
        }
        for cell, symbol in self.givens.items():
            model.add(self.at[cell] == self.symbols.index(symbol) + 1)
        height = self.size // 3
        houses: dict[tuple[str, int], list[IntVar]] = {}
        for (row, column), value in self.at.items():
            box = row // height * height + column // 3
            for house in ("row", row), ("column", column), ("box", box):
                houses.setdefault(house, []).append(value)
        for values in houses.values():
            model.add_all_different(values)

    def values(self, text: str) -> list[IntVar]:
        return [self.at[cell] for cell in cell_list(text, self.size)]

    def pairs(self, steps: list[Cell]) -> Iterator[tuple[Cell, Cell]]:
        for (row, column), (down, right) in product(self.at, steps):
            if (row + down, column + right) in self.at:
                yield (row, column), (row + down, column + right)

    def conditions(self, rule: str | Table) -> Iterator[BoundedLinearExpression | bool]:
        """What a rule demands. A pool makes these depend on its choice."""
        table: Table = {"type": rule} if isinstance(rule, str) else rule
        values = self.values(table.get("cells", ""))
        distinct = []
        match table["type"]:
            case "antiknight" | "no-touch" as kind:
                yield from (
                    self.at[a] != self.at[b] for a, b in self.pairs(APART[kind])
                )
            case "nonconsecutive":
                for (a, b), gap in product(self.pairs(SIDES), (1, -1)):
                    yield self.at[a] - self.at[b] != gap
            case "diagonals":
                distinct = [self.values("diagonal down"), self.values("diagonal up")]
            case "distinct":
                distinct = [values]
            case "regions":
                names = filled(table["map"].split())
                for name in sorted(set(names.values())):
                    distinct.append([self.at[it] for it in names if names[it] == name])
            case "killer":
                self.model.add_all_different(values)
                yield sum(values) == table["sum"]
            case "renban":
                self.model.add_all_different(values)
                yield from (x - y < len(values) for x, y in product(values, values))
            case "odd":
                for value in values:
                    yield value == 2 * self.model.new_int_var(0, self.size, "") + 1
            case "clone":
                shapes = zip(*map(self.values, table["shapes"]), strict=True)
                yield from (x == y for x, y in shapes)
            case "sum-difference":
                yield from self.sum_difference(table)
            case "placement":
                self.placement(table["fragments"])
            case "figure-sum":
                self.figure_sum(table)
            case unknown:
                raise SystemExit(f"this model has no rule {unknown}")
        for group in distinct:
            yield from (x != y for x, y in combinations(group, 2))

    def sum_difference(self, rule: Table) -> Iterator[BoundedLinearExpression | bool]:
        marked = {tuple(cell_list(pair, self.size)) for pair in rule["pairs"]}
        for a, b in self.pairs(SIDES):
            x, y = self.at[a], self.at[b]
            results = [x + y, x - y, y - x]
            if (a, b) in marked:
                ways = [self.model.new_bool_var("") for _ in results]
                for way, result in zip(ways, results, strict=True):
                    self.model.add(result == rule["value"]).only_enforce_if(way)
                yield sum(ways) >= 1
            else:
                yield from (result != rule["value"] for result in results)

    def place(self, shapes: Iterable[Chain]) -> list[tuple[IntVar, list[Cell]]]:
        """Each way for a piece to lie, exactly one of which is taken."""
        ways = []
        for shape, (top, left) in product(sorted(map(sorted, shapes)), self.at):
            cells = [(top + row, left + column) for row, column in shape]
            if all(cell in self.at for cell in cells):
                ways.append((self.model.new_bool_var(""), cells))
        self.model.add_exactly_one(taken for taken, _ in ways)
        return ways

    def placement(self, fragments: list[str]) -> None:
        covering: dict[Cell, list[IntVar]] = {cell: [] for cell in self.at}
        for fragment in fragments:
            digits = filled(fragment.split("/"))
            for taken, cells in self.place([frozenset(digits)]):
                for cell, digit in zip(cells, digits.values(), strict=True):
                    self.model.add(self.at[cell] == int(digit)).only_enforce_if(taken)
                    covering[cell].append(taken)
        for cell, ways in covering.items():
            self.model.add(sum(ways) <= (0 if cell in self.givens else 1))

    def figure_sum(self, rule: Table) -> None:
        shapes = [turns(filled(figure.split("/"))) for figure in rule["figures"]]
        ways = [way for figure in shapes for way in self.place(figure)]
        # Two figures touch exactly when one 2x2 square holds a cell of each.
        for top, left in self.at:
            square = set(product((top, top + 1), (left, left + 1)))
            self.model.add_at_most_one(on for on, cells in ways if square & set(cells))
        for clue in rule["clues"]:
            shares = []
            for cell in cell_list(clue["cells"], self.size):
                covered = self.model.new_bool_var("")
                self.model.add(covered == sum(on for on, it in ways if cell in it))
                shares.append(self.model.new_int_var(0, self.size, ""))
                self.model.add(shares[-1] == self.at[cell]).only_enforce_if(covered)
                self.model.add(shares[-1] == 0).only_enforce_if(~covered)
            self.model.add(sum(shares) == clue["sum"])


def choices(puzzle: Table, group: Table) -> list[list[str | Table]]:
    """The puzzle's rules with each entry of its pool, or just its own."""
    own = puzzle.get("rules", [])
    if "values" in group:
        return [[rule | {"value": value} for rule in own] for value in group["values"]]
    return [own + entry["rules"] for entry in group.get("pool", [])] or [own]


def prove(puzzles: list[Table], group: Table) -> Iterator[tuple[str, list[str]]]:
    model = CpModel()
    grids = [Grid(model, puzzle) for puzzle in puzzles]
    takes = []
    for grid, puzzle in zip(grids, puzzles, strict=True):
        entries = choices(puzzle, group)
        takes.append([model.new_bool_var("") for _ in entries])
        model.add_exactly_one(takes[-1])
        for taken, rules in zip(takes[-1], entries, strict=True):
            for rule in rules:
                for condition in grid.conditions(rule):
                    model.add(condition).only_enforce_if(taken)
    if group.get("link") == "distinct-cells":
        for cell in grids[0].at:
            model.add_all_different(grid.at[cell] for grid in grids)
    else:
        for takers in zip(*takes, strict=True):
            model.add_at_most_one(takers)

    solver = CpSolver()
    solver.parameters.num_workers = 1
    if solver.solve(model) != OPTIMAL:
        raise SystemExit(f"puzzle {puzzles[0]['id']} has no solution")
    for grid, puzzle in zip(grids, puzzles, strict=True):
        parts = [map(solver.value, grid.values(part)) for part in puzzle["key"]]
        yield puzzle["id"], ["".join(grid.symbols[v - 1] for v in it) for it in parts]
    changes = []
    for value in (value for grid in grids for value in grid.at.values()):
        changes.append(model.new_bool_var(""))
        model.add(value != solver.value(value)).only_enforce_if(changes[-1])
    model.add_bool_or(changes)
    if solver.solve(model) != INFEASIBLE:
        raise SystemExit(f"puzzle {puzzles[0]['id']} has several solutions")


def most_apart(chains: list[Chain]) -> int:
    """The most of `chains` that share no cell."""
    counts = (
        1 + most_apart([later for later in chains[at + 1 :] if not later & chain])
        for at, chain in enumerate(chains)
    )
    return max(counts, default=0)


def best_claim(puzzle: Table) -> str:
    digits = filled(puzzle["grid"].split())
    best = (0, 0, "")
    texts: dict[str, list[tuple[Cell, Chain]]] = {}
    for cell, digit in digits.items():
        texts.setdefault(digit, []).append((cell, frozenset([cell])))
    while texts:
        text, paths = texts.popitem()
        count = most_apart([cells for _, cells in paths])
        if count < 2:
            continue
        best = max(best, (count * len(text), -count, text))
        for ((row, column), cells), (down, right), sign in product(
            paths, SIDES, (1, -1)
        ):
            step = (row + sign * down, column + sign * right)
            if step in digits and step not in cells:
                texts.setdefault(text + digits[step], []).append((step, cells | {step}))
    return f"{-best[1]}x{best[2]}"


def main() -> None:
    started = time.perf_counter()
    manifest = tomllib.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    puzzles = {it["id"]: manifest["defaults"] | it for it in manifest["puzzle"]}
    keys: dict[str, list[str]] = {}
    for group in manifest.get("group", []):
        keys.update(prove([puzzles.pop(name) for name in group["puzzles"]], group))
    for name, puzzle in puzzles.items():
        if puzzle.get("kind") == "chains":
            keys[name] = [best_claim(puzzle)]
        else:
            keys.update(prove([puzzle], {}))
    milliseconds = (time.perf_counter() - started) * 1000
    print(json.dumps({"milliseconds": milliseconds, "keys": keys}))


if __name__ == "__main__":
    main()
