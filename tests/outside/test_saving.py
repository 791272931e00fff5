"""A save loses nothing and gives nothing away."""

import os
import signal
import subprocess
import time
import unittest
from pathlib import Path

import h5py
import numpy as np
from support import BINARY, InFolder


class Leaks(InFolder):
    CODE = "# a private note\npay = np.array([81234, 99998])\nother = 'secret'\nmean = pay.mean()  # why\n"

    def test_no_step_is_stored_unasked(self):
        self.run_code(self.CODE + "save('f.h5', mean=mean)")
        self.assertNotRegex(Path("f.h5").read_bytes(), b"private|81234|secret|tensorscope")

    def test_on_request_only_the_needed_steps_are(self):
        last = "save('f.h5', mean=mean, workbook=True)"
        self.run_code(self.CODE + last)
        with h5py.File("f.h5") as file:
            wanted = ["# tensorscope 2", "pay = np.array([81234, 99998])", "mean = pay.mean()", last]
            self.assertEqual(file.attrs["tensorscope_workbook"].splitlines(), wanted)


class OtherWriters(InFolder):
    def test_a_file_that_a_job_holds_is_left_alone(self):
        with h5py.File("job.h5", "w") as job:
            job["first"] = [1]
            job.flush()
            for option in ("append", "overwrite"):
                self.assertIn("open for writing", self.refusal(f"save('job.h5', x=1, {option}=True)"))
            job["second"] = [2]
        self.assertEqual(list(self.listing("job.h5")), ["/first", "/second"])

    def test_appends_at_the_same_time_all_arrive(self):
        self.run_code("save('f.h5', base=1)")
        codes = [f"save('f.h5', {name}=np.random.rand(1000, 1000), append=True)" for name in "abc"]
        savers = [subprocess.Popen([BINARY, "run", "-c", code]) for code in codes]
        self.assertEqual([saver.wait(100) for saver in savers], [0, 0, 0])
        self.assertEqual(list(self.listing("f.h5")), ["/a", "/b", "/base", "/c"])


class Targets(InFolder):
    def test_an_anndata_file_stays_one(self):
        """By anndata's "On-disk format": only its own keys at the top, and an encoding on each element."""
        self.run_code("save('f.h5ad', X=np.eye(3).to_csr())\nsave('f.h5ad', y=np.ones(2), append=True)")
        with h5py.File("f.h5ad") as file:
            self.assertEqual(list(file), ["X", "obs", "uns", "var"])
            kinds = [file[key].attrs["encoding-type"] for key in ("/", "X", "obs", "uns", "uns/y")]
            self.assertEqual(kinds, ["anndata", "csr_matrix", "dataframe", "dict", "array"])
            self.assertEqual(file["obs/_index"].shape, (3,))
        self.assert_gives({"load('f.h5ad', 'y')": np.ones(2)})

    def test_a_file_keeps_what_the_system_knows_of_it(self):
        self.run_code("save('f.h5', x=1)")
        os.chmod("f.h5", 0o640)
        if os.geteuid() == 0:
            os.chown("f.h5", 1234, 4321)
        os.setxattr("f.h5", "user.origin", b"bench")
        os.symlink("later.npy", "link.npy")
        before = os.stat("f.h5")
        self.run_code("save('f.h5', y=2, overwrite=True)\nsave('link.npy', np.ones(2))")
        after = os.stat("f.h5")
        self.assertEqual(
            (after.st_mode, after.st_uid, after.st_gid), (before.st_mode, before.st_uid, before.st_gid)
        )
        self.assertEqual(os.getxattr("f.h5", "user.origin"), b"bench")
        self.assertEqual((os.readlink("link.npy"), np.load("later.npy").tolist()), ("later.npy", [1, 1]))

    def test_an_interrupted_save_leaves_nothing(self):
        code = "save('f.npz', np.random.rand(40000, 5000), compression='gzip')"
        with subprocess.Popen([BINARY, "run", "-c", code]) as saver:
            while saver.poll() is None and not os.listdir():
                time.sleep(0.01)
            saver.terminate()
        self.assertEqual((saver.returncode, os.listdir()), (-signal.SIGTERM, []))

    def test_a_load_sees_a_save_on_its_own_line(self):
        self.run_code("save('f.npy', np.zeros(2))")
        self.assertEqual(
            self.run_code("save('f.npy', np.ones(2), overwrite=True); print(load('f.npy'))"), "[1. 1.]\n"
        )

    def test_a_script_replaces_only_a_script(self):
        self.run_code("save('f.h5', x=1)")
        export = ["export", "--to", "numpy", "-c", "x = np.ones(2)", "-o"]
        self.assertIn("is not a script", self.call(*export, "f.h5", status=1))
        self.assertTrue(h5py.is_hdf5("f.h5"))
        for name in ("s.py", "s.py", "s", "s"):
            self.call(*export, name)

    def test_a_full_output_is_an_error(self):
        for arguments in (["run", "-c", "print(1)"], ["ops"], ["devices"], ["--version"]):
            with open("/dev/full", "w") as full:
                done = subprocess.run([BINARY, *arguments], stdout=full, stderr=subprocess.PIPE, text=True)
            self.assertEqual(done.returncode, 1, arguments)
            self.assertIn("No space left", done.stderr)


if __name__ == "__main__":
    unittest.main()
