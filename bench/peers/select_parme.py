"""PARME's selection as a Python programmer would write it for speed: batched embeddings, cdist on all cores and
running sums. It is given pairs that are filtered already, and the first batch, and it does not look for twins."""

import json
import sys
import time
import unicodedata
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist
from sentence_transformers import SentenceTransformer

ROWS_AT_ONCE = 20_000


def main() -> None:
    start = time.perf_counter()
    task = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    model = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu")
    vectors = model.encode(task["references"], batch_size=128, normalize_embeddings=True)
    embedded = time.perf_counter()

    marks = {ord(mark): None for mark in set("".join(task["pivots"])) if unicodedata.category(mark)[0] == "P"}
    texts = np.array([text.translate(marks) for text in task["pivots"]], dtype=object)
    newest = np.array(task["first"])
    selected = list(task["first"])
    left: NDArray[np.bool_] = np.ones(len(texts), dtype=bool)
    distance_sums = np.zeros(len(texts))
    vector_sum = np.zeros(vectors.shape[1], dtype=np.float32)
    for size in task["batches"][1:]:
        left[newest] = False
        candidates = np.flatnonzero(left)
        batch_texts = texts[newest].tolist()
        for first in range(0, len(candidates), ROWS_AT_ONCE):
            rows = candidates[first : first + ROWS_AT_ONCE]
            matrix = cdist(
                texts[rows].tolist(), batch_texts, scorer=Levenshtein.distance, dtype=np.uint16, workers=-1
            )
            distance_sums[rows] += matrix.sum(axis=1)
        vector_sum += vectors[newest].sum(axis=0)
        similarities = np.maximum(vectors @ vector_sum / len(selected), 1e-6)
        scores = (distance_sums / len(selected) / similarities)[candidates]
        newest = candidates[np.argsort(-scores, kind="stable")[:size]]
        selected += newest.tolist()
    seconds = {"embedding": embedded - start, "scoring": time.perf_counter() - embedded}
    print(json.dumps({"selected": selected, **seconds}))


if __name__ == "__main__":
    main()
