"""What keeps the sources fit for another op or library; see docs/architecture.md."""

import os
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LAYERS = os.environ["LAYERS"].split()  # from the build, lowest first
SOURCES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for top in ("engine", "widgets", "app")
    for path in (ROOT / top).rglob("*")
    if path.suffix in (".cpp", ".h")
}


def height(path):
    return len(LAYERS) if path == "app/main.cpp" else LAYERS.index("/".join(path.split("/")[:2]))


def places(pattern, top=""):
    return [
        f"{path}: {match[0]}"
        for path, text in SOURCES.items()
        if path.startswith(top)
        for match in re.finditer(pattern, text)
    ]


class Structure(unittest.TestCase):
    def test_no_include_points_upward(self):
        includes = [
            (path, header)
            for path, text in SOURCES.items()
            for header in re.findall(r'#include "(.*)"', text)
        ]
        self.assertGreater(len(includes), 500)
        self.assertEqual([(path, header) for path, header in includes if height(header) > height(path)], [])

    def test_the_engine_has_no_qt(self):
        self.assertEqual(places(r"#include <Q\w+>", "engine"), [])

    def test_families_differ_only_in_their_tables(self):
        self.assertEqual(places(r"[!=]=\s+(Family::|homeFamily)|(Family::\w+|homeFamily)\s+[!=]="), [])

    def test_nothing_turns_on_the_name_or_heading_of_an_op(self):
        text = r"\b(op_?|op\(\)|derivation)(\.|->)(name|group)"
        self.assertEqual(places(rf'{text}(\s+[!=]=\s+"|\.starts_with)|isAmong\({text}'), [])

    def test_only_one_header_knows_x86(self):
        found = places(r"intrin\.h|\b_mm\d*_|\b__m\d+|_ZGV|__AVX|__SSE")
        self.assertEqual({place.split(":")[0] for place in found}, {"engine/kernels/x86_registers.h"})


if __name__ == "__main__":
    unittest.main()
