"""Makes large files in FOLDER, and times the statistics and the window on them. It needs 12 GB there."""

import argparse
import os
import subprocess
import time
from pathlib import Path

import h5py
import numpy as np

BIN = Path(__file__).resolve().parents[2] / "build/release/bin"


def make(folder: Path) -> None:
    random = np.random.default_rng(0)
    with h5py.File(folder / "many.h5", "w") as file:
        for i in range(100_000):
            file[f"d{i}"] = np.array([i], "f4")
    with h5py.File(folder / "stack.h5", "w") as file:
        stack = file.create_dataset(
            "z", (200, 2048, 2048), "f4", chunks=(1, 256, 256), compression="gzip", shuffle=True
        )
        frames = [random.poisson(20, (2048, 2048)) + np.arange(2048) // 16 for _ in range(4)]
        for i in range(len(stack)):
            stack[i] = frames[i % len(frames)]
        file.create_dataset("long", (10**10, 2), "f4", chunks=(4096, 2))[-1] = 7
    with h5py.File(folder / "large.h5", "w") as file:
        large = file.create_dataset("x", (250, 10_000_000), "f4")
        row = random.standard_normal(large.shape[1], np.float32)
        for i in range(len(large)):
            large[i] = row + i


def time_statistics(path: Path) -> None:
    for _ in range(2):  # so that both sides find the file in the page cache
        subprocess.run(["cat", path], stdout=subprocess.DEVNULL, check=True)
    start = time.perf_counter()
    usage = os.wait4(subprocess.Popen([BIN / "tensorscope", "ls", "--stats", path]).pid, 0)[2]
    print(f"ls --stats: {time.perf_counter() - start:.1f} s, {usage.ru_maxrss // 1024} MiB")
    start = time.perf_counter()
    with h5py.File(path) as file:
        for row in file["x"]:
            row.min(), row.max(), row.mean(), row.std(), np.count_nonzero(row), np.isfinite(row).sum()
    print(f"h5py and NumPy, row by row: {time.perf_counter() - start:.1f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder.resolve()
    if not (folder / "large.h5").exists():
        make(folder)
        print("The files are made. Run this again to time them.")
        return
    time_statistics(folder / "large.h5")
    subprocess.run(
        [BIN / "benchmarks", "bench_browsing"], env=os.environ | {"FOLDER": str(folder)}, check=True
    )


if __name__ == "__main__":
    main()
