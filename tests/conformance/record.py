"""Runs a case file in the real library and records its answers, which test_conformance replays.

Usage: python record.py numpy|mindspore

MindSpore needs NumPy 1. Its sparse kernels need the `decorator` package, and leave files in the
current folder.

Each line of LIBRARY_cases.txt is a case that sets `out` (a lone expression is `out`) or prints.
A line that starts with "!" is set-up for the cases after it, and «a ¦ b» makes a case of each choice.
"""

import contextlib
import io
import itertools
import json
import math
import re
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

FOLDER = Path(__file__).parent
DTYPES = (
    "bool_ ¦ int8 ¦ int16 ¦ int32 ¦ int64 ¦ uint8 ¦ uint16 ¦ uint32 ¦ uint64 ¦ "
    "float16 ¦ float32 ¦ float64 ¦ complex64 ¦ complex128"
)
# What MindSpore means, but cannot run on a CPU, has no answer to record.
NO_KERNEL = re.compile(
    "Select CPU operator|Unsupported op|kernel .* unregistered|on this device"
    "|Create kernelmod|only support decimals",
    re.IGNORECASE,
)
MINDSPORE_IMPORTS = """
import mindspore as ms, mindspore.numpy as mnp
from mindspore import COOTensor, CSRTensor, RowTensor, SparseTensor, Tensor, dtype as mstype, ops, set_seed
from mindspore.common.initializer import *
ms.runtime.launch_blocking()
"""


def expanded(line: str) -> Iterator[str]:
    pieces = re.split("«(.*?)»", line.replace("«dtypes»", f"«{DTYPES}»"))
    choices = [piece.split(" ¦ ") if i % 2 else [piece] for i, piece in enumerate(pieces)]
    return map("".join, itertools.product(*choices))


def cases(library: str) -> Iterator[str]:
    setup: dict[str, str] = {}
    for line in (FOLDER / f"{library}_cases.txt").read_text().splitlines():
        if line.startswith("!"):
            setup[line[1:].split()[0]] = line[1:]
        elif line and not line.startswith("#"):
            for code in expanded(line):
                if not re.search(r"\bout =|\bprint\(", code):
                    code = f"out = {code}"
                used = [text for name, text in setup.items() if re.search(rf"(?<![.\w]){name}\b", code)]
                yield "\n".join([*used, code])


def described(value: Any, with_strides: bool) -> dict[str, Any]:
    if hasattr(value, "to_dense") or hasattr(value, "toarray"):
        value = value.toarray() if hasattr(value, "toarray") else value.to_dense()
    if hasattr(value, "asnumpy"):
        dtype = str(value.dtype).lower()
        array = (value.float() if dtype == "bfloat16" else value).asnumpy()
    else:
        array = np.asarray(value.numpy() if hasattr(value, "numpy") else value)
        dtype = array.dtype.name
    flat = array.ravel()
    numbers = np.stack((flat.real, flat.imag), 1).ravel() if flat.dtype.kind == "c" else flat
    texts = map(str, numbers.astype(np.uint8) if dtype == "bool" else numbers)
    record = {"shape": array.shape, "dtype": dtype, "values": " ".join(texts)}
    return record | ({"strides": array.strides} if with_strides else {})


def memory_of(value: Any) -> int | None:
    """The same for all tensors that are views of one another."""
    if isinstance(value, np.ndarray):
        owner: Any = value
        while getattr(owner, "base", None) is not None:
            owner = owner.base
        return id(owner) if value.size > 0 else None
    if hasattr(value, "untyped_storage") and value.size > 0:
        return int(value.untyped_storage().data_ptr())
    return None


def sharing(scope: dict[str, Any]) -> dict[str, bool]:
    """For each other tensor of the result's type, whether the result is a view of it."""
    memory = memory_of(scope["out"])
    return {
        name: memory_of(value) == memory
        for name, value in scope.items()
        if name != "out"
        and memory is not None
        and type(value) is type(scope["out"])
        and memory_of(value) is not None
    }


def forget_pending_error(scope: dict[str, Any]) -> None:
    """MindSpore raises some errors a second time, in whatever runs next."""
    for _ in range(3):
        with contextlib.suppress(Exception):
            eval("(Tensor(1) + 1).asnumpy()", scope)


def answer(code: str, scope: dict[str, Any]) -> dict[str, Any] | None:
    printed = io.StringIO()
    try:
        with contextlib.redirect_stdout(printed), warnings.catch_warnings(action="ignore"):
            exec(code, scope)
            if "out" in scope:
                record = described(scope["out"], "# strides" in code)
                shares = sharing(scope) if "ms" in scope else {}
                return record | ({"shares": shares} if shares else {})
    except Exception as error:
        forget_pending_error(scope)
        if NO_KERNEL.search(str(error)):
            return None
        return {"raises": f"{type(error).__name__}: {str(error).strip().splitlines()[0][:200]}"}
    return {"printed": printed.getvalue()}


def main(library: str) -> None:
    scope: dict[str, Any] = {"np": np, "math": math}
    if library == "mindspore":
        exec(MINDSPORE_IMPORTS, scope)
    with (FOLDER / f"{library}_answers.jsonl").open("w") as answers:
        for code in cases(library):
            if (record := answer(code, dict(scope))) is None:
                print("no kernel:", code.splitlines()[-1])
            else:
                print(
                    json.dumps({"code": code} | record, ensure_ascii=False, separators=(",", ":")),
                    file=answers,
                )


if __name__ == "__main__":
    main(sys.argv[1])
