"""Times reading and writing files beside h5py, NumPy, SciPy and safetensors, and prints a Markdown table.

Tensorscope is timed as a whole process, less an empty run; the others inside this one. Reading ends in
a sum, so every value is touched. Every write is flushed to disk, as Tensorscope's always are.
"""

import argparse
import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from typing import Any

import h5py
import numpy as np
import safetensors.numpy
import scipy.io
import scipy.sparse

BINARY = os.path.abspath(os.environ.get("TENSORSCOPE", "build/release/bin/tensorscope"))


def best(action: Callable[[], Any], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return min(times)


def write_hdf5(path: str, array: Any, **options: Any) -> None:
    with h5py.File(path, "w") as file:
        file.create_dataset("x", data=array, **options)


def read_hdf5(path: str) -> Any:
    with h5py.File(path) as file:
        return file["x"][...]


def read_npz(path: str) -> Any:
    return np.load(path)["x"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="files whose name contains this")
    parser.add_argument("--repeats", type=int, default=3)
    args = parser.parse_args()

    def ours(code: str) -> float:
        command = [BINARY, "run", "-c", code]
        return best(lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL), args.repeats)

    random = np.random.default_rng(0)
    large = random.standard_normal((8192, 8192), np.float32)
    frames = random.poisson(100, (16, 2048, 2048)).astype(np.uint16)
    table = random.standard_normal((200_000, 20))
    sparse = scipy.sparse.random(100_000, 100_000, 4e-4, random_state=random)
    gzip = "x=x, compression='gzip'"
    # The name, the array, how Tensorscope saves it, and the peer's writer and reader.
    cases: list[tuple[str, Any, str, Callable[[str, Any], Any], Callable[[str], Any]]] = [
        ("plain.h5", large, "x=x", write_hdf5, read_hdf5),
        ("gzip.h5", frames, gzip, lambda p, x: write_hdf5(p, x, compression="gzip", shuffle=True), read_hdf5),
        ("plain.npy", large, "x", np.save, np.load),
        ("plain.npz", large, "x=x", lambda p, x: np.savez(p, x=x), read_npz),
        ("gzip.npz", frames, gzip, lambda p, x: np.savez_compressed(p, x=x), read_npz),
        (
            "plain.safetensors",
            large,
            "x=x",
            lambda p, x: safetensors.numpy.save_file({"x": x}, p),
            lambda p: safetensors.numpy.load_file(p)["x"],
        ),
        (
            "table.csv",
            table,
            "x",
            lambda p, x: np.savetxt(p, x, "%.17g", ","),
            lambda p: np.loadtxt(p, delimiter=","),
        ),
        ("sparse.mtx", sparse, "x", scipy.io.mmwrite, scipy.io.mmread),
    ]

    def compare(
        name: str, array: Any, saved: str, write: Callable[[str, Any], Any], read: Callable[[str], Any]
    ) -> None:
        def write_to_disk() -> None:
            write(name, array)
            with open(name) as file:
                os.fdatasync(file)

        is_sparse = scipy.sparse.issparse(array)
        if is_sparse:
            scipy.sparse.save_npz("source.npz", array, compressed=False)
        else:
            np.save("source.npy", array)
        os.sync()
        source = f"x = load('source.{'npz' if is_sparse else 'npy'}')\n"
        loaded = f"load('{name}', 'x')" if "=" in saved else f"load('{name}')"
        writing = (
            best(write_to_disk, args.repeats),
            ours(source + f"save('our-{name}', {saved}, overwrite=True)"),
        )
        reading = (
            best(lambda: (read(name).data if is_sparse else read(name)).sum(), args.repeats),
            ours(f"print({loaded}{'.values' * is_sparse}.sum())"),
        )
        cells = [
            f"{peer * 1e3:.0f} ms | {(own - idle) * 1e3:.0f} ms | {peer / (own - idle):.1f}×"
            for peer, own in (reading, writing)
        ]
        sizes = (f"{os.path.getsize(path) >> 20} MiB" for path in (name, "our-" + name))
        print("|", " | ".join([name, *cells, *sizes]), "|", flush=True)
        os.remove(name)
        os.remove("our-" + name)

    print(
        "| File | Peer reads | We read | Speed-up | Peer writes | We write | Speed-up | Peer's size | Ours |"
    )
    print("|---" * 9 + "|")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        idle = ours("x = 1")
        for case in cases:
            if args.only in case[0]:
                compare(*case)


if __name__ == "__main__":
    main()
