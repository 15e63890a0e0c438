"""Prints, for each sentence in a JSON list, the kinds of entity that dslim/bert-base-NER finds in it."""

import json
import sys
from pathlib import Path

import torch
from transformers import AutoModelForTokenClassification, AutoTokenizer

MODEL = "dslim/bert-base-NER"
BATCH = 32


def main() -> None:
    sentences: list[str] = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    model = AutoModelForTokenClassification.from_pretrained(MODEL).eval()
    order = sorted(range(len(sentences)), key=lambda at: len(sentences[at]))
    kinds: list[list[str]] = [[] for _ in sentences]
    for start in range(0, len(order), BATCH):
        rows = order[start : start + BATCH]
        encoded = tokenizer(
            [sentences[at] for at in rows],
            padding=True,
            truncation=True,
            return_special_tokens_mask=True,
            return_tensors="pt",
        )
        special = encoded.pop("special_tokens_mask").bool()
        with torch.inference_mode():
            labels = model(**encoded).logits.argmax(-1)
        for row, at in enumerate(rows):
            names = {model.config.id2label[label] for label in labels[row][~special[row]].tolist()}
            kinds[at] = sorted({name[2:] for name in names if name != "O"})
    print(json.dumps(kinds))


if __name__ == "__main__":
    main()
