"""Times RapidFuzz's cdist on one thread, for the candidates and selected texts in a JSON file."""

import json
import sys
import time
from pathlib import Path

import numpy as np
from rapidfuzz import __version__
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist


def main() -> None:
    task = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    best = float("inf")
    # cdist vectorises over its first list, so either order may be the faster.
    for lists, axis in ((["candidates", "selected"], 1), (["selected", "candidates"], 0)):
        start = time.perf_counter()
        matrix = cdist(task[lists[0]], task[lists[1]], scorer=Levenshtein.distance, dtype=np.int32, workers=1)
        sums = matrix.sum(axis=axis)
        best = min(best, time.perf_counter() - start)
    print(json.dumps({"version": __version__, "seconds": best, "sums": sums.tolist()}))


if __name__ == "__main__":
    main()
