"""Datasets whose values lie in other files, are still being written, or are packed."""

import os
import resource
import subprocess
import threading
import unittest
from pathlib import Path

import h5py
import numpy as np
from support import BINARY, InFolder

NAN = np.nan
SWMR = ("v110", "v110")


def write_source(name, values):
    with h5py.File(name, "w") as file:
        file["d"] = np.int32(values)


def write_virtual(name, sources):
    layout = h5py.VirtualLayout((len(sources), 2), "i4")
    for row, source in enumerate(sources):
        layout[row] = h5py.VirtualSource(source, "d", (2,))
    with h5py.File(name, "w") as file:
        file.create_virtual_dataset("v", layout)


class Virtual(InFolder):
    def test_a_source_is_read_or_named_but_never_filled_in(self):
        os.mkdir("run")
        write_source("run/a.h5", [1, 2])
        write_virtual("run/near.h5", ["a.h5"])
        write_virtual("run/far.h5", ["nowhere/a.h5"])
        os.symlink("run/near.h5", "latest.h5")
        self.assert_gives({"load('latest.h5', 'v')": np.int32([[1, 2]])})
        self.assertIn("nowhere/a.h5", self.refusal("print(load('run/far.h5', 'v'))"))

    def test_more_sources_than_descriptors(self):
        for number in range(300):
            write_source(f"{number}.h5", [number, 1])
        write_virtual("v.h5", [f"{number}.h5" for number in range(300)])
        printed = subprocess.check_output(
            [BINARY, "run", "-c", "print(load('v.h5', 'v').sum(0))"],
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (128, 128)),
        )
        self.assertEqual(printed.split(), [b"[44850", b"300]"])


class Live(InFolder):
    def test_written_rows_read_steadily_by_every_route(self):
        write_virtual("v.h5", ["job.h5"])
        with h5py.File("link.h5", "w") as file:
            file["rows"] = h5py.ExternalLink("job.h5", "rows")
        with h5py.File("job.h5", "w", libver=SWMR) as job:
            job["d"] = np.int32([1, 2])
            rows = job.create_dataset("rows", data=np.ones((40, 3)), maxshape=(None, 3), chunks=(4, 3))
            job.swmr_mode, done = True, threading.Event()

            def append():
                while not done.wait(0.005):
                    rows.resize(len(rows) + 1, 0)
                    rows[-1] = 1
                    rows.flush()

            writer = threading.Thread(target=append)
            writer.start()
            try:
                for _ in range(5):
                    wanted = {f"load('{name}.h5', 'rows')[:40]": np.ones((40, 3)) for name in ("job", "link")}
                    self.assert_gives(wanted | {"load('v.h5', 'v')": np.int32([[1, 2]])})
                    self.assertIn("max=1.0", self.call("ls", "--stats", "link.h5"))
            finally:
                done.set()
                writer.join()


class NetCdf(InFolder):
    """The rules are those of netCDF4-python's set_auto_maskandscale, with NaN for a masked value."""

    def write(self, **variables):
        with h5py.File("f.nc", "w") as file:
            for name, (values, attributes) in variables.items():
                file[name] = values
                file[name].attrs.update(attributes)

    def test_decoded_by_default_and_stored_on_request(self):
        stored = np.int16([-32767, -2, 4, 900])
        self.write(
            scaled=(stored, {"scale_factor": np.float32(0.5), "add_offset": np.float32(1)}),
            filled=(stored, {"_FillValue": np.int16(4), "missing_value": np.int16([-2])}),
            ranged=(stored, {"valid_range": np.int16([0, 10])}),
            unsigned=(np.int8([-56, 3]), {"_Unsigned": "true"}),
            plain=(stored, {}),
            gap=(np.float32([9.969209968386869e36, 280]), {}),
        )
        wanted = {
            "scaled": np.float32([NAN, 0, 3, 451]),
            "filled": np.float32([-32767, NAN, NAN, 900]),
            "ranged": np.float32([NAN, NAN, 4, NAN]),
            "unsigned": np.uint8([200, 3]),
            "plain": stored,
            "gap": np.float32([NAN, 280]),
        }
        self.assert_gives({f"load('f.nc', '{name}')": values for name, values in wanted.items()})
        self.assert_gives({"load('f.nc', 'scaled', raw=True)": stored})
        self.assertIn("nan=1 inf=0 zeros=0 min=280.0", self.call("ls", "--stats", "f.nc::gap"))
        for name, values in wanted.items():
            self.assert_same_bits(self.exported_value(f"y = load('f.nc', '{name}')"), values)

    def test_no_integer_is_rounded(self):
        self.write(n=(np.int64([2**53 + 1, -1]), {"_FillValue": -1}))
        self.assertIn("raw=True", self.refusal("print(load('f.nc', 'n'))"))

    def test_a_workbook_of_format_1_is_not_scaled_twice(self):
        self.write(v=(np.int16([4]), {"scale_factor": 0.5}))
        Path("old.tensors").write_text("# tensorscope 1\nprint(load('f.nc', 'v') * 0.5)\n")
        self.assertEqual(self.call("run", "old.tensors"), "[2.]\n")


class Versions(InFolder):
    def test_readable_chunks_beside_those_of_a_missing_filter(self):
        with h5py.File("f.h5", "w") as file:
            d = file.create_dataset("d", (4,), "u1", chunks=(2,), compression=399, allow_unknown_filter=True)
            d.id.write_direct_chunk((0,), b"\5\6", filter_mask=1)
            d.id.write_direct_chunk((2,), b"packed")
        self.assert_gives({"load('f.h5', 'd')[:2]": np.uint8([5, 6])})
        self.assertIn("filter 399", self.refusal("print(load('f.h5', 'd')[2:])"))

    @unittest.skipIf(h5py.version.hdf5_version_tuple < (2,), "only HDF5 2 writes these")
    def test_the_newest_format(self):
        values = np.complex64([1 + 2j, 3])
        with h5py.File("f.h5", "w", libver="latest") as file:
            file.create_dataset("packed", data=np.arange(4), compression="gzip")
            file["flags"] = [True, False]
            native = h5py.h5t.COMPLEX_IEEE_F32LE
            z = h5py.h5d.create(file.id, b"z", native, h5py.h5s.create_simple((2,)))
            z.write(h5py.h5s.ALL, h5py.h5s.ALL, values, native)
        if "HDF5 1." in self.call("--version"):
            self.assertIn("Convert the file", self.refusal("load('f.h5', 'packed')"))
            return
        wanted = {"packed": np.arange(4), "flags": [True, False], "z": values}
        self.assert_gives({f"load('f.h5', '{name}')": array for name, array in wanted.items()})


if __name__ == "__main__":
    unittest.main()
