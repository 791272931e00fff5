"""Figures from the command line, with no display."""

import os
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

import PIL.Image

WORKBOOK = """
#: axes <b>行</b>, a&b
x = np.arange(12).reshape(3, 4)
t = x.T
c = x @ t
s = Tensor(x % 3).to_csr()
z = x + t
"""


class Render(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())) / "图"
        self.folder.mkdir()

    def render(self, file, *options, status=0):
        command = [os.environ["TENSORSCOPE"], "render", "-c", WORKBOOK, "-o", self.folder / file, *options]
        done = subprocess.run(command, env={"LANG": "C.UTF-8"}, capture_output=True, encoding="utf-8")
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr if status else (self.folder / file).read_bytes()

    def words(self, *options):
        root = ElementTree.fromstring(self.render("figure.svg", *options))
        return "".join(text.text or "" for text in root.iter("{http://www.w3.org/2000/svg}text"))

    def test_every_view_in_every_format(self):
        views = {"t": ["values", "picture", "memory", "explain"], "s": ["csr", "csc", "coo", "csr-product"]}
        for name, view in ((name, view) for name, each in views.items() for view in each):
            with self.subTest(view):
                png = self.render("figure.png", "--name", name, "--view", view)
                self.assertGreater(min(struct.unpack(">II", png[16:24])), 200)
                self.assertTrue(self.render("figure.PDF", "--name", name, "--view", view).startswith(b"%PDF"))
                self.assertIn(name, self.words("--name", name, "--view", view))

    def test_the_chosen_cell_is_explained(self):
        self.assertIn(
            "c[1, 2] = 4×8 + 5×9 + 6×10 + 7×11 = 214", self.words("--name=c", "--view=explain", "--cell=1,2")
        )
        self.assertIn("0 + 2×8 + 1×32 = 48", self.words("--name=t", "--view=memory", "--cell=2,1"))
        self.assertIn("z = x + t.T", self.words("--name=z", "--view=error"))

    def test_names_stay_text(self):
        self.assertIn("<b>行</b>", self.words("--name=t", "--view=memory"))

    def test_a_control_character_leaves_the_svg_valid(self):
        svg = self.render("f.svg", "--name=x", "-c", "#: axes a\x1bb, c\nx = np.ones((2, 3))")
        self.assertIn("a\ufffdb", "".join(ElementTree.fromstring(svg).itertext()))

    def test_only_a_figure_is_replaced(self):
        PIL.Image.new("L", (2, 2)).save(self.folder / "scan.png")
        before = (self.folder / "scan.png").read_bytes()
        self.assertIn("is not a figure", self.render("scan.png", "--name=x", status=1))
        self.assertEqual((self.folder / "scan.png").read_bytes(), before)

    def test_mistakes_are_named_and_write_nothing(self):
        self.assertIn(
            "it has values, picture, memory", self.render("f.svg", "--name=x", "--view=csr", status=1)
        )
        self.assertIn("not a cell of shape (3, 4)", self.render("f.svg", "--name=x", "--cell=3,0", status=1))
        self.assertIn("cannot broadcast", self.render("f.svg", "--name=z", status=1))
        self.assertIn("no step sets 'q'", self.render("f.svg", "--name=q", status=1))
        self.assertIn(".png, .svg or .pdf", self.render("f.jpg", "--name=x", status=2))
        self.assertEqual(list(self.folder.iterdir()), [])


if __name__ == "__main__":
    unittest.main()
