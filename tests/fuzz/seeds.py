"""Writes valid inputs for the fuzz target into a folder: python seeds.py FOLDER"""

import bz2
import gzip
import io
import json
import random
import re
import struct
import sys
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import scipy.io
import scipy.sparse

ROOT = Path(__file__).resolve().parents[2]


def written(write: Callable[..., Any], *arguments: Any, **keywords: Any) -> bytes:
    file = io.BytesIO()
    write(file, *arguments, **keywords)
    return file.getvalue()


def workbooks() -> Iterator[bytes]:
    for path in sorted([*(ROOT / "resources/lessons").iterdir(), *(ROOT / "tests/stored").iterdir()]):
        yield b"\n".join(line for line in path.read_bytes().splitlines() if not line.startswith(b"# "))
    for line in (ROOT / "tests/conformance/numpy_answers.jsonl").read_text().splitlines()[::6]:
        yield json.loads(line)["code"].encode()
    for line in (ROOT / "docs/ops.md").read_text().splitlines():
        if line.endswith("` |") and "<br>`" in line.split(" | ")[-1]:
            yield line.rsplit("<br>`", 1)[1][:-3].encode()


def files() -> Iterator[bytes]:
    matrix = np.array([[0, 5.5, 0], [7, 0, -3]])
    records = np.array([(1, "ab", [2, 3])], [("n", ">i2"), ("s", "U3"), ("v", "f4", 2)])
    for array in (matrix, np.asfortranarray(matrix, ">c8"), records, np.array([b"xy"]), np.float16(1)):
        yield written(np.save, array)
    yield written(np.savez, a=matrix, b=records)
    yield written(np.savez_compressed, a=matrix)
    for kind in ("csr", "coo", "bsr", "dia"):
        yield written(scipy.sparse.save_npz, scipy.sparse.coo_matrix(matrix).asformat(kind), compressed=False)
    for stored in (matrix, scipy.sparse.coo_matrix(matrix * 1j), scipy.sparse.coo_matrix(matrix.T @ matrix)):
        yield written(scipy.io.mmwrite, stored)
    yield gzip.compress(b"%%MatrixMarket matrix coordinate pattern skew-symmetric\n3 3 1\n2 1\n", mtime=0)
    tensors = {"w": {"dtype": "BF16", "shape": [2, 2], "data_offsets": [0, 8]}, "__metadata__": {"a": "b"}}
    header = json.dumps(tensors).encode()
    yield struct.pack("<Q", len(header)) + header + bytes(range(8))
    tensor = b"\x08\x02\x08\x01\x12\x07Float32\x1a\x08" + bytes(8)
    entry = b"\x0a\x01w\x12" + bytes([len(tensor)]) + tensor
    yield (b"\x0a" + bytes([len(entry)]) + entry) * 2
    yield b'Title\n\nname;value;when\n"a;""b""";1,5;2\nc;;3\n'
    yield b"1\t2e3\t(4)\r\n-inf\tnan\t50%\r\n"


def chunks() -> Iterator[bytes]:
    """After the header that tryChunk reads."""
    plain = bytes(range(128))
    literal_lz4 = b"\xf0" + bytes([len(plain) - 15]) + plain
    framed_lz4 = struct.pack(">QII", len(plain), len(plain), len(literal_lz4)) + literal_lz4
    raw_zstd = b"\x28\xb5\x2f\xfd\x20\x80\x01\x04\x00" + plain
    for number, parameters, stored in [
        (0, [], zlib.compress(plain)),
        (1, [4], plain),
        (2, [], bz2.compress(plain)),
        (3, [], b"".join(b"\x1f" + plain[at : at + 32] for at in range(0, 128, 32))),
        (4, [], b"\x02\x01\x02\x01" + struct.pack("<III", 128, 128, 144) + plain),
        (5, [], framed_lz4),
        (6, [0, 4, 1, 64, 0], plain),
        (6, [0, 4, 1, 128, 2], framed_lz4),
        (7, [], raw_zstd),
    ]:
        yield bytes([number, len(parameters), *parameters]).ljust(9, b"\0") + stored


def with_extremes(seed: bytes, chance: random.Random) -> bytes:
    """Puts awkward values in the place of some numbers, which byte mutations would seldom do."""
    extremes = [str(n) for n in (0, -1, -7, 33, 2**31, 2**32 + 1, 2**62, 2**63 - 1, -(2**63))] + ["1e308"]
    if seed.startswith(b"W"):
        extremes += (
            "10**30 np.nan -np.inf None () [] [[]] 'a' True 1j (0,0) np.ones((0,2)) np.ones(10**9)".split()
        )
    numbers = list(re.finditer(rb"(?<![\w.])\d+(\.\d*)?", seed))
    for number in sorted(
        chance.sample(numbers, min(len(numbers), chance.randint(1, 2))), key=lambda found: -found.start()
    ):
        seed = seed[: number.start()] + chance.choice(extremes).encode() + seed[number.end() :]
    return seed


def seeds() -> dict[str, list[bytes]]:
    makers = {"W": workbooks, "F": files, "C": chunks}
    return {kind: [kind.encode() + seed for seed in make()] for kind, make in makers.items()}


if __name__ == "__main__":
    for kind, inputs in seeds().items():
        Path(sys.argv[1], kind).mkdir(parents=True, exist_ok=True)
        for number, seed in enumerate(inputs):
            Path(sys.argv[1], kind, str(number)).write_bytes(seed)
