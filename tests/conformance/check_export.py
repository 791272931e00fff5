"""Exports every recorded case, runs the script in the real library and compares it with the record.

Usage: python check_export.py mindspore|numpy|torch [PROGRAM]

A case may be refused by the export, or raise in a library that lacks a kernel for its dtype. It fails
only if the script gives another answer.
"""

import json
import subprocess
import sys
import warnings
from collections import Counter
from typing import Any

import numpy as np
from record import FOLDER, described

TOLERANCES = {"float16": 1e-2, "bfloat16": 1e-2, "float32": 2e-5, "complex64": 2e-5}


def numbers(record: dict[str, Any]) -> Any:
    return np.array(record["values"].split(), object).astype(
        float if "int" not in record["dtype"] else object
    )


def is_same(got: dict[str, Any], wanted: dict[str, Any]) -> bool:
    if (list(got["shape"]), got["dtype"]) != (wanted["shape"], wanted["dtype"]):
        return False
    if "int" in wanted["dtype"]:
        return bool(got["values"] == wanted["values"])
    tolerance = TOLERANCES.get(wanted["dtype"], 1e-11)
    return bool(np.allclose(numbers(got), numbers(wanted), tolerance, tolerance, equal_nan=True))


def verdict(record: dict[str, Any], target: str, program: str) -> tuple[str, str]:
    exported = subprocess.run(
        [program, "export", "--to", target, "-c", record["code"]], capture_output=True, text=True
    )
    if exported.returncode != 0:
        return "refused" if exported.returncode == 1 else "wrong", exported.stderr.split("\n")[0]
    last_line = exported.stdout.splitlines()[-1]
    scope: dict[str, Any] = {}
    try:
        with warnings.catch_warnings(action="ignore"):
            exec(exported.stdout, scope)
            got = described(scope["out"], with_strides=False)
    except Exception as error:
        return "raised", f"{last_line}: {' '.join(str(error).split())[:110]}"
    return ("same", "") if is_same(got, record) else ("wrong", f"{last_line}: {str(got)[:150]}")


def main(target: str, program: str = "build/release/bin/tensorscope") -> int:
    if target == "mindspore":
        exec("import mindspore; mindspore.runtime.launch_blocking()")
    counts: Counter[str] = Counter()
    for file in sorted(FOLDER.glob("*_answers.jsonl")):
        for record in map(json.loads, file.read_text().splitlines()):
            if "shape" in record:
                kind, detail = verdict(record, target, program)
                counts[kind] += 1
                if kind != "same":
                    print(kind, record["code"].splitlines()[-1], "=>", detail, flush=True)
    print(dict(counts))
    return 1 if counts["wrong"] else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
