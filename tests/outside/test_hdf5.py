"""HDF5 beyond plain numbers: other types, filters, links and the conventions of other programs."""

import bz2
import ctypes
import fcntl
import struct
import subprocess
import unittest
import zlib
from pathlib import Path

import h5py
import numpy as np
import scipy.sparse
from support import BINARY, InFolder

STRING = h5py.string_dtype()
MATRIX = np.array([[0, 5.0, 0], [0, 0, 0], [7, 0, 3], [0, 1, 0]])


def compressed_by(library, function, arguments):
    """Calls the system's own compressor; `arguments` places the output buffer and its size."""
    out = ctypes.create_string_buffer(1 << 16)
    length = getattr(ctypes.CDLL(library), function)(*arguments(out, ctypes.c_size_t(len(out))))
    assert length > 0
    return out.raw[:length]


def lz4_block(plain):
    block = compressed_by("liblz4.so.1", "LZ4_compress_default", lambda out, n: (plain, out, len(plain), n))
    return struct.pack(">I", len(block)) + block


def zstd(plain):
    size = ctypes.c_size_t(len(plain))
    return compressed_by("libzstd.so.1", "ZSTD_compress", lambda out, n: (out, n, plain, size, 3))


def blosc(plain):
    item, size, automatic = map(ctypes.c_size_t, (4, len(plain), 0))
    return compressed_by(
        "libblosc.so.1",
        "blosc_compress_ctx",
        lambda out, n: (5, 1, item, size, plain, out, n, b"lz4", automatic, 1),
    )


def lz4(plain):
    return struct.pack(">QI", len(plain), 3000) + lz4_block(plain[:3000]) + lz4_block(plain[3000:])


def bitshuffled(plain, pack):
    """Blocks of 512 elements of 4 bytes; the last few elements stay as they are."""
    whole = len(plain) // 32 * 32
    blocks = [np.frombuffer(plain[:whole][at : at + 2048], np.uint8) for at in range(0, whole, 2048)]
    bits = [np.unpackbits(block.reshape(-1, 4), 1, bitorder="little").T for block in blocks]
    return b"".join(pack(np.packbits(rows, 1, bitorder="little").tobytes()) for rows in bits) + plain[whole:]


