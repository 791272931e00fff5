"""The vectorised kernels against NumPy and SciPy, on many more numbers than the recorded cases hold."""

import unittest

import numpy as np
import scipy.special
from support import InFolder, random_bits

SPECIAL = [0.0, -0.0, 1, -1, 2, 0.5, 3, 89.2, -710.2, 1e-40, 1e20, 1e-310, 1e200, np.inf, -np.inf, np.nan]


class Digits(InFolder):
    def setUp(self):
        super().setUp()
        self.enterContext(np.errstate(all="ignore"))
        self.rng = np.random.default_rng(0)

    def operands(self, dtype):
        """Every pair of special values, then ordinary numbers, then any bits at all."""
        pairs = np.array(np.meshgrid(SPECIAL, SPECIAL)).reshape(2, -1).astype(dtype)
        a, b = np.hstack(
            [pairs, self.rng.normal(0, 3, (2, 9001)).astype(dtype), random_bits(dtype, (2, 9000))]
        )
        np.save("a.npy", a)
        np.save("b.npy", b)
        return a, b

    def results(self, codes):
        lines = [f"save('{i}.npy', {code}, overwrite=True)" for i, code in enumerate(codes)]
        self.run_code("\n".join(["a = load('a.npy'); b = load('b.npy')", *lines]))
        return [np.load(f"{i}.npy") for i in range(len(codes))]

    def assert_close(self, got, wanted, ulps, code):
        finite = np.isfinite(wanted)
        np.testing.assert_array_equal(got[~finite], wanted[~finite], code)
        np.testing.assert_array_equal(np.signbit(got[wanted == 0]), np.signbit(wanted[wanted == 0]), code)
        self.assertLessEqual(np.max(abs(got - wanted)[finite] / abs(np.spacing(wanted[finite]))), ulps, code)

    def test_functions_are_within_4_ulp(self):
        for dtype in ("f4", "f8"):
            a, b = (operand.astype(np.longdouble) for operand in self.operands(dtype))
            names = "sin cos tan sinh cosh tanh arcsin arccos arctan arcsinh arccosh arctanh".split()
            names += "exp exp2 expm1 log log2 log10 log1p sqrt".split()
            wanted = {f"np.{name}(a)": getattr(np, name)(a) for name in names}
            wanted |= {"np.arctan2(a, b)": np.arctan2(a, b), "np.hypot(a, b)": np.hypot(a, b)}
            wanted |= {"ops.erf(a)": scipy.special.erf(a.astype(float)), "np.angle(a)": np.angle(a)}
            for code, got in zip(wanted, self.results(wanted), strict=True):
                self.assert_close(got, wanted[code].astype(dtype), 4, f"{code} {dtype}")

    def test_divisions_and_conversions_are_exact(self):
        codes = [
            "np.fmod(a, b)",
            "a % b",
            "a // b",
            "a.astype(np.float16)",
            "a.astype(np.float16).astype(np.float64)",
        ]
        for dtype in ("f4", "f8"):
            a, b = self.operands(dtype)
            for code, got in zip(codes, self.results(codes), strict=True):
                self.assert_close(got, eval(code, {"np": np, "a": a, "b": b}), 0, f"{code} {dtype}")
        codes = [*codes, "a << b", "a >> b"]
        for dtype in ("i1", "u2", "i4", "u4", "i8"):
            a, b = random_bits(dtype, (2, 9000)).copy()
            b[::2] = self.rng.integers(-3, 70, 4500).astype(dtype)
            np.save("a.npy", a)
            np.save("b.npy", b)
            for code, got in zip(codes, self.results(codes), strict=True):
                np.testing.assert_array_equal(got, eval(code, {"np": np, "a": a, "b": b}), f"{code} {dtype}")

    def test_reductions_and_products_of_large_odd_shapes(self):
        # Whole numbers with many ties, so that any order of additions is exact.
        a = self.rng.integers(-50, 50, (523, 1031)).astype("f4")
        b = np.where(self.rng.random(a.shape) < 0.001, np.float32(np.nan), a)
        np.save("a.npy", a)
        codes = [
            "a @ a[0]",
            "a.T @ a[:, 0]",
            "a[:, 0] @ a",
            "a[:, 1:] @ a[:, :-1].T",
            "np.tensordot(a, a > 0)",
            "np.tril(a, -3)",
        ]
        codes += [
            "a.astype(int) @ a[1].astype(int)",
            "a[:, :3].sum(axis=1)",
            "a[:, :3].argmin(axis=1)",
            "a.T[::-1] - a[:, 0] * 2",
        ]
        codes += ["np.argmax(b * (1 + 1j))", "np.argmin(b * (1 + 1j), axis=0)"]
        b[:, 0] = a[:, 0]  # nanargmax refuses a row of NaN alone
        np.save("b.npy", b)
        for name in ("sum", "max", "argmax", "argmin", "nansum", "nanmin", "nanargmax"):
            codes += [
                f"np.{name}({operand}, axis={axis})"
                for operand in (
                    "a",
                    "b",
                    "b.T",
                    "np.broadcast_to(b[:, :1], b.shape)",
                    "np.broadcast_to(a[0], a.shape)",
                )
                for axis in (0, 1, None)
            ]
        for code, got in zip(codes, self.results(codes), strict=True):
            np.testing.assert_array_equal(got, eval(code, {"np": np, "a": a, "b": b}), code)


if __name__ == "__main__":
    unittest.main()
