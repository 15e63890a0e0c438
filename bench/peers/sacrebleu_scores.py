"""Prints sacreBLEU's results for the cases in a JSON file."""

import json
import logging
import sys
from typing import Any

import sentencepiece
from sacrebleu.metrics.bleu import BLEU
from sacrebleu.metrics.chrf import CHRF
from sacrebleu.metrics.ter import TER
from sacrebleu.significance import PairedTest


def metrics_for(case: dict[str, Any], sentence: bool = False) -> dict[str, Any]:
    lowercase = case.get("lowercase", False)
    metrics: dict[str, Any] = {
        "bleu": BLEU(
            lowercase=lowercase,
            tokenize=case.get("tokenizer"),
            effective_order=sentence,
        ),
        "chrf": CHRF(lowercase=lowercase),
        "chrf++": CHRF(lowercase=lowercase, word_order=2),
        "ter": TER(),
    }
    if "model" in case:
        # sacreBLEU can only download its own models, and does just this with them.
        processor = sentencepiece.SentencePieceProcessor(model_file=case["model"])
        metrics["spbleu"] = BLEU(lowercase=lowercase, tokenize="none", effective_order=sentence)
        metrics["spbleu"].tokenizer = lambda line: " ".join(processor.EncodeAsPieces(line))
    return {name: metrics[name] for name in case["metrics"]}


def results_for(case: dict[str, Any], name: str) -> dict[str, Any]:
    metric = metrics_for(case)[name]
    references, outputs = case["references"], case["systems"][0]
    result = {
        "score": metric.corpus_score(outputs, references).score,
        "signature": str(metric.get_signature()),
    }
    if case.get("sentences"):
        single = metrics_for(case, sentence=True)[name]
        rows = zip(outputs, zip(*references, strict=True), strict=True)
        result["sentences"] = [single.sentence_score(output, wanted).score for output, wanted in rows]
    if len(case["systems"]) > 1:
        named = [(str(number), system) for number, system in enumerate(case["systems"])]
        signatures, table = PairedTest(named, {name: metric}, references, test_type="bs")()
        ((title, signature),) = signatures.items()
        second: Any = table[title][1]
        result["signature"] = str(signature)
        result["second"] = {
            "mean": float(second.mean),
            "ci": float(second.ci),
            "p": second.p_value,
        }
    return result


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    with open(sys.argv[1], encoding="utf-8") as file:
        cases = json.load(file)
    print(json.dumps([{name: results_for(case, name) for name in case["metrics"]} for case in cases]))
