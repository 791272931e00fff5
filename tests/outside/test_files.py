"""Files that h5py and NumPy write are read exactly, and the other way round."""

import json
import os
import subprocess
import sys
import unittest
from pathlib import Path

import h5py
import numpy as np
import scipy.sparse
from support import BINARY, DTYPES, InFolder, random_bits


class RoundTrips(InFolder):
    def test_every_dtype_keeps_every_bit(self):
        for dtype in DTYPES:
            for shape in [(), (0, 3), (5, 7, 300)]:
                with self.subTest(dtype=dtype, shape=shape):
                    data = random_bits(dtype, shape)
                    np.save("in.npy", data)
                    self.run_code(
                        "x = load('in.npy')\nsave('a.h5', x=x, 转置=x.T, overwrite=True)\n"
                        "save('z.h5', x=x, compression='gzip', overwrite=True)\n"
                        "save('out.npy', load('z.h5', 'x').T, overwrite=True)"
                    )
                    with h5py.File("a.h5") as plain, h5py.File("z.h5") as packed:
                        self.assert_same_bits(plain["x"][...], data)
                        self.assert_same_bits(plain["转置"][...], data.T)
                        self.assert_same_bits(packed["x"][...], data)
                    self.assert_same_bits(np.load("out.npy"), data.T)

    def test_bfloat16_comes_back_as_itself(self):
        printed = self.run_code(
            "save('b.h5', b=Tensor([1.5, -3e38], mstype.bfloat16))\nprint(load('b.h5', 'b').dtype)"
        )
        self.assertEqual(printed, "bfloat16\n")
        with h5py.File("b.h5") as file:
            np.testing.assert_allclose(file["b"][...], [1.5, -3e38], rtol=2**-8)

    def test_any_storage_reads_the_same(self):
        data = random_bits("i4", (50, 700, 9))
        options = [
            {},
            {"chunks": (7, 5, 4)},
            {"chunks": (16, 512, 9), "compression": "gzip", "shuffle": True},
        ]
        options.append({"chunks": (16, 512, 9), "compression": "gzip", "fletcher32": True})
        for order in "<>":
            np.save("f.npy", np.asfortranarray(data.astype(order + "i4")))
            for option in options:
                with h5py.File("f.h5", "w", userblock_size=512) as file:
                    file.create_dataset("g/d", data=data.astype(order + "i4"), **option)
                for source in ["load('f.h5', 'g/d')", "load('f.npy')"]:
                    self.run_code(f"save('out.npy', {source}.reshape(-1, 35).T[::-2, 3:], overwrite=True)")
                    self.assert_same_bits(np.load("out.npy"), data.reshape(-1, 35).T[::-2, 3:])

    def test_sparse_has_anndatas_layout(self):
        dense = [[0, 5, 0], [0, 0, 0], [7, 0, 3]]
        self.run_code(
            f"m = Tensor({dense})\n"
            "save('s.h5', a=m.to_csr(), b=m.to_coo(), c=m.to_csc(), d=m[None].to_sparse_tensor())"
        )
        with h5py.File("s.h5") as file:
            for name, kind in [("a", "csr_matrix"), ("c", "csc_matrix")]:
                group = file[name]
                self.assertEqual(
                    (group.attrs["encoding-type"], group.attrs["encoding-version"]), (kind, "0.1.0")
                )
                arrays = tuple(group[key][...] for key in ("data", "indices", "indptr"))
                self.assertEqual(
                    getattr(scipy.sparse, kind)(arrays, tuple(group.attrs["shape"])).toarray().tolist(), dense
                )
        self.assertEqual(self.run_code("print(load('s.h5', 'd').to_dense().tolist())"), f"{[dense]}\n")
        self.assertIn("COOTensor", self.run_code("print(load('s.h5', 'b'))"))


class HugeFiles(InFolder):
    def test_a_terabyte_answers_in_little_memory(self):
        with h5py.File("huge.h5", "w") as file:
            file.create_dataset("x", (500_000, 500_000), "f4", chunks=(256, 256))[:2, :16] = (
                np.arange(32).reshape(2, 16) / 64
            )
        for code, wanted in [
            ("y = np.tanh(x * 2)[:2, :2]", np.tanh([0, 2 / 64, 32 / 64, 34 / 64])),
            ("y = x.reshape(-1, 8).T[:2, :2]", [0, 8 / 64, 1 / 64, 9 / 64]),
            ("x[0, 0] = 1\ny = x[:2, :2]", [1, 1 / 64, 16 / 64, 17 / 64]),
        ]:
            command = [BINARY, "run", "--json", "-c", "x = load('huge.h5', 'x')\n" + code]
            with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
                records = process.stdout.readlines()
                peak_kilobytes = os.wait4(process.pid, 0)[2].ru_maxrss
            np.testing.assert_allclose(json.loads(records[-1])["values"], wanted, rtol=1e-6)
            self.assertLess(peak_kilobytes, 200_000)


