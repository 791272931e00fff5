"""Exports every recorded case, runs the script in the real library and compares it with the record.

Usage: python check_export.py mindspore|numpy|torch [PROGRAM]

It fails if a script gives another answer, raises or is refused, unless export_exceptions.toml says why.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import tomllib
import warnings
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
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


def verdict(record: dict[str, Any], exported: subprocess.CompletedProcess[str]) -> tuple[str, str]:
    if exported.returncode != 0:
        return "refused" if exported.returncode == 1 else "crashed", exported.stderr.split("\n")[0]
    scope: dict[str, Any] = {}
    try:
        with warnings.catch_warnings(action="ignore"):
            exec(exported.stdout, scope)
            got = described(scope["out"], with_strides=False)
    except Exception as error:
        return "raised", " ".join(str(error).split())[:200]
    return ("same", "") if is_same(got, record) else ("differs", str(got)[:200])


def main(target: str, program: str = str(FOLDER.parents[1] / "build/release/bin/tensorscope")) -> int:
    binary = os.path.abspath(program)
    if target == "mindspore":
        os.chdir(tempfile.mkdtemp())  # its sparse kernels leave files behind
        exec("import mindspore; mindspore.runtime.launch_blocking()")
    lines = [
        line for file in sorted(FOLDER.glob("*_answers.jsonl")) for line in file.read_text().splitlines()
    ]
    records = [record for record in map(json.loads, lines) if "shape" in record]
    exceptions = tomllib.loads((FOLDER / "export_exceptions.toml").read_text()).get(target, [])

    def export(record: dict[str, Any]) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [binary, "export", "--to", target, "-c", record["code"]], capture_output=True, text=True
        )

    counts: Counter[str] = Counter()
    excused: Counter[str] = Counter()
    with ThreadPoolExecutor(4) as pool:
        for record, exported in zip(records, pool.map(export, records), strict=True):
            kind, detail = verdict(record, exported)
            line = f"{kind}: {record['code'].splitlines()[-1]} => {detail}"
            if kind == "same":
                counts["passed"] += 1
            elif why := next((row["why"] for row in exceptions if re.match(row["outcome"], line)), None):
                excused[why] += 1
            else:
                counts["failed"] += 1
                print(line, flush=True)
    for row in exceptions:
        if excused[row["why"]] != row["cases"]:
            counts["failed"] += 1
            print(f"{excused[row['why']]} cases instead of {row['cases']}: {row['why']}")
    print(f"{target}: {counts['passed']} passed, {counts['failed']} failed, {excused.total()} skipped")
    return 1 if counts["failed"] or not counts["passed"] else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
