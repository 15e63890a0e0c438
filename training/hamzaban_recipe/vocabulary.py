"""Language tokens, and sentences as NLLB reads them."""

from collections import Counter

import torch
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from .plan import BadInputError, Example


def add_languages(
    model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, related: dict[str, str | None]
) -> dict[str, str]:
    """Adds each token that the model lacks as a copy of its related token. Returns those added."""
    known = tokenizer.get_vocab()
    clones: dict[str, str] = {}
    for token, source in related.items():
        if token in known:
            continue
        if source is None or source not in known:
            lacks = token if source is None else f"{token} and {source}"
            raise BadInputError(
                f"The model lacks {lacks}. Name one of its language tokens to start from, "
                f"as in --related {token.rsplit('_', 1)[0]}=spa_Latn."
            )
        clones[token] = source
    tokenizer.add_tokens(list(clones), special_tokens=True)
    ids = tokenizer.get_vocab()
    # NLLB's matrix has spare rows, so it does not always have to grow.
    if max(ids.values()) >= model.config.vocab_size:
        model.resize_token_embeddings(max(ids.values()) + 1, mean_resizing=False)
    with torch.no_grad():
        for layer in (model.get_input_embeddings(), model.get_submodule("lm_head")):
            weight = layer.get_parameter("weight")
            for token, source in clones.items():
                weight[ids[token]] = weight[ids[source]]
    return clones


def encode(
    tokenizer: PreTrainedTokenizerBase, examples: list[Example], max_length: int
) -> list[dict[str, list[int]]]:
    """Each side is its language token, its text and the end token; the languages vary by row."""
    ids = tokenizer.get_vocab()

    def side(tokens: list[str], texts: list[str]) -> list[list[int]]:
        # A sentence that mentions "</s>" must not end there.
        rows = tokenizer(texts, add_special_tokens=False, split_special_tokens=True)["input_ids"]
        end = ids[tokenizer.eos_token]
        return [[ids[token], *row[: max_length - 2], end] for token, row in zip(tokens, rows, strict=True)]

    if not examples:
        return []
    sources = side([row.source_token for row in examples], [row.source for row in examples])
    targets = side([row.target_token for row in examples], [row.target for row in examples])
    return [{"input_ids": source, "labels": target} for source, target in zip(sources, targets, strict=True)]


def unknown_letters(tokenizer: PreTrainedTokenizerBase, examples: list[Example]) -> dict[str, int]:
    """The characters that the model can neither read nor write, with how often each occurs."""
    counts = Counter(letter for row in examples for letter in row.source + row.target)
    return {
        letter: count
        for letter, count in counts.most_common()
        if tokenizer.unk_token_id in tokenizer.encode(letter, add_special_tokens=False)
    }