class BadFiles(InFolder):
    def test_says_missing_truncated_or_foreign(self):
        self.run_code("x = np.ones(5000)\nsave('a.h5', x=x)\nsave('a.npy', x)")
        for name in ["a.h5", "a.npy"]:
            for length in [9, 40, 20_000]:
                Path("cut").write_bytes(Path(name).read_bytes()[:length])
                self.assertIn("is truncated", self.call("ls", "cut", status=1))
        Path("note.h5").write_bytes(b"%PDF-1.4\n\x00\xff")
        self.assertIn("none of the formats", self.refusal("load('note.h5', 'x')"))
        self.assertIn("does not exist", self.refusal("load('absent.h5', 'x')"))
        self.assertIn("Did you mean 'x'", self.refusal("load('a.h5', 'X')"))

    def test_missing_data_is_never_shown_as_zeros(self):
        os.mkdir("inner")
        Path("secret").write_bytes(b"1234")
        with h5py.File("inner/f.h5", "w") as file:
            layout = h5py.VirtualLayout((4,), "f4")
            layout[:] = h5py.VirtualSource("absent.h5", "x", (4,))
            file.create_virtual_dataset("virtual", layout)
            file.create_dataset("outside", (4,), "u1", external=[("../secret", 0, 4)])
            file.create_dataset(
                "damaged", (70_000,), "u1", chunks=(70_000,), compression="gzip"
            ).id.write_direct_chunk((0,), b"junk")
        for key, cause in [
            ("virtual", "absent.h5"),
            ("outside", "outside the file's own folder"),
            ("damaged", "chunk is damaged"),
        ]:
            self.assertIn(cause, self.refusal(f"print(load('inner/f.h5', '{key}'))"))

    def test_a_save_never_loses_the_old_file(self):
        self.run_code("save('a.h5', x=np.ones(2))")
        before = Path("a.h5").read_bytes()
        self.assertIn("already exists", self.refusal("save('a.h5', y=1)"))
        self.assertIn("already holds 'x'", self.refusal("save('a.h5', x=1, append=True)"))
        self.assertIn("negative power", self.refusal("save('a.h5', y=2 ** np.array([-1]), overwrite=True)"))
        self.assertEqual((os.listdir(), Path("a.h5").read_bytes()), (["a.h5"], before))
        printed = self.run_code(
            "save('a.h5', y=load('a.h5', 'x') * 2, append=True)\nprint(load('a.h5', 'x'), load('a.h5', 'y'))"
        )
        self.assertEqual(printed, "[1. 1.] [2. 2.]\n")


class CommandLine(InFolder):
    def test_paths_are_relative_to_the_workbook(self):
        os.mkdir("book")
        np.save("book/x.npy", np.array([2**64 - 1], np.uint64))
        Path("book/w.tensors").write_text(
            "# tensorscope 1\nx = load('x.npy')\nprint(x)\nz = Tensor([np.nan + 1j])\n"
        )
        records = [json.loads(line) for line in self.call("run", "--json", "book/w.tensors").splitlines()]
        self.assertEqual([record["values"] for record in records], [[2**64 - 1], [["nan", 1]]])

    def test_ls_lists_everything_once(self):
        with h5py.File("f.h5", "w") as file:
            file["g/d"], file["text"], file["gone"] = (
                np.ones((2, 3), "f2"),
                "words",
                h5py.SoftLink("/nowhere"),
            )
            file["g/loop"], file["null"] = file["g"], h5py.Empty("f4")
        listed = {
            record["path"]: (record["kind"], record["shape"])
            for record in map(json.loads, self.call("ls", "--json", "f.h5").splitlines())
        }
        wanted = {
            "/g": ("group", None),
            "/g/d": ("dense", [2, 3]),
            "/g/loop": ("group", None),
            "/gone": ("other", None),
        }
        self.assertEqual(listed, wanted | {"/null": ("other", None), "/text": ("other", [])})

    def test_an_exported_script_reads_and_writes_the_same(self):
        self.run_code("save('in.h5', x=np.arange(6).reshape(2, 3), s=np.eye(3).to_csr())")
        code = (
            "x = Tensor(load('in.h5', 'x'), mstype.float32)\n"
            "w = ops.randn(3, 3)\n"
            "y = ops.softmax(x @ w) @ load('in.h5', 's')\n"
        )
        self.run_code(code + "save('ours.npy', y)")
        self.call(
            "export",
            "--to",
            "numpy",
            "--freeze-random",
            "-o",
            "script.py",
            "-c",
            code + "save('theirs.npy', y)",
        )
        subprocess.run([sys.executable, os.path.abspath("script.py")], check=True, cwd="/")
        np.testing.assert_allclose(np.load("theirs.npy"), np.load("ours.npy"), rtol=1e-5)

    def test_an_exported_script_reads_awkward_files_alike(self):
        Path("t.csv").write_text("Title\nx,y\n1.5,2\n,\n\n# remark\n3.5,4\n")
        for code, wanted in {
            "load('t.csv')": [[1.5, 2], [3.5, 4]],
            "load('t.' + 'csv', 'y')": [2, 4],
        }.items():
            self.assert_same_bits(self.exported_value("y = " + code), np.array(wanted))
        with h5py.File("root.h5", "w") as file:
            file.update(data=[5.0], indices=[1], indptr=[0, 1])
            file.attrs.update({"encoding-type": "csr_matrix", "shape": [1, 2]})
        self.run_code("save('coo.h5', m=Tensor([[0, 5.0]]).to_coo())")
        for source in ("'root.h5'", "'coo.h5', 'm'"):
            self.assertEqual(self.exported_value(f"y = load({source})").toarray().tolist(), [[0, 5]])

    def test_usage_and_information(self):
        for arguments in [
            ["run"],
            ["run", "--nope"],
            ["ls"],
            ["--nope"],
            ["run", "-c", "1", "--device", "tpu"],
        ]:
            self.assertIn("--help", self.call(*arguments, status=2))
        self.assertIn("tensorscope run", self.call("--help"))
        self.assertRegex(self.call("--version"), r"^tensorscope \d.*\nHDF5 \d+\.\d+.*, Qt 6\.")
        self.assertRegex(self.call("devices"), r"(?s)^cpu.*\nopencl")
        self.assertRegex(
            self.run_code("x = np.ones(9)\ntimeit(x + 1)"), r"^best [\d.]+ ms, median [\d.]+ ms\n$"
        )


if __name__ == "__main__":
    unittest.main()
