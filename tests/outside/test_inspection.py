"""ls --stats and diff, against NumPy."""

import json
import subprocess
import unittest
from fractions import Fraction
from pathlib import Path

import h5py
import numpy as np
import scipy.sparse
from support import BINARY, DTYPES, InFolder, random_bits


class Statistics(InFolder):
    def stats(self, file):
        records = map(json.loads, self.call("ls", "--stats", "--json", file).splitlines())
        return {record["path"]: record.get("stats") for record in records}

    def assert_matches(self, stats, array):
        values = (
            np.where(np.isnan(array), np.nan, np.abs(array.astype("c16")))
            if array.dtype.kind == "c"
            else array
        )
        finite = values[np.isfinite(values)]
        counts = [
            np.isnan(values).sum(),
            np.isposinf(values).sum(),
            np.isneginf(values).sum(),
            (values == 0).sum(),
        ]
        self.assertEqual([stats[name] for name in ("nan", "posinf", "neginf", "zeros")], counts)
        nans = np.argwhere(np.isnan(values)).tolist()
        self.assertEqual(stats["first_nan"], nans[0] if nans else None)
        if array.dtype.kind == "c":
            np.testing.assert_allclose([stats["min"], stats["max"]], [finite.min(), finite.max()], 1e-15)
        else:
            self.assertEqual(
                [finite.dtype.type(stats["min"]), finite.dtype.type(stats["max"])],
                [finite.min(), finite.max()],
            )
        wide = finite.astype(np.longdouble)
        np.testing.assert_allclose(stats["std"], float(wide.std()), 1e-9)
        np.testing.assert_allclose(stats["mean"], float(wide.mean()), 1e-12, 1e-12 * stats["std"])

    def test_every_dtype_in_chunks(self):
        arrays = {dtype: random_bits(dtype, (301, 703)) for dtype in DTYPES if dtype not in ("f8", "c16")}
        arrays["far from zero"] = 1e9 + np.random.default_rng(2).normal(size=(301, 703))
        arrays["far from zero"][[200, 3], [5, 700]] = np.nan
        with h5py.File("a.h5", "w") as file, np.errstate(invalid="ignore"):
            for name, array in arrays.items():
                file.create_dataset(name, data=array, chunks=(300, 250))
        for name, stats in self.stats("a.h5").items():
            with self.subTest(name), np.errstate(invalid="ignore"):
                self.assert_matches(stats, arrays[name[1:]])

    def test_a_sparse_matrix_counts_its_zeros_and_adds_its_repeats(self):
        matrix = scipy.sparse.coo_array(([3.0, 4.0, np.nan, np.nan], ([1, 1, 2, 0], [1, 1, 0, 3])), (3, 4))
        for name, stored in {"coo": matrix, "csc": matrix.tocsc()}.items():
            scipy.sparse.save_npz(name, stored)
            self.assert_matches(self.stats(name + ".npz")[""], matrix.toarray())

    def test_without_finite_numbers_there_is_no_mean(self):
        np.savez("a.npz", empty=np.zeros(0), bad=np.array([np.nan, -np.inf]), words=np.array(["a"]))
        stats = self.stats("a.npz")
        self.assertEqual([stats["empty"]["mean"], stats["bad"]["max"], stats["words"]], [None] * 3)
        self.assertIn("nan=1 inf=1", self.call("ls", "--stats", "a.npz"))

    def test_fields_of_records_and_the_largest_floats(self):
        records = np.array([(1, b"a", np.nan), (3, b"b", 2)], [("n", "i2"), ("s", "S1"), ("x", "f4")])
        with h5py.File("f.h5", "w") as file:
            file["r"], file["big"] = records, np.repeat([1e308, -1e308, 1e308, 1e308], 50_000)
        stats = self.stats("f.h5")
        self.assert_matches(stats["/r['x']"], records["x"])
        self.assertAlmostEqual(stats["/big"]["mean"] / 5e307, 1)
        self.assertEqual(list(self.stats("f.h5::/big")), ["/big"])

    def test_the_mean_of_large_integers_keeps_its_digits(self):
        offsets = np.random.default_rng(3).integers(0, 1000, 300_000)
        for base, dtype in [(2**63 - 1000, "i8"), (-(2**63), "i8"), (2**64 - 1000, "u8")]:
            np.save("t.npy", offsets.astype(dtype) + np.array(base, dtype))
            stats = self.stats("t.npy")[""]
            self.assertEqual(stats["mean"], base + round(Fraction(int(offsets.sum()), offsets.size)))
            self.assertAlmostEqual(stats["std"], offsets.std())

    def test_what_is_skipped_fails_the_audit_but_does_not_end_it(self):
        Path("t.csv").write_text("name,price,count\na,1.5,3\nb,oops,4\nc,2.5,5\n")
        with h5py.File("f.h5", "w") as file:
            file["a"], file["count"] = h5py.SoftLink("/nowhere"), [3, 4, 5]
        for name in ("t.csv", "f.h5"):
            done = subprocess.run([BINARY, "ls", "--stats", name], capture_output=True, text=True)
            self.assertEqual(done.returncode, 1)
            self.assertIn("max=5", done.stdout.splitlines()[-1])


