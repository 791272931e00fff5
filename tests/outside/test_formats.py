"""The binary formats other than HDF5, against their own libraries or their specifications."""

import json
import os
import pickle
import struct
import subprocess
import sys
import unittest
import zipfile
import zlib
from pathlib import Path

import h5py
import numpy as np
import PIL.Image
import scipy.io
import scipy.sparse
from support import BINARY, DTYPES, InFolder, random_bits

MATRIX = np.array([[1, 5.5, 0, 0], [0, 0, 0, 2], [7, 0, 3, 0], [0, 4, 0, 0], [0, 0, 0, 0], [0, 0, 6, 0]])


def write_safetensors(path, tensors):
    header, data = {"__metadata__": {"format": "pt"}}, b""
    for name, (dtype, shape, raw) in tensors.items():
        header[name] = {"dtype": dtype, "shape": shape, "data_offsets": [len(data), len(data := data + raw)]}
    text = json.dumps(header).encode()
    Path(path).write_bytes(struct.pack("<Q", len(text)) + text + data)


def varint(number):
    return bytes([number]) if number < 128 else bytes([number % 128 + 128]) + varint(number // 128)


def checkpoint_entry(name, dimensions, dtype, raw):
    def field(number, content):
        return bytes([number * 8 + 2]) + varint(len(content)) + content

    tensor = b"".join(b"\x08" + varint(n) for n in dimensions) + field(2, dtype.encode()) + field(3, raw)
    return field(1, field(1, name.encode()) + field(2, tensor))


class NumPyFiles(InFolder):
    def test_npz_both_ways(self):
        arrays = {f"a{i}": random_bits(dtype, (3, 20_000)) for i, dtype in enumerate(DTYPES)}
        arrays |= {"权重": np.float32(2), "empty": np.zeros((0, 2)), "f": np.asfortranarray(MATRIX)}
        for save, option in [(np.savez, ""), (np.savez_compressed, ", compression='gzip'")]:
            save("in.npz", **arrays)
            named = ", ".join(f"{name}=load('in.npz', '{name}')" for name in arrays)
            self.run_code(f"save('out.npz', {named}, overwrite=True{option})")
            with np.load("out.npz") as written:
                self.assertEqual(list(written), list(arrays))
                self.assertEqual(written.zip.infolist()[0].compress_type, 8 if option else 0)
                for name, array in arrays.items():
                    self.assert_same_bits(written[name], array)
        self.assertIn("It holds: a0, a1", self.refusal("load('in.npz')"))
        self.assertIn("negative power", self.refusal("save('bad.npz', y=2 ** np.array([-1]))"))
        self.assertEqual(sorted(os.listdir()), ["in.npz", "out.npz"])

    def test_scipys_sparse_layouts(self):
        for layout in ["csr", "csc", "coo", "dia", "bsr"]:
            matrix = scipy.sparse.coo_matrix(MATRIX)
            scipy.sparse.save_npz(
                "in.npz", matrix.tobsr((3, 2)) if layout == "bsr" else matrix.asformat(layout)
            )
            self.run_code("save('out.npz', load('in.npz'), overwrite=True)")
            written = scipy.sparse.load_npz("out.npz")
            self.assertEqual(written.format, layout if layout.startswith("c") else "coo")
            self.assert_same_bits(written.toarray(), MATRIX)
        np.savez("bad.npz", format=b"csr", shape=[1, 2], data=[1], indices=[2], indptr=[0, 1])
        self.assertIn("indices[0] is 2", self.refusal("load('bad.npz')"))

    def test_other_elements(self):
        wide, dates = np.longdouble([1.5, -2]), np.array(["1970-01-03"], "M8[D]")
        np.savez("f.npz", wide=wide, dates=dates, words=np.array(["é😀", ""], ">U3"), objects=np.array([{}]))
        self.assert_gives({"load('f.npz', 'wide')": [1.5, -2], "load('f.npz', 'dates')": [2]})
        self.assertEqual(self.run_code("print(load('f.npz', 'words'))"), "['é😀' '']\n")
        self.assertIn("pickled", self.refusal("load('f.npz', 'objects')"))

    def test_long_doubles_are_decoded_by_their_format(self):
        """80 bits in 16 bytes: a significand with its leading bit, then the sign and the exponent."""
        parts = [(3 << 62, 0x3FFF), (1 << 63, 0xC000), (1 << 63, 0x7FFF), (2**63 + 2**10 + 1, 0x3FFF)]
        with open("f.npy", "wb") as file:
            np.lib.format.write_array_header_1_0(
                file, {"descr": "<f16", "fortran_order": False, "shape": (4,)}
            )
            file.writelines(struct.pack("<QH6x", *part) for part in parts)
        self.assert_gives({"load('f.npy')": [1.5, -2, np.inf, 1 + 2**-52]})

    def test_latin_1_names_and_a_sparse_vector(self):
        np.save("f.npy", np.array([(1.5,)], [("größe", "f8")]))
        np.savez("v.npz", format=b"csr", shape=[4], data=[7.0], indices=[2], indptr=[0, 1])
        self.assert_gives({"load('f.npy')['größe']": [1.5], "load('v.npz').to_dense()": [0, 0, 7.0, 0]})

    def test_a_plain_member_is_checked_once_it_is_all_read(self):
        np.savez("f.npz", x=np.ones(900_000))
        whole = bytearray(Path("f.npz").read_bytes())
        whole[5_000_000] ^= 1
        Path("f.npz").write_bytes(whole)
        self.assertIn("is damaged", self.refusal("print(load('f.npz', 'x').sum())"))

    def test_damage_is_found(self):
        np.savez_compressed("f.npz", x=random_bits("u1", (100_000,)))
        whole = bytearray(Path("f.npz").read_bytes())
        Path("cut.npz").write_bytes(whole[:5000])
        whole[50_000] ^= 1
        Path("f.npz").write_bytes(whole)
        self.assertIn("is damaged", self.refusal("print(load('f.npz', 'x'))"))
        self.assertIn("truncated", self.refusal("load('cut.npz', 'x')"))
        with zipfile.ZipFile("huge.npz", "w") as archive, archive.open("x.npy", "w") as member:
            np.lib.format.write_array_header_1_0(
                member, {"descr": "<f8", "fortran_order": False, "shape": (10**13,)}
            )
        self.assertIn("is truncated", self.refusal("load('huge.npz', 'x')"))


class Checkpoints(InFolder):
    def test_safetensors_reads_narrow_floats(self):
        write_safetensors(
            "f",
            {
                "e4m3": ("F8_E4M3", [5], bytes([0x7E, 0x7F, 0x01, 0xB8, 0x78])),
                "e5m2": ("F8_E5M2", [3], bytes([0x7B, 0xFC, 0x01])),
                "e4m3fnuz": ("F8_E4M3FNUZ", [3], bytes([0x7F, 0x80, 0xC0])),
                "e5m2fnuz": ("F8_E5M2FNUZ", [3], bytes([0x7F, 0x80, 0x01])),
                "e8m0": ("F8_E8M0", [3], bytes([0x00, 0x80, 0xFF])),
                "b.16": ("BF16", [], b"\xc0\x3f"),
                "odd": ("F4", [2], b"\0"),
            },
        )
        self.assert_gives(
            {
                "load('f', 'e4m3')": np.float16([448, np.nan, 2**-9, -1, 256]),
                "load('f', 'e5m2')": np.float16([57344, -np.inf, 2**-16]),
                "load('f', 'e4m3fnuz')": np.float16([240, np.nan, -1]),
                "load('f', 'e5m2fnuz')": np.float16([57344, np.nan, 2**-17]),
                "load('f', 'e8m0')": np.float32([2**-127, 2, np.nan]),
                "load('f', 'b.16').astype(np.float32)": np.float32(1.5),
            }
        )
        self.assertEqual(self.listing("f")["/"]["attributes"], {"format": "pt"})
        self.assertIn("F4", self.refusal("load('f', 'odd')"))
        write_safetensors("f", {"x": ("F32", [10**12], b"1234")})
        self.assertIn("do not fit its shape", self.refusal("load('f', 'x')"))

    def test_a_header_whose_length_looks_like_a_pickle(self):
        header = json.dumps({"x": {"dtype": "U8", "shape": [1], "data_offsets": [0, 1]}}).ljust(0x280)
        Path("f").write_bytes(struct.pack("<Q", 0x280) + header.encode() + b"\7")
        self.assert_gives({"load('f', 'x')": np.uint8([7])})

    def test_safetensors_is_written_aligned_and_without_gaps(self):
        self.run_code(f"save('f.safetensors', flags=np.arange(3) > 0, m=np.array({MATRIX.tolist()}).T)")
        whole = Path("f.safetensors").read_bytes()
        start = 8 + struct.unpack("<Q", whole[:8])[0]
        wanted = {
            "m": {"dtype": "F64", "shape": [4, 6], "data_offsets": [0, 192]},
            "flags": {"dtype": "BOOL", "shape": [3], "data_offsets": [192, 195]},
        }
        self.assertEqual((json.loads(whole[8:start]), start % 8), (wanted, 0))
        self.assertEqual(whole[start:], MATRIX.T.tobytes() + b"\0\1\1")
        Path("cut").write_bytes(whole[:-1])
        self.assertIn("is truncated", self.call("ls", "cut", status=1))

    def test_mindspore(self):
        raw = MATRIX.astype("f4").tobytes()
        whole = (
            checkpoint_entry("w", [6, 4], "Float32", raw[:40])
            + checkpoint_entry("w", [6, 4], "Float32", raw[40:])
            + checkpoint_entry("old", [0], "Int32", struct.pack("<i", 7))
            + checkpoint_entry("new", [], "Bool", b"\1")
            + checkpoint_entry("note", [0], "str", "权重".encode("utf-32-le"))
        )
        Path("f").write_bytes(whole + b"crc_num" + zlib.crc32(whole).to_bytes(10, "big"))
        self.assert_gives(
            {"load('f', 'w')": MATRIX.astype("f4"), "load('f', 'old')": np.int32(7), "load('f', 'new')": True}
        )
        self.assertEqual(self.run_code("print(load('f', 'note'))"), "权重\n")
        Path("f").write_bytes(whole + b"crc_num" + (zlib.crc32(whole) ^ 1).to_bytes(10, "big"))
        done = subprocess.run([BINARY, "ls", "--stats", "f"], capture_output=True, text=True)
        self.assertEqual((done.returncode, "is damaged" in done.stdout), (1, True))
        Path("f").write_bytes(whole[:100])
        self.assertIn("is truncated", self.call("ls", "f", status=1))

    def test_a_pickle_is_not_run(self):
        class Trap:
            def __reduce__(self):
                return os.mkdir, ("ran",)

        Path("old.pt").write_bytes(pickle.dumps(Trap(), 2))
        with zipfile.ZipFile("new.pt", "w") as archive:
            archive.write("old.pt", "model/data.pkl")
        for name in ["old.pt", "new.pt"]:
            self.assertIn("weights_only=True", self.refusal(f"load('{name}')"))
        self.assertFalse(os.path.exists("ran"))


class Pictures(InFolder):
    def test_samples_are_as_stored(self):
        pixels = random_bits("u1", (9, 13, 4))
        picture = PIL.Image.fromarray(pixels)
        wanted = {}
        for name, mode in [
            ("a.png", "RGBA"),
            ("b.png", "L"),
            ("c.png", "LA"),
            ("d.jpg", "RGB"),
            ("e.jpg", "L"),
            ("f.jpg", "CMYK"),
        ]:
            picture.convert(mode).save(name)
            with PIL.Image.open(name) as saved:
                wanted[f"load('{name}')"] = np.atleast_3d(saved)
        palette, deep, bits = (
            picture.convert("RGB").quantize(9),
            random_bits("u2", (3, 5)),
            pixels[..., 0] > 99,
        )
        palette.save("palette.png")
        PIL.Image.fromarray(deep).save("deep.png")
        PIL.Image.fromarray(bits).save("bits.png")
        wanted["load('palette.png')"] = palette.convert("RGB")
        wanted |= {"load('deep.png')": deep[..., None], "load('bits.png')": bits[..., None] * np.uint8(255)}
        whole = Path("d.jpg").read_bytes()
        Path("padded.jpg").write_bytes(whole[:-2] + bytes(40) + whole[-2:])
        self.assert_gives(wanted | {"load('padded.jpg')": wanted["load('d.jpg')"]})
        for name in ["a.png", "d.jpg"]:
            Path("cut").write_bytes(Path(name).read_bytes()[:-40])
            self.assertIn("truncated or damaged", self.refusal("print(load('cut'))"))


class Export(InFolder):
    def test_a_script_reads_and_writes_every_format(self):
        sparse = scipy.sparse.csc_matrix(MATRIX)
        np.savez("in.npz", m=MATRIX.astype(">f8"))
        scipy.sparse.save_npz("sparse.npz", sparse)
        scipy.io.mmwrite("in.mtx", sparse)
        np.savetxt("in.csv", MATRIX, delimiter=";", header="a;b;c;d", comments="")
        write_safetensors("in.safetensors", {"m": ("F64", [6, 4], MATRIX.tobytes())})
        PIL.Image.fromarray(MATRIX.astype("u1")).save("in.png")
        with h5py.File("in.h5", "w") as file:
            file["z"] = np.rec.fromarrays([MATRIX, -MATRIX], names="real,imag")
            file["t"], file["words"] = np.rec.fromarrays([MATRIX, MATRIX], names="p,q"), "text"
            file.create_group("s").update(data=sparse.data, ir=sparse.indices, jc=sparse.indptr)
            file["s"].attrs.update(MATLAB_class=np.bytes_("double"), MATLAB_sparse=6)
        code = (
            "x = load('in.npz', 'm') + load('in.csv') + load('in.csv', 'b')[:, None]\n"
            "x = x + load('in.png')[..., 0]\n"
            "x = x + load('in.safetensors', 'm') + load('in.h5', 'z').imag + load('in.h5', 't')['q']\n"
            "s = load('in.mtx')\n"
            "x = x + s.to_dense() + load('sparse.npz').to_dense() + load('in.h5', 's').to_dense()\n"
        )
        saves = {"csv.gz": "x", "tsv": "a=x[0], b=x[1] > 9", "mtx": "s", "npz": "s", "safetensors": "data=x"}
        saves["h5"] = "x, chunks=(2, 9), attrs=[('a', 1)]"
        ours, theirs = (
            "".join(f"save('{who}.{e}', {a})\n" for e, a in saves.items()) for who in ("ours", "theirs")
        )
        self.run_code(code + ours)
        self.call("export", "--to", "numpy", "-o", "script.py", "-c", code + theirs)
        subprocess.run([sys.executable, "script.py"], check=True)
        for extension in saves:
            key = ", 'data'" if extension in ("h5", "safetensors") else ""
            shown = [self.run_code(f"print(load('{who}.{extension}'{key}))") for who in ("ours", "theirs")]
            self.assertEqual(*shown)
        Path("gaps.csv").write_text("1,,3\n4,5,6\n")
        for refused, cause in [
            ("load('gaps.csv')", "save the values to .h5"),
            ("load('in.h5', 'words')", "string"),
        ]:
            self.assertIn(cause, self.call("export", "--to", "numpy", "-c", refused, status=1))


if __name__ == "__main__":
    unittest.main()
