"""Times ops beside NumPy, SciPy and h5py on the same data, and prints a Markdown table.

Usage: python ops.py [--side N] [--program PATH] [WORD...]

The words choose the rows that contain them. Each time is the best of several runs.
"""

import argparse
import contextlib
import re
import statistics
import subprocess
import tempfile
import timeit
from pathlib import Path
from typing import Any

import h5py
import numpy as np
import scipy.sparse
import scipy.special

# What both run, or what Tensorscope runs and what the peer does.
ROWS: list[str | tuple[str, str]] = [
    "a + b",
    "np.tanh(a * b + c) * 0.5 + a",
    "np.exp(a)",
    "np.exp(d)",
    "np.log(np.abs(a))",
    "np.sin(a)",
    "np.sqrt(np.abs(a))",
    "np.floor(a)",
    "np.where(a > 0, a, b)",
    "h * h",
    "a + a.T",
    "a.T.copy()",
    "np.concatenate((a, b), axis=1)",
    "np.pad(a, 2, 'reflect')",
    "a[rows]",
    "a[a > 0]",
    "a.sum()",
    "a.sum(axis=0)",
    "a.max(axis=1)",
    "a.argmax(axis=1)",
    "((a - b) ** 2).mean(axis=1)",
    "(a - a.mean(axis=1, keepdims=True)) / a.std(axis=1, keepdims=True)",
    ("ops.softmax(a)", "scipy.special.softmax(a, axis=-1)"),
    "np.cumsum(a, axis=1)",
    "np.sort(a)",
    "np.argsort(a, kind='stable')",
    "m @ m",
    "np.linalg.inv(n)",
    "np.linalg.svd(n)",
    "np.random.default_rng(0).normal(size=a.shape)",
    "s @ thin",
    "s + s",
    "s @ s",
    ("load('a.npy')", "np.load('a.npy')"),
    ("load('stack.h5', 'z')", "h5py.File('stack.h5')['z'][...]"),
    ("load('stack.h5', 'z').mean(axis=0)", "h5py.File('stack.h5')['z'][...].mean(axis=0)"),
]


def write_inputs(side: int) -> tuple[dict[str, Any], str]:
    """Gives the peers' variables, and the workbook lines that load the same."""
    rng = np.random.default_rng(side)
    arrays: dict[str, Any] = {name: rng.standard_normal((side, side), np.float32) for name in "abc"}
    arrays |= {"d": arrays["a"].astype(np.float64), "h": arrays["a"].astype(np.float16)}
    arrays |= {
        "m": arrays["a"][: side // 2, : side // 2].copy(),
        "n": arrays["d"][: side // 6, : side // 6].copy(),
    }
    arrays |= {"rows": rng.permutation(side), "thin": rng.standard_normal((side * 16, 32), np.float32)}
    s = scipy.sparse.random_array(
        (side * 16,) * 2, density=0.5 / side, format="csr", dtype=np.float32, rng=rng
    )
    arrays |= {"indptr": s.indptr, "indices": s.indices, "data": s.data}
    for name, array in arrays.items():
        np.save(f"{name}.npy", array)
    with h5py.File("stack.h5", "w") as file:
        counts = rng.poisson(20, (side // 32, 512, 512)).astype(np.float32)
        file.create_dataset("z", data=counts, chunks=(1, 256, 256), compression="gzip", shuffle=True)
    lines = [f"{name} = load('{name}.npy')" for name in arrays] + [
        f"s = CSRTensor(indptr, indices, data, {s.shape})"
    ]
    return arrays | {"s": s, "np": np, "scipy": scipy, "h5py": h5py}, "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--side", type=int, default=3001)
    parser.add_argument("--program", type=Path, default=Path("build/release/bin/tensorscope"))
    options = parser.parse_args()
    program = options.program.resolve()
    ratios = []
    print("| Expression | Tensorscope, ms | Peer, ms | Speed-up |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        scope, loading = write_inputs(options.side)
        for row in ROWS:
            code, peer_code = (row, row) if isinstance(row, str) else row
            if options.words and not any(word in code for word in options.words):
                continue
            printed = subprocess.check_output([program, "run", "-c", f"{loading}\ntimeit({code})"], text=True)
            ours = float(re.findall(r"best ([\d.]+)", printed)[0])
            theirs = min(timeit.repeat(peer_code, globals=scope, number=1, repeat=4)) * 1e3
            ratios.append(theirs / ours)
            print(f"| `{code}` | {ours:.1f} | {theirs:.1f} | {ratios[-1]:.2f} |", flush=True)
    print(f"| Geometric mean | | | {statistics.geometric_mean(ratios):.2f} |")


if __name__ == "__main__":
    main()
