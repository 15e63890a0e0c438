"""Ranks examples for each query with sacreBLEU's sentence chrF++, and prints the rankings and the time."""

import json
import sys
import time

from sacrebleu.metrics.chrf import CHRF

if __name__ == "__main__":
    with open(sys.argv[1], encoding="utf-8") as file:
        job = json.load(file)
    metric = CHRF(word_order=2)
    start = time.perf_counter()
    rankings = []
    for query in job["queries"]:
        scores = [metric.sentence_score(example, [query]).score for example in job["examples"]]
        rankings.append(sorted(range(len(scores)), key=scores.__getitem__, reverse=True)[: job["count"]])
    print(json.dumps({"seconds": time.perf_counter() - start, "rankings": rankings}))
