"""The Chinese translation is complete, and safe to format."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

FOLDER = Path(__file__).resolve().parents[2] / "resources/translations"
FILE = FOLDER / "tensorscope_zh_CN.ts"


def entries(path):
    for context in ElementTree.parse(path).iter("context"):
        for message in context.iter("message"):
            yield context.findtext("name"), message.findtext("source"), message.find("translation")


def fields(text):
    """The numbers of the arguments that a format string uses."""
    found = re.findall(r"\{(\d*)\}", text.replace("{{", "").replace("}}", ""))
    assert len({number == "" for number in found}) <= 1, f"{text} mixes {{}} with {{0}}"
    return {int(number or place) for place, number in enumerate(found)}


class Translation(unittest.TestCase):
    def test_every_text_in_the_sources_is_translated(self):
        with tempfile.TemporaryDirectory() as folder:
            fresh = shutil.copy(FILE, folder)
            subprocess.run([sys.executable, FOLDER / "update.py", os.environ["LUPDATE"], fresh], check=True)
            missing = [source for _, source, text in entries(fresh) if not text.text or text.get("type")]
            self.assertEqual(
                missing, [], "build the target 'translations', and fill these in with Qt Linguist"
            )
            self.assertGreater(len(list(entries(fresh))), 900)

    def test_translations_keep_their_placeholders(self):
        for context, source, text in entries(FILE):
            with self.subTest(source):
                self.assertEqual(set(re.findall(r"%\d", source)), set(re.findall(r"%\d", text.text)))
                if context == "engine":
                    self.assertEqual(fields(source), fields(text.text))
                    # A form finds the field at fault by this prefix.
                    if prefix := re.match(r"\w+: ", source):
                        self.assertTrue(text.text.startswith(prefix[0]))

    def test_the_command_line_follows_the_locale(self):
        def error_in(locale):
            code = "张量 = np.ones(3) + np.ones(4)"
            command = [os.environ["TENSORSCOPE"], "run", "-c", code]
            return subprocess.run(command, env={"LANG": locale}, capture_output=True, encoding="utf-8").stderr

        self.assertIn("cannot broadcast (3,) with (4,)", error_in("en_GB.UTF-8"))
        self.assertIn("广播", error_in("zh_CN.UTF-8"))


if __name__ == "__main__":
    unittest.main()
