"""Damaged input, failing disks and missing drivers end in a clear error, with nothing lost."""

import ctypes
import json
import os
import random
import resource
import shutil
import signal
import struct
import subprocess
import sys
import time
import unittest
from pathlib import Path

import h5py
import numpy as np
from support import BINARY, InFolder

FUZZING = Path(__file__).resolve().parents[1] / "fuzz"
sys.path.append(str(FUZZING))
import seeds  # noqa: E402

# AddressSanitizer reserves terabytes of addresses, and has its own limit.
IS_SANITIZED = "ASAN_OPTIONS" in os.environ


def run(*arguments, before=None, **environment):
    return subprocess.run(
        [BINARY, *arguments],
        capture_output=True,
        text=True,
        timeout=60,
        preexec_fn=before,
        env=os.environ | environment,
    )


def mutated(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(1, len(data) + 1)
        new = chance.choice(
            [b"", b"-", b"0", b"\xff" * 4, b"9" * 19, chance.randbytes(1), data[at // 2 : at]]
        )
        data[at : at + chance.choice([0, 1, len(new)])] = new
    return bytes(data)


def file_that_crashes_hdf5(path):
    """A string attribute that points far beyond its heap, which the library does not check."""
    with h5py.File(path, "w") as file:
        file.create_dataset("x", data=np.arange(4.0)).attrs["marker"] = "abc"
    data = bytearray(Path(path).read_bytes())
    data[data.index(b"marker") + 55] = 0xFF
    Path(path).write_bytes(data)


class Parsers(InFolder):
    def test_mutated_input_never_crashes(self):
        chance = random.Random(0)
        inputs = [path.read_bytes() for path in sorted((FUZZING / "found").iterdir())]
        for valid in seeds.seeds().values():
            inputs += valid + [mutated(chance.choice(valid), chance) for _ in range(1000)]
            inputs += [seeds.with_extremes(chance.choice(valid), chance) for _ in range(500)]
        for number, data in enumerate(inputs):
            Path(str(number)).write_bytes(data)
        done = subprocess.run(
            [os.environ["FUZZ"], "-runs=0", "."], capture_output=True, text=True, errors="replace"
        )
        self.assertEqual(done.returncode, 0, done.stderr[-3000:])

    def test_limits_and_false_sizes_are_refused_in_little_memory(self):
        def cap():
            if not IS_SANITIZED:
                resource.setrlimit(resource.RLIMIT_DATA, (1 << 29, 1 << 29))

        header = b"{'descr': '<f8', 'fortran_order': False, 'shape': (1000000, 1000000), }".ljust(118)
        Path("big.npy").write_bytes(b"\x93NUMPY\1\0" + struct.pack("<H", 118) + header + bytes(64))
        Path("big.mtx").write_text(
            "%%MatrixMarket matrix coordinate real general\n9999999 9999999 99999999999\n1 1 1\n"
        )
        Path("big.safetensors").write_bytes(struct.pack("<Q", 1 << 40) + b'{"a":{"dtype":"F32"')
        for code, cause in {
            "np.ones((1,) * 33)": "limit of 32",
            "(" * 100_000 + ")" * 100_000: "200",
            "x = 1\n" * 10_001: "10000 steps",
            "#" * (17 << 20): "16 MiB",
            "print(np.sort(np.ones(10**12))[0])": "memory budget",
            "x = [0] * 10**12": "limit",
            "x = 'a' * 10**12": "limit",
            "# tensorscope 3\nx = 1": "format 3",
            "print(load('big.npy'))": "truncated",
            "print(load('big.mtx'))": "entries",
            "print(load('big.safetensors'))": "big.safetensors",
        }.items():
            Path("w.tensors").write_text(code)
            done = run("run", "w.tensors", before=cap)
            self.assertEqual(done.returncode, 1, code[:40])
            self.assertIn(cause, done.stderr[:400], code[:40])


class Saving(InFolder):
    NAMES = ["a.h5", "a.npy", "a.npz", "a.safetensors", "a.csv", "a.mtx"]

    def setUp(self):
        super().setUp()
        self.run_code("\n".join(f"save('{name}', x=np.ones((2, 2)))" for name in self.NAMES))
        self.before = {name: Path(name).read_bytes() for name in self.NAMES}

    def overwrite(self, name, before):
        done = run("run", "-c", f"save('{name}', x=np.random.rand(500, 500), overwrite=True)", before=before)
        self.assertEqual(Path(name).read_bytes(), self.before[name], name)
        return done

    def test_a_disk_that_fills_up(self):
        def limit():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

        for name in self.NAMES:
            done = self.overwrite(name, limit)
            self.assertEqual(done.returncode, 1, name)
            self.assertRegex(done.stderr, f"cannot write '[^']*{name}': .*File too large")
        self.assertEqual(sorted(os.listdir()), sorted(self.NAMES))

    def test_a_kill_part_of_the_way(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

        for name in self.NAMES:
            self.assertEqual(self.overwrite(name, limit).returncode, -signal.SIGXFSZ, name)

    def test_no_permission(self):
        def as_ordinary_user():
            if os.getuid() == 0:  # root may write anything, unless it gives that up
                drop_capability, override_permissions = 24, 1
                ctypes.CDLL(None).prctl(drop_capability, override_permissions)

        os.chmod("a.npy", 0o444)
        self.assertIn("Permission denied", self.overwrite("a.npy", as_ordinary_user).stderr)
        os.chmod(".", 0o555)
        self.assertIn("Permission denied", self.overwrite("a.h5", as_ordinary_user).stderr)

    def test_over_the_file_that_is_being_read(self):
        wanted = np.arange(3e6).reshape(1000, -1)
        np.save("a.npy", wanted)
        with h5py.File("a.h5", "w") as file:
            file.create_dataset("x", data=wanted, compression="gzip", compression_opts=1)
        self.run_code("save('a.npy', load('a.npy')[::-1] + 1, overwrite=True)")
        self.run_code("save('a.h5', x=load('a.h5', 'x').T * 2, overwrite=True)")
        np.testing.assert_array_equal(np.load("a.npy"), wanted[::-1] + 1)
        with h5py.File("a.h5") as file:
            np.testing.assert_array_equal(file["x"], wanted.T * 2)


@unittest.skipIf(IS_SANITIZED, "AddressSanitizer ends the program before the library can crash")
@unittest.skipIf(h5py.version.hdf5_version_tuple >= (2,), "HDF5 2 does not crash on this file")
class LibraryCrashes(InFolder):
    def test_a_command_names_the_file(self):
        file_that_crashes_hdf5("bad.h5")
        self.assertRegex(
            self.call("ls", "--details", "bad.h5", status=1), "bad.h5' is damaged: reading it crashes"
        )

    def test_the_window_restarts_with_its_workbook(self):
        file_that_crashes_hdf5("bad.h5")
        Path("w.tensors").write_text("# tensorscope 1\nkept = 1\n")
        homes = {"QT_QPA_PLATFORM": "offscreen", "XDG_DATA_HOME": os.getcwd(), "XDG_CONFIG_HOME": os.getcwd()}
        window = subprocess.Popen(
            [BINARY, "w.tensors", "bad.h5::x"], env=os.environ | homes, stderr=subprocess.DEVNULL
        )
        self.addCleanup(window.wait)
        self.addCleanup(window.kill)
        for _ in range(600):
            arguments = Path(f"/proc/{window.pid}/cmdline").read_text().split("\0")
            if "-resume" in arguments and not os.path.exists(arguments[2]):
                break
            time.sleep(0.05)
        self.assertEqual(arguments[3], os.path.abspath("bad.h5"))
        (record,) = Path().glob("tensorscope/*/recovery/*.json")
        self.assertEqual(json.loads(record.read_text())["workbook"], "# tensorscope 2\nkept = 1\n")
        self.assertIsNone(window.poll())


class Drivers(InFolder):
    CODE = "x = np.arange(3.0)\ny = x * 2\nprint(y)"

    def test_without_a_driver(self):
        os.mkdir("none")
        done = run("run", "--device", "auto", "-c", self.CODE, OCL_ICD_VENDORS="none")
        self.assertEqual(done.stdout, "[0. 2. 4.]\n")
        done = run("run", "--device", "opencl", "-c", self.CODE, OCL_ICD_VENDORS="none")
        self.assertIn("there is no OpenCL device", done.stderr)

    def test_with_one_that_cannot_build(self):
        if "pthread" not in self.call("devices").splitlines()[1]:
            self.skipTest("only PoCL can be told to fail")
        arguments = ["run", "--device", "opencl", "--profile", "-c", self.CODE]
        done = run(*arguments, POCL_EXTRA_BUILD_FLAGS="-Dkernel=nonsense")
        self.assertEqual(done.stdout, "[0. 2. 4.]\n")
        self.assertIn("step 2: multiply is left to the CPU: the driver failed in clBuildProgram", done.stderr)
        self.assertRegex(run(*arguments).stderr, r"step 2: OpenCL: .*, [\d.]+ ms")


class StoredWorkbooks(InFolder):
    def test_format_1_opens_whole(self):
        shutil.copy(FUZZING.parent / "stored/format1.tensors", ".")
        self.assertEqual(self.call("run", "format1.tensors").splitlines()[1:], ["4.0 (2, 6) | 2   1"])
        self.call("render", "format1.tensors", "--name", "t", "-o", "t.svg")

    def test_format_2(self):
        shutil.copy(FUZZING.parent / "stored/format2.tensors", ".")
        self.assertEqual(self.call("run", "format2.tensors"), "")

    def test_seeds_give_what_the_first_release_drew(self):
        """Philox4x32-10 as its authors define it, then Box and Muller's transform."""

        def fractions(pair, seed):
            words, key = [pair, 0, 0, 0], [seed, 0]
            for _ in range(10):
                left, right = 0xD2511F53 * words[0], 0xCD9E8D57 * words[2]
                words = [
                    right >> 32 ^ words[1] ^ key[0],
                    right % 2**32,
                    left >> 32 ^ words[3] ^ key[1],
                    left % 2**32,
                ]
                key = [(key[0] + 0x9E3779B9) % 2**32, (key[1] + 0xBB67AE85) % 2**32]
            return [((words[i] << 32 | words[i + 1]) >> 11) / 2**53 for i in (0, 2)]

        u, v = np.array([fractions(pair, 7) for pair in range(500)]).T
        self.assert_gives({"np.random.default_rng(7).random(999)": np.column_stack([u, v]).ravel()[:999]})
        self.run_code("np.random.seed(7); save('n.npy', np.random.randn(1000)[1:])")
        normal = np.sqrt(-2 * np.log(1 - u)) * np.exp(2j * np.pi * v)
        np.testing.assert_allclose(np.load("n.npy"), normal.view(float)[1:], rtol=0, atol=1e-14)


if __name__ == "__main__":
    unittest.main()