class Diff(InFolder):
    def diff(self, *arguments, status):
        done = subprocess.run([BINARY, "diff", *arguments], capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return (done.stdout + done.stderr).splitlines()

    def test_two_checkpoints(self):
        weights = np.arange(200_000, dtype="f4").reshape(400, 500)
        changed = weights.copy()
        changed[3, 4] += 0.5
        changed[399, 7] -= 2
        shared = {"same": np.array([np.nan, np.inf, 0.0])}
        np.savez(
            "a.npz", **shared, w=weights, big=[2**62], half=[0.5], flat=[1, 2], words=["x", "y"], old=[1]
        )
        with h5py.File("b.h5", "w") as file:
            file.update(
                shared,
                w=changed,
                big=[2**62 + 1],
                half=np.float16([0.5]),
                flat=[[1, 2]],
                words=["x", "z"],
                new=[1],
            )
        self.assertEqual(
            self.diff("a.npz", "b.h5", status=1),
            [
                "w: 2 of 200000 values differ, by up to 2.0 at (399, 7): 199507.0 and 199505.0",
                f"big: 1 of 1 values differ, by up to 1.0 at (0,): {2**62} and {2**62 + 1}",
                "half: dtype float64 → float16; the values agree",
                "flat: shape (2,) → (1, 2)",
                "words: 1 of 2 values differ, first at (1,): 'y' and 'z'",
                "old: only in the first",
                "new: only in the second",
            ],
        )
        self.assertEqual(self.diff("a.npz::same", "b.h5::/same", status=0), [])
        self.assertIn("1 of 200000", self.diff("a.npz::w", "b.h5::w", "--atol", "1", status=1)[0])
        self.diff("a.npz::w", "b.h5::w", "--atol", "0.5", "--rtol", "1e-5", status=0)

    def test_no_tolerance_excuses_a_nan_or_an_infinity(self):
        np.save("a.npy", [1.0, 2.0])
        for value in (np.nan, np.inf):
            np.save("b.npy", [1.0, value])
            self.assertIn("by up to inf at (1,)", self.diff("a.npy", "b.npy", "--rtol=9", status=1)[0])

    def test_groups_and_huge_sparse_matrices(self):
        with h5py.File("a.h5", "w") as file:
            file.update({"one/w": [1], "two/w": [1], "three/v": [1]})
        self.diff("a.h5::one", "a.h5::/two/", status=0)
        self.assertEqual(len(self.diff("a.h5::one", "a.h5::three", status=1)), 2)
        for name, column in (("a", 5), ("b", 999_999)):
            scipy.sparse.save_npz(
                name, scipy.sparse.csr_array(([column * 1.0], ([7], [column])), (10**6, 10**6))
            )
        self.assertIn(
            "2 of 1000000000000 values differ, by up to 999999.0 at (7, 999999)",
            self.diff("a.npz", "b.npz", status=1)[0],
        )

    def test_records_and_ragged_rows_are_compared_in_full(self):
        for side, value in (("a", 0), ("b", 0.25)):
            events = np.zeros(2, [("name", "S2"), ("wave", "f4", (1000,))])
            events["wave"][1, 700] = value
            with h5py.File(side, "w") as file:
                file["events"] = events
                file.create_dataset("ragged", (1,), h5py.vlen_dtype("f4"))[0] = events["wave"][1]
        self.assertEqual(
            self.diff("a", "b", status=1),
            [
                "events['wave']: 1 of 2000 values differ, by up to 0.25 at (1, 700): 0.0 and 0.25",
                "ragged: 1 of 1 values differ, first at (0,): … 0.0 … and … 0.25 …",
            ],
        )
        self.diff("a", "b", "--atol=0.3", status=0)

    def test_what_the_numbers_mean_is_compared(self):
        for k, side in enumerate("ab"):
            np.savez(
                side, t=np.array([1], ["M8[s]", "M8[D]"][k]), r=np.zeros(1, [("xy"[k], "f8"), ("z", "f8")])
            )
            with h5py.File(side, "w") as file:
                file.update({"g0/w": [1], "g1/w": [2], "t": [5], "soft": h5py.SoftLink(f"/g{k}")})
                file["hard"], file["t"].attrs["scale_factor"] = file[f"g{k}"], [0.1, 10.0][k]
                file.attrs["long"] = np.arange(500) == 498 + k
                file.create_dataset("e", data=[0], dtype=h5py.enum_dtype({"ok": k, "bad": 1 - k}, "i1"))
        names = [
            line.split(":")[0]
            for line in self.diff("a.npz", "b.npz", status=1) + self.diff("a", "b", status=1)
        ]
        self.assertEqual(names, ["t", "r", "/", "e", "hard", "soft", "t"])
        self.assertEqual(self.diff("a::t", "b::t", status=1), ["t: attribute 'scale_factor': 0.1 → 10.0"])
        self.diff("a::t", "b::t", "--values-only", status=0)

    def test_the_digits_of_bfloat16_add_up(self):
        self.run_code("x = Tensor([1000.0], mstype.bfloat16)\nsave('a.h5', x=x)\nsave('b.h5', x=x + 4)")
        self.assertIn("by up to 4.0 at (0,): 1000.0 and 1004.0", self.diff("a.h5", "b.h5", status=1)[0])

    def test_trouble_is_status_2(self):
        np.savez("a.npz", w=[1])
        self.assertIn("does not exist", self.diff("a.npz", "absent.npz", status=2)[0])
        self.assertIn("'v'", self.diff("a.npz::w", "a.npz::v", status=2)[0])
        self.diff("a.npz", "a.npz", "--atol=x", status=2)


if __name__ == "__main__":
    unittest.main()
