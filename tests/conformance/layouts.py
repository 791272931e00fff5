"""Records how NumPy lays out the result of each expression in layout_cases.txt, for test_layouts to replay.

Usage: python layouts.py
"""

import json
import warnings
from typing import Any

import numpy as np
from record import FOLDER, expanded

# One stack of positive definite matrices, as it may lie in memory.
OPERANDS = [
    "c.copy()",
    "np.asfortranarray(c)",
    "c.transpose(2, 0, 3, 1).copy().transpose(1, 3, 0, 2)",
    "np.repeat(c, 2, 3).transpose(1, 0, 3, 2).copy().transpose(1, 0, 3, 2)[::-1, :, :, ::2]",
    "np.broadcast_to(np.asfortranarray(c[0]), c.shape)",
]
SETUP = """c = np.ones((2, 3, 4, 4)) + 9 * np.eye(4)
a = {}
m = a[1, 2]; v = m[0]; k = a.astype(np.int64); z = a * 1j; i = k[0, 0, :2, :3] % 3"""


def layout_of(expression: str, setup: str) -> str:
    """The strides of its longer axes, how it is related to the operand, and whether it is read-only."""
    scope: dict[str, Any] = {"np": np}
    with warnings.catch_warnings(action="ignore"):
        exec(f"{setup}\nout = {expression}", scope)
    out, a = scope["out"], scope["a"]
    strides = [str(stride) for stride, length in zip(out.strides, out.shape, strict=True) if length > 1]
    kind = "same" if out is a else "view" if np.shares_memory(out, a) else "new"
    return " ".join([*strides, kind] + ["locked"] * (not out.flags.writeable))


def main() -> None:
    setups = [SETUP.format(operand) for operand in OPERANDS]
    lines = (FOLDER / "layout_cases.txt").read_text().splitlines()
    expressions = [code for line in lines if not line.startswith("#") for code in expanded(line)]
    rows = [setups] + [[code, *(layout_of(code, setup) for setup in setups)] for code in expressions]
    (FOLDER / "layouts.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))


if __name__ == "__main__":
    main()
