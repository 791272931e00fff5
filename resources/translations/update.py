"""Brings the translation files up to date with the sources, through Qt's lupdate.

lupdate finds tr() by itself. The engine's messages, the ops' help and the lessons have no Qt in
them, so they are listed for it in a temporary source file.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LITERAL = r'"(?:[^"\\\n]|\\.)*"'
MESSAGE = re.compile(rf"\b(?:Error|Message)(?: \w+)?\(\s*((?:{LITERAL}\s*)+)")
LESSON_LINE = re.compile(r"#(?:: (?:title|summary|ask|answer|axes))? (.*)")


def sources(*folders: str) -> list[Path]:
    return sorted(
        path for folder in folders for path in (ROOT / folder).rglob("*") if path.suffix in (".cpp", ".h")
    )


def messages() -> Iterator[str]:
    for path in sources("engine", "widgets", "app"):
        for match in MESSAGE.finditer(path.read_text(encoding="utf-8")):
            parts = re.findall(LITERAL, match[1])
            yield "".join(json.loads(part.replace("\\'", "'")) for part in parts)
        if path.name.endswith("_target.cpp"):  # a row may end in "?why it is refused"
            yield from re.findall(r'[ "]\?([a-zA-Z][^"]*)"', path.read_text(encoding="utf-8"))


def op_help() -> Iterator[str]:
    """From the reference, which a test keeps equal to the descriptors."""
    for line in (ROOT / "docs/ops.md").read_text(encoding="utf-8").splitlines():
        cells = re.split(r"(?<!\\)\|", line)
        if line.startswith("## "):
            yield line[3:]
        elif len(cells) == 5 and "`" in cells[2]:
            yield cells[3].split("<br>")[0].strip().replace("\\|", "|")


def lesson_texts() -> Iterator[str]:
    for path in sorted((ROOT / "resources/lessons").iterdir()):
        for line in path.read_text(encoding="utf-8").splitlines()[1:]:
            if match := LESSON_LINE.fullmatch(line):
                yield match[1]


def listing() -> str:
    contexts = {"engine": [*messages(), *op_help()], "lessons": list(lesson_texts())}
    return "".join(
        f'QT_TRANSLATE_NOOP("{context}", {json.dumps(text, ensure_ascii=False)});\n'
        for context, texts in contexts.items()
        for text in dict.fromkeys(texts)
        if re.search("[a-z]{2}", text)
    )


def update(lupdate: str, files: list[Path]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        listed = Path(folder, "listed.cpp")
        listed.write_text(listing(), encoding="utf-8")
        options = ["-silent", "-no-obsolete", "-locations", "none", "-disable-heuristic", "similartext"]
        inputs = [listed, *sources("widgets", "app")]
        subprocess.run([lupdate, *options, "-I", ROOT, *inputs, "-ts", *files], check=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lupdate", help="the path of Qt's lupdate")
    parser.add_argument("files", nargs="+", type=Path, help=".ts files")
    arguments = parser.parse_args()
    update(arguments.lupdate, arguments.files)
    return 0


if __name__ == "__main__":
    sys.exit(main())
