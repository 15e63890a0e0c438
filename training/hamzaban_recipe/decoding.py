"""Translating the test sets, shared among the processes."""

from itertools import groupby
from typing import Any

from accelerate import PartialState
from accelerate.utils import gather_object
from tqdm import tqdm
from transformers import PreTrainedTokenizerBase

from .plan import Example, Plan
from .vocabulary import encode


def translate(
    model: Any, tokenizer: PreTrainedTokenizerBase, examples: list[Example], plan: Plan
) -> list[str]:
    state = PartialState()
    model.to(state.device).eval()
    sources = [row["input_ids"] for row in encode(tokenizer, examples, plan.max_length)]
    # A batch has one target language, and sentences of like length need little padding.
    order = sorted(range(len(examples)), key=lambda row: (examples[row].target_token, -len(sources[row])))
    size = max(1, plan.device_batch // plan.beams)
    batches: list[list[int]] = []
    for _, group in groupby(order, key=lambda row: examples[row].target_token):
        rows = list(group)
        batches += [rows[start : start + size] for start in range(0, len(rows), size)]

    done: list[tuple[int, str]] = []
    own = batches[state.process_index :: state.num_processes]
    for rows in tqdm(own, desc="Translating", disable=not state.is_main_process):
        inputs = tokenizer.pad({"input_ids": [sources[row] for row in rows]}, return_tensors="pt")
        outputs = model.generate(
            **inputs.to(state.device),
            forced_bos_token_id=tokenizer.convert_tokens_to_ids(examples[rows[0]].target_token),
            num_beams=plan.beams,
            max_length=plan.max_length + 1,
        )
        done += zip(rows, tokenizer.batch_decode(outputs, skip_special_tokens=True), strict=True)
    return [text for _, text in sorted(gather_object(done))]
