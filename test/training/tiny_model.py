"""`tiny_model.py FOLDER WORD...` saves an untrained model of NLLB's architecture, with NLLB's tokenizer.

It then loads the folder, adds two languages as the recipe does, and prints what the test asserts on.
"""

import json
import sys
from typing import Any

from hamzaban_recipe.plan import Example
from hamzaban_recipe.vocabulary import add_languages, encode
from tokenizers import Tokenizer, models, pre_tokenizers, trainers
from transformers import (
    AutoModelForSeq2SeqLM,
    AutoTokenizer,
    M2M100Config,
    M2M100ForConditionalGeneration,
    NllbTokenizer,
    set_seed,
)

folder, *words = sys.argv[1:]
set_seed(1)
pieces = Tokenizer(models.BPE())
pieces.pre_tokenizer = pre_tokenizers.Metaspace()
pieces.train_from_iterator(
    words, trainers.BpeTrainer(special_tokens=["<s>", "<pad>", "</s>", "<unk>"], show_progress=False)
)
learnt = json.loads(pieces.to_str())["model"]
merges: list[Any] = [tuple(pair) for pair in learnt["merges"]]
blank = NllbTokenizer(vocab=learnt["vocab"], merges=merges)
blank.save_pretrained(folder)
config = M2M100Config(
    vocab_size=len(blank) + 1,  # A spare row, as NLLB has.
    d_model=64,
    encoder_layers=1,
    decoder_layers=1,
    encoder_attention_heads=4,
    decoder_attention_heads=4,
    encoder_ffn_dim=128,
    decoder_ffn_dim=128,
    encoder_layerdrop=0.0,
    decoder_layerdrop=0.0,
    dropout=0.0,
    init_std=0.1,
    attention_dropout=0.0,
)
M2M100ForConditionalGeneration(config).save_pretrained(folder)

model, tokenizer = AutoModelForSeq2SeqLM.from_pretrained(folder), AutoTokenizer.from_pretrained(folder)
clones = add_languages(model, tokenizer, {"hac_Arab": "ckb_Arab", "zza_Latn": "kmr_Latn", "eng_Latn": None})
ids = tokenizer.get_vocab()
layers = {"encoder": model.model.encoder.embed_tokens, "decoder": model.model.decoder.embed_tokens}
tokenizer.src_lang, tokenizer.tgt_lang = "hac_Arab", "eng_Latn"
native = tokenizer(words[0], text_target=words[1])
rows = [Example("HAC", "hac_Arab", "eng_Latn", words[0], text) for text in (words[1], "a </s> zza_Latn")]
ours, with_signs = encode(tokenizer, rows, 32)
facts = {
    "tokenizer": type(tokenizer).__name__,
    "clones": clones,
    "embeddings": {
        name: {token: layer.weight[ids[token]].tolist() for token in [*clones, *clones.values()]}
        for name, layer in {**layers, "output": model.lm_head}.items()
    },
    "encoded": ours,
    "native": {key: native[key] for key in ours},
    "withSigns": tokenizer.convert_ids_to_tokens(with_signs["labels"]),
}
print(json.dumps(facts))
