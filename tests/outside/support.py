"""What the tests that drive the built program share."""

import json
import os
import subprocess
import tempfile
import unittest
from typing import Any

import numpy as np
from numpy.typing import NDArray

BINARY = os.environ["TENSORSCOPE"]
DTYPES = "? i1 i2 i4 i8 u1 u2 u4 u8 f2 f4 f8 c8 c16".split()


def random_bits(dtype: str, shape: tuple[int, ...]) -> NDArray[Any]:
    count = int(np.prod(shape)) * np.dtype(dtype).itemsize
    bits = np.random.default_rng(1).integers(0, 2 if dtype == "?" else 256, count, np.uint8)
    return bits.view(dtype).reshape(shape)


class InFolder(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        os.chdir(folder.name)

    def call(self, *arguments: str, status: int = 0) -> str:
        done = subprocess.run([BINARY, *arguments], capture_output=True, text=True, timeout=120)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr if status else done.stdout

    def run_code(self, code: str) -> str:
        return self.call("run", "-c", code)

    def refusal(self, code: str) -> str:
        return self.call("run", "-c", code, status=1)

    def listing(self, file: str) -> dict[str, Any]:
        records = map(json.loads, self.call("ls", "--details", file).splitlines())
        return {record["path"]: record for record in records}

    def exported_value(self, code: str) -> Any:
        """What `y` is once the workbook has been exported to NumPy and run."""
        scope: dict[str, Any] = {}
        exec(self.call("export", "--to", "numpy", "-c", code), scope)
        return scope["y"]

    def assert_same_bits(self, got: NDArray[Any], wanted: NDArray[Any]) -> None:
        self.assertEqual((got.dtype, got.shape), (wanted.dtype, wanted.shape))
        self.assertEqual(got.tobytes(), wanted.tobytes())

    def assert_gives(self, wanted: dict[str, Any]) -> None:
        """Each expression has the dtype, shape and values of the array beside it."""
        self.run_code(
            "\n".join(f"save('{i}.out.npy', {code}, overwrite=True)" for i, code in enumerate(wanted))
        )
        for i, (code, value) in enumerate(wanted.items()):
            got, array = np.load(f"{i}.out.npy"), np.asarray(value)
            self.assertEqual((got.dtype, got.shape), (array.dtype.newbyteorder("="), array.shape), code)
            np.testing.assert_array_equal(got, array, code)
