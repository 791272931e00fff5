"""The cases and the data of ops.py."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import scipy.sparse
import torch

# How the first operand is written in each layout.
LAYOUTS = {"contiguous": "a", "transposed": "a.T", "broadcast": "np.broadcast_to(row, (n, n))"}
DTYPES = ["float32", "float64", "float16", "int32"]


@dataclass(frozen=True)
class Case:
    group: str
    code: str
    peers: tuple[str, ...] = ()

    def takes_any_operand(self) -> bool:
        return not self.peers and re.search(r"\ba\b", self.code) is not None

    def written_for(self, layout: str) -> str:
        return re.sub(r"\ba\b", LAYOUTS[layout], self.code)


def cases_of(program: Path) -> list[Case]:
    """Fails if some op of the registry has no case."""
    groups, spellings, group = {}, {}, ""
    for line in subprocess.check_output([program, "ops"], text=True).splitlines():
        if line.startswith("## "):
            group = line[3:]
        elif (row := re.match(r"\| (\w+) \| (`.*?`) \| ", line)) and group != "File":  # files.py has those
            written = [text.strip("`") for text in row[2].split("<br>")]
            groups[row[1]] = group
            spellings[row[1]] = min(written, key=lambda text: (text[:3] != "np.", text[:4] != "ops."))
    cases, covered = [], set()
    for line in Path(__file__).with_name("op_cases.txt").read_text().splitlines():
        if line and not line.startswith("#"):
            names, code, *peers = line.split(" | ")
            covered |= set(names.split())
            cases.append(Case(groups[names.split()[0]], code, tuple(peers)))
    for name, group in groups.items():
        function, _, parameters = spellings[name].partition("(")
        if group == "Reduce" and function.startswith("np."):
            cases += [Case(group, f"{function}(a, axis={axis})") for axis in (0, 1)]
        elif group == "Elementwise" and name not in covered:
            required = [part for part in parameters.split(",") if "=" not in part]
            cases.append(Case(group, f"{function}({'a, b' if len(required) == 2 else 'a'})"))
        elif name not in covered:
            raise SystemExit(f"op_cases.txt has no case for {name}")
    return cases


def write_inputs(n: int, dtype: str) -> tuple[dict[str, Any], list[str]]:
    """Gives the peers' variables, and the workbook lines that load the same."""
    rng = np.random.default_rng(n)

    def numbers(*shape: int) -> Any:
        drawn = rng.integers(1, 9, shape) if dtype == "int32" else rng.uniform(0.05, 0.95, shape)
        return drawn.astype(dtype)

    small = max(n // 10, 3)
    root = rng.standard_normal((small, small))
    arrays = {"a": numbers(n, n), "b": numbers(n, n), "row": numbers(n), "m": numbers(n // 3, n // 3)}
    arrays |= {"q": root @ root.T / small + np.eye(small), "mask": rng.random((n, n)) < 0.5}
    arrays |= {"order": rng.permutation(n), "places": rng.integers(0, n, (n, n))}
    for name, array in arrays.items():
        np.save(f"{name}.npy", array)
    lines = [f"n = {n}"] + [f"{name} = load('{name}.npy')" for name in arrays]
    scope: dict[str, Any] = arrays | {"n": n, "np": np, "torch": torch, "scipy": scipy, "rng": rng}
    scope["B"] = torch.from_numpy(arrays["b"])
    for name in "st":
        matrix = scipy.sparse.random_array((n, n), density=0.1, format="csr", dtype=np.float32, rng=rng)
        scipy.sparse.save_npz(f"{name}.npz", matrix, compressed=False)
        scope[name] = matrix
        scope[name.upper()] = torch.sparse_csr_tensor(matrix.indptr, matrix.indices, matrix.data, (n, n))
    return scope, lines