class Filters(InFolder):
    def test_third_party_filters_need_no_plugin(self):
        def framed(pack):
            return lambda plain: struct.pack(">QI", len(plain), 2048) + bitshuffled(plain, pack)

        encoders = {
            "bzip2": (307, (), bz2.compress),
            "blosc": (32001, (), blosc),
            "lz4": (32004, (), lz4),
            "zstd": (32015, (), zstd),
            "bits": (32008, (0, 4, 4, 512, 0), lambda plain: bitshuffled(plain, bytes)),
            "bits_lz4": (32008, (0, 4, 4, 512, 2), framed(lz4_block)),
            "bits_zstd": (
                32008,
                (0, 4, 4, 512, 3),
                framed(lambda b: struct.pack(">I", len(zstd(b))) + zstd(b)),
            ),
        }
        data = (np.arange(80_000, dtype="i4") // 7 * 1001)[:1203]
        wanted = {}
        with h5py.File("f.h5", "w") as file:
            # Big-endian chunks go through the library, and native ones around it.
            for order in "<>":
                for name, (number, options, encode) in encoders.items():
                    dataset = file.create_dataset(
                        order + name,
                        data.shape,
                        order + "i4",
                        chunks=data.shape,
                        compression=number,
                        compression_opts=options,
                        allow_unknown_filter=True,
                    )
                    dataset.id.write_direct_chunk((0,), encode(data.astype(order + "i4").tobytes()))
                for name, option in {
                    "lzf": {"compression": "lzf", "shuffle": True},
                    "szip": {"compression": "szip"},
                    "scaled": {"scaleoffset": 0},
                    "checked": {"compression": "lzf", "fletcher32": True},
                }.items():
                    file.create_dataset(order + name, data=data, dtype=order + "i4", chunks=(500,), **option)
            wanted = {f"load('f.h5', '{name}')": data for name in file}
        self.assert_gives(wanted)

    def test_a_bad_chunk_or_an_unknown_filter_is_named(self):
        with h5py.File("f.h5", "w") as file:
            for number in (307, 399, 32000, 32001, 32004, 32008, 32015):
                file.create_dataset(
                    str(number), (9,), "u1", chunks=(9,), compression=number, allow_unknown_filter=True
                ).id.write_direct_chunk((0,), b"\xff" * 40)
            file.create_dataset("short", (9,), "u1", chunks=(9,), compression="gzip").id.write_direct_chunk(
                (0,), zlib.compress(b"abc")
            )
            keys = list(file)
        for key in keys:
            self.assertIn(
                "filter 399" if key == "399" else "is damaged", self.refusal(f"print(load('f.h5', '{key}'))")
            )


class Types(InFolder):
    def test_fields_of_records_are_arrays(self):
        inner = [("u", "u2"), ("label", "S2")]
        table = np.zeros((3, 2), [("id", "u1"), ("x", ">f8", (2,)), ("in", inner, (2,)), ("z", "c8")])
        table["x"], table["in"]["u"] = np.arange(12).reshape(3, 2, 2), np.arange(12).reshape(3, 2, 2) * 3
        table["id"], table["z"], table["in"]["label"] = [[1, 2], [3, 4], [5, 6]], 1 + 2j, [b"a", b"bc"]
        with h5py.File("f.h5", "w") as file:
            file.create_dataset("t", data=table, chunks=(2, 1), compression="gzip")
            file.create_dataset("arrays", (3,), np.dtype(("i2", (2, 2))))[...] = table["x"]
        np.save("t.npy", np.asfortranarray(table))
        for t in ["load('f.h5', 't')", "load('t.npy')"]:
            self.assert_gives(
                {
                    f"{t}['x']": table["x"],
                    f"{t}['z']": table["z"],
                    f"{t}['in']['u']": table["in"]["u"],
                    f"{t}[::-2, 1]['x']": table[::-2, 1]["x"],
                    f"{t}[{t}['id'] > 3]['in']['u']": table[table["id"] > 3]["in"]["u"],
                    "load('f.h5', 'arrays')": table["x"].astype("i2"),
                }
            )
            self.assertEqual(
                self.run_code(f"t = {t}\nprint(t[1, 0], t['in']['label'][2, 1], t.shape, len(t))"),
                "(3, [4.0, 5.0], [(12, 'a'), (15, 'bc')], (1+2j)) ['a' 'bc'] (3, 2) 3\n",
            )
            self.assertIn("Did you mean 'id'", self.refusal(f"{t}['ID']"))
            self.assertIn("not strings or records", self.refusal(f"np.sum({t})"))

    def test_strings_enums_and_references_print(self):
        with h5py.File("f.h5", "w") as file:
            file["words"], file["one"] = np.array(["it's", "权重"], STRING), "alone"
            file.create_dataset("many", (10**12,), STRING, chunks=(100,))[10**12 - 1] = "last"
            file["colours"] = np.array([2, 0, 9], h5py.enum_dtype({"RED": 0, "BLUE": 2}, ">i2"))
            file.create_dataset("links", (2,), h5py.ref_dtype)[0] = file["words"].ref
            file.create_dataset("ragged", (2,), h5py.vlen_dtype("i4"))[1] = [1, 2]
            file[b"\xb0C"] = 5
        for arguments, text in {
            "'words'": "[\"it's\" '权重']",
            "'one'": "alone",
            "'many'": "['' '' '' ... '' '' 'last']",
            "'colours'": "[2 0 9]",
            "'colours', text=True": "[BLUE RED 9]",
            "'links'": "[</words> None]",
            "'ragged'": "[[] [1, 2]]",
            repr(list(self.listing("f.h5"))[0]): "5",
        }.items():
            self.assertEqual(self.run_code(f"print(load('f.h5', {arguments}))"), text + "\n")


class Conventions(InFolder):
    def followed(self, key):
        (step,) = self.listing("f.h5")[key]["follow_ups"]
        return step.format(x=f"load('f.h5', '{key}')", source=f"'f.h5', '{key}'")

    def test_sparse_groups_are_one_matrix(self):
        csc = scipy.sparse.csc_matrix(MATRIX)
        parts = {"data": csc.data, "indices": csc.indices, "indptr": csc.indptr}
        with h5py.File("f.h5", "w") as file:
            file.create_group("old").update(parts)
            file["old"].attrs.update(h5sparse_format=np.bytes_("csc"), h5sparse_shape=csc.shape)
            file.create_group("tenx").update(parts, shape=csc.shape, barcodes=[b"A", b"C", b"G"])
            spare = {"data": np.append(csc.data, 9), "ir": np.append(csc.indices, 0).astype("u8")}
            file.create_group("matlab").update(spare, jc=csc.indptr.astype("u8"))
            file["zeros/jc"] = np.zeros(4, "u8")
            file["matlab"].attrs.update(MATLAB_class=np.bytes_("double"), MATLAB_sparse=np.uint64(4))
            file["zeros"].attrs.update(MATLAB_class=np.bytes_("logical"), MATLAB_sparse=np.uint64(4))
        self.assertEqual(list(self.listing("f.h5")), ["/matlab", "/old", "/tenx", "/tenx/barcodes", "/zeros"])
        wanted = {"old": MATRIX, "tenx": MATRIX, "matlab": MATRIX, "zeros": np.zeros((4, 3), bool)}
        self.assert_gives({f"load('f.h5', '{key}').to_dense()": dense for key, dense in wanted.items()})

    def test_one_step_gives_what_matlab_and_netcdf_mean(self):
        with h5py.File("f.h5", "w", userblock_size=512) as file:
            file["m"], file["empty"] = MATRIX.T, np.array([0, 3], "u8")
            file["text"] = np.frombuffer("a😀xyz".encode("utf-16-le"), "u2").reshape(2, 3).T
            for name, matlab_class in {"m": "double", "empty": "single", "text": "char"}.items():
                file[name].attrs["MATLAB_class"] = np.bytes_(matlab_class)
            file["empty"].attrs["MATLAB_empty"] = np.uint8(1)
            file["packed"] = np.array([-1, -2, 4, 7], "i2")
            file["packed"].attrs.update(
                scale_factor=np.float32([0.5]), add_offset=10, _FillValue=np.int16([-1]), missing_value=7
            )
            file["packed"].attrs["_Unsigned"] = "true"
        listing = self.listing("f.h5")
        self.assertEqual((listing["/m"]["note"], listing["/m"]["matlab_size"]), ("MATLAB double 4×3", [4, 3]))
        self.assertIn("scale_factor", listing["/packed"]["note"])
        self.assertEqual(self.run_code(f"print({self.followed('/text')})"), "['a😀' 'xyz']\n")
        wanted = {"/m": MATRIX, "/empty": np.zeros((0, 3), "f4"), "/packed": [np.nan, 32777, 12, np.nan]}
        self.assert_gives({self.followed(key): array for key, array in wanted.items()})

    def test_details(self):
        with h5py.File("f.h5", "w") as file:
            d = file.create_dataset(
                "d", data=MATRIX, dtype=">f4", chunks=(2, 3), shuffle=True, compression="lzf"
            )
            file["lon"], file["soft"] = [1, 2, 3], h5py.SoftLink("/d")
            file["lon"].make_scale()
            d.dims[0].label = "time"
            d.dims[1].attach_scale(file["lon"])
            d.attrs.update(units="°C", grid=[[1, 2], [3, 4]], names=["a", "b"], on=True)
            stored = d.id.get_storage_size()
        listing = self.listing("f.h5")
        wanted = {"stored_type": "big-endian float32", "chunks": [2, 3], "filters": ["shuffle", "LZF"]}
        self.assertLessEqual(
            (wanted | {"axes": ["time", "lon"], "stored_bytes": stored}).items(), listing["/d"].items()
        )
        wanted = {"units": "°C", "grid": "[[1, 2], [3, 4]]", "names": "['a', 'b']", "on": "True"}
        self.assertLessEqual(wanted.items(), listing["/d"]["attributes"].items())
        self.assertEqual(listing["/soft"]["link"], "/d")


class Links(InFolder):
    def test_linked_files_are_read_in_any_order_and_never_locked(self):
        with h5py.File("source.h5", "w") as file:
            file["x"], file["back"] = MATRIX, h5py.ExternalLink("f.h5", "/")
        with h5py.File("f.h5", "w") as file:
            layout = h5py.VirtualLayout(MATRIX.shape, "f8")
            layout[:] = h5py.VirtualSource("source.h5", "x", MATRIX.shape)
            file.create_virtual_dataset("virtual", layout)
            file["far"], file["all"] = (
                h5py.ExternalLink("source.h5", "x"),
                h5py.ExternalLink("source.h5", "/"),
            )
        codes = ["load('source.h5', 'x')"] + [
            f"load('f.h5', '{k}')" for k in ("far", "virtual", "all/back/far")
        ]
        with open("source.h5") as source, open("f.h5") as main:
            for file in (source, main):  # as a writer holds them
                fcntl.flock(file, fcntl.LOCK_EX)
            for order in (codes, codes[::-1]):
                lines = [
                    f"x{i} = {code}\nassert (x{i} == np.array({MATRIX.tolist()})).all()"
                    for i, code in enumerate(order)
                ]
                self.assertEqual(self.run_code("\n".join(lines) + "\nprint(x0.sum())"), "16.0\n")

    def test_short_raw_data_is_not_padded_with_zeros(self):
        with h5py.File("f.h5", "w") as file:
            file.create_dataset("d", (4,), "u1", external=[("raw", 1, h5py.h5f.UNLIMITED)])
        Path("raw").write_bytes(b"\0\1\2\3\4")
        self.assert_gives({"load('f.h5', 'd')": np.uint8([1, 2, 3, 4])})
        Path("raw").write_bytes(b"\0\1\2")
        self.assertIn("'raw', which is truncated", self.refusal("load('f.h5', 'd')"))

    def test_every_member_of_a_large_group_is_listed_once(self):
        for version, count in [("earliest", 256), ("earliest", 2305), ("latest", 2304), ("latest", 2400)]:
            with h5py.File("f.h5", "w", libver=version) as file:
                file["0"] = 1
                file.update({str(i): file["0"] for i in range(1, count)})
            lines = subprocess.check_output([BINARY, "ls", "f.h5"], text=True).splitlines()
            self.assertEqual([line.split()[0] for line in lines], sorted(f"/{i}" for i in range(count)))


class Writing(InFolder):
    def test_chunks_and_attributes(self):
        code = (
            "# Made by hand\nx = np.arange(35).reshape(5, 7)\n"
            "save('f.h5', x=x, chunks=(2, 99), compression='gzip', "
            "attrs=[('units', '°C'), ('at', [1.5, 2])])\n"
        )
        self.run_code(code + "save('f.h5', y=x.T, chunks=(3, 2), append=True)")
        with h5py.File("f.h5") as file:
            x, y = file["x"], file["y"]
            self.assertEqual(
                (x.chunks, x.compression, y.chunks, y.compression), ((2, 7), "gzip", (3, 2), None)
            )
            self.assertEqual((x.attrs["units"], x.attrs["at"].tolist()), ("°C", [1.5, 2]))
            self.assert_same_bits(x[...], np.arange(35).reshape(5, 7))
            self.assert_same_bits(y[...], x[...].T)
            self.assertEqual(list(file.attrs), [])
        self.assertIn("for each axis", self.refusal("save('g.h5', np.ones(3), chunks=(1, 1))"))
        self.assertIn("only HDF5", self.refusal("save('g.npy', np.ones(3), attrs=[('a', 1)])"))


if __name__ == "__main__":
    unittest.main()
