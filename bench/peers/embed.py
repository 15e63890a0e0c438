"""Embeds a JSON list of texts with sentence-transformers: embed.py MODEL TEXTS.json VECTORS.f32.

Prints the seconds of the fastest batch size, without start-up or loading the model.
"""

import json
import sys
import time
from pathlib import Path

from sentence_transformers import SentenceTransformer


def main() -> None:
    name, texts_file, vectors_file = sys.argv[1:]
    texts: list[str] = json.loads(Path(texts_file).read_text(encoding="utf-8"))
    model = SentenceTransformer(name, device="cpu")
    timings = []
    for batch_size in (32, 128):
        start = time.perf_counter()
        vectors = model.encode(
            texts,
            batch_size=batch_size,
            normalize_embeddings=True,
            convert_to_numpy=True,
        )
        timings.append(time.perf_counter() - start)
    Path(vectors_file).write_bytes(vectors.tobytes())
    print(min(timings))


if __name__ == "__main__":
    main()
