"""Times every op of the registry beside the faster of NumPy and PyTorch, and prints Markdown tables.

The peers run what `tensorscope export` writes for them, unless op_cases.txt gives their code. Each
dtype is timed on contiguous operands, and each layout on float32. Every time is the best of several.
"""

import argparse
import ast
import contextlib
import csv
import math
import re
import statistics
import subprocess
import tempfile
import time
import warnings
from collections import defaultdict
from collections.abc import Callable
from dataclasses import astuple, dataclass
from functools import partial
from pathlib import Path
from typing import Any

from op_inputs import DTYPES, LAYOUTS, Case, cases_of, write_inputs

VARIANTS = [(dtype, "contiguous") for dtype in DTYPES] + [(DTYPES[0], name) for name in list(LAYOUTS)[1:]]
LOADING_SPARSE = ["s = load('s.npz')", "t = load('t.npz')"]
LARGE = 10**6


@dataclass
class Timing:
    group: str
    code: str
    size: int
    dtype: str
    ours: float
    theirs: float

    @property
    def ratio(self) -> float:
        return self.theirs / self.ours

    @property
    def touches_data(self) -> bool:
        """A view takes the peer a few microseconds, whatever its size."""
        return self.size < LARGE or self.theirs > 0.1


def accepted(command: list[Any], loading: list[str], lines: dict[Case, str]) -> tuple[list[Case], str]:
    """Runs the command on a workbook, leaving out the lines that it refuses."""
    lines = dict(lines)
    while True:
        code = "\n".join(loading + list(lines.values()))
        done = subprocess.run([*command, "-c", code], capture_output=True, text=True)
        if done.returncode == 0:
            return list(lines), done.stdout
        place = re.match(r"<code>:(\d+)", done.stderr)
        if place is None:
            raise SystemExit(done.stderr)
        del lines[list(lines)[int(place[1]) - len(loading) - 1]]


def exported_calls(script: str, cases: list[Case]) -> dict[Case, Callable[[], Any]]:
    scope: dict[str, Any] = {}
    calls = []
    for statement in ast.parse(script).body:
        if isinstance(statement, ast.Assign) and ast.unparse(statement.targets[0]) == "result":
            calls.append(partial(eval, compile(ast.Expression(statement.value), "", "eval"), scope))
        else:
            exec(ast.unparse(statement), scope)
    return dict(zip(cases, calls, strict=True))


def best_milliseconds(calls: list[Callable[[], Any]]) -> float:
    best = math.inf
    for call in calls:
        spent, runs = 0.0, 0
        with contextlib.suppress(RuntimeError, TypeError, ValueError):  # a dtype that this peer lacks
            while runs < 3 or (runs < 25 and spent < 30):
                start = time.perf_counter()
                call()
                taken = (time.perf_counter() - start) * 1e3
                best, spent, runs = min(best, taken), spent + taken, runs + 1
                if taken > max(3 * best, 20):
                    break
    return best


def time_variant(
    program: Path, cases: list[Case], sizes: list[int], variant: tuple[str, str]
) -> list[Timing]:
    dtype, layout = variant
    cases = [case for case in cases if variant == VARIANTS[0] or case.takes_any_operand()]
    assignments = {case: f"result = {case.written_for(layout)}" for case in cases}
    # Refusals are found on small data, where trying again is quick.
    _, loading = write_inputs(10, dtype)
    cases, _ = accepted([program, "run"], loading + LOADING_SPARSE, assignments)
    exportable = {
        target: accepted([program, "export", "--to", target], loading, plain)[0]
        for target in ("torch", "numpy")
        for plain in [{case: assignments[case] for case in cases if not case.peers}]
    }
    timings = []
    for size in sizes:
        scope, loading = write_inputs(math.isqrt(size), dtype)
        peers = {
            case: [partial(eval, compile(code, "", "eval"), scope) for code in case.peers] for case in cases
        }
        calls: dict[Case, list[Callable[[], Any]]] = {case: list(peers[case]) for case in cases}
        for target, chosen in exportable.items():
            lines = {case: assignments[case] for case in chosen}
            written, script = accepted([program, "export", "--to", target], loading, lines)
            for case, call in exported_calls(script, written).items():
                calls[case].append(call)
        lines = {case: f"timeit({case.written_for(layout)})" for case in cases}
        timed, printed = accepted([program, "run"], loading + LOADING_SPARSE, lines)
        for case, ours in zip(timed, re.findall(r"best ([\d.]+)", printed), strict=True):
            if (theirs := best_milliseconds(calls[case])) < math.inf:
                timings.append(Timing(case.group, case.written_for(layout), size, dtype, float(ours), theirs))
    return timings


def print_tables(timings: list[Timing], sizes: list[int], slowest: int) -> None:
    ratios = defaultdict(list)
    for timing in timings:
        for group in (timing.group, "All") if timing.touches_data else ("Views and attributes",):
            ratios[group, timing.size].append(timing.ratio)
    large = max(sizes)
    print("| Group |", *(f"{size:,} |" for size in sizes), "Large cases | Under 0.8 |")
    print("|---|" + "--:|" * (len(sizes) + 2))
    for group in sorted({group for group, _ in ratios}, key=lambda name: (name == "All", name)):
        means = [
            f"{statistics.geometric_mean(r):.2f}" if (r := ratios[group, size]) else "" for size in sizes
        ]
        counts = [len(ratios[group, large]), sum(ratio < 0.8 for ratio in ratios[group, large])]
        print("|", " | ".join(map(str, [group, *means, *counts])), "|")
    print("\n| Expression | dtype | Tensorscope, ms | Peer, ms | Speed-up |\n|---|---|--:|--:|--:|")
    ranked = sorted((t for t in timings if t.size == large and t.touches_data), key=lambda t: t.ratio)
    for timing in ranked[:slowest]:
        print(f"| `{timing.code}` | {timing.dtype} | {timing.ours:.1f} | {timing.theirs:.1f} |", end="")
        print(f" {timing.ratio:.2f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="cases whose group or code matches this")
    parser.add_argument("--sizes", type=int, nargs="+", default=[10**2, 10**4, 10**7])
    parser.add_argument("--variants", nargs="+", default=[], help="only these dtypes or layouts")
    parser.add_argument("--slowest", type=int, default=30, help="how many large cases to list")
    parser.add_argument("--csv", type=Path, help="where to write every timing")
    parser.add_argument("--program", type=Path, default=Path("build/release/bin/tensorscope"))
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    program = options.program.resolve()
    cases = [case for case in cases_of(program) if re.search(options.pattern, f"{case.group} {case.code}")]
    timings = []
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for dtype, layout in VARIANTS:
            if not options.variants or (dtype if layout == "contiguous" else layout) in options.variants:
                timings += time_variant(program, cases, options.sizes, (dtype, layout))
    if options.csv:
        with options.csv.open("w") as file:
            csv.writer(file).writerows(map(astuple, timings))
    print_tables(timings, options.sizes, options.slowest)


if __name__ == "__main__":
    main()
