"""Fine-tuning, in full or with LoRA."""

import math
from collections import Counter
from pathlib import Path
from typing import Any

import torch
from accelerate import PartialState
from peft import LoraConfig, PeftModel, get_peft_model
from transformers import (
    DataCollatorForSeq2Seq,
    PreTrainedModel,
    PreTrainedTokenizerBase,
    Trainer,
    TrainingArguments,
)

from .plan import Example, Plan, read_examples
from .vocabulary import encode


def draw_rows(examples: list[Example], shares: dict[str, float], count: int, seed: int) -> list[int]:
    """Temperature sampling, drawn ahead so that every process and a resumed run see the same rows."""
    sizes = Counter(row.language for row in examples)
    weights = torch.tensor([shares[row.language] / sizes[row.language] for row in examples])
    generator = torch.Generator().manual_seed(seed)
    return list(torch.multinomial(weights, count, replacement=True, generator=generator).tolist())


def last_checkpoint(folder: Path) -> str | None:
    # The trainer's state is written last, so a checkpoint that was cut short has none.
    whole = [state.parent for state in folder.glob("checkpoint-*/trainer_state.json")]
    return str(max(whole, key=lambda path: int(path.name.split("-")[1]))) if whole else None


def fit(
    model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, new_tokens: list[str], plan: Plan, run: Path
) -> tuple[PreTrainedModel, dict[str, Any]]:
    """Returns the trained model, with any adapter merged in, and a record of its training."""
    examples = read_examples(run, "train")
    train = encode(tokenizer, examples, plan.max_length)
    val = encode(tokenizer, read_examples(run, "val"), plan.max_length)
    cut = sum(plan.max_length in map(len, row.values()) for row in train)
    if plan.shares:
        train = [train[row] for row in draw_rows(examples, plan.shares, plan.steps * plan.batch, plan.seed)]

    trained: torch.nn.Module = model
    if plan.lora_rank:
        adapter = LoraConfig(
            task_type="SEQ_2_SEQ_LM",
            r=plan.lora_rank,
            lora_alpha=2 * plan.lora_rank,
            target_modules="all-linear",
            # Frozen, the clones of one token would stay the same, and their languages with them.
            trainable_token_indices=[tokenizer.get_vocab()[token] for token in new_tokens] or None,
        )
        trained = get_peft_model(model, adapter)

    # The batch is the plan's on any number of devices.
    state = PartialState()
    passes = math.ceil(plan.batch / (plan.device_batch * state.num_processes))
    arguments = TrainingArguments(
        output_dir=str(run / "checkpoints"),
        max_steps=plan.steps,
        learning_rate=plan.learning_rate,
        warmup_steps=min(1000, plan.steps // 10),
        per_device_train_batch_size=math.ceil(plan.batch / (passes * state.num_processes)),
        gradient_accumulation_steps=passes,
        per_device_eval_batch_size=min(plan.batch, plan.device_batch),
        eval_strategy="steps" if val else "no",
        eval_steps=plan.save_every,
        save_steps=plan.save_every,
        save_total_limit=2,
        logging_steps=max(1, min(100, plan.steps // 10)),
        logging_first_step=True,
        prediction_loss_only=True,
        use_cpu=state.device.type == "cpu",
        bf16=state.device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False),
        seed=plan.seed,
        report_to="none",
    )
    trainer = Trainer(
        model=trained,
        args=arguments,
        train_dataset=train,
        eval_dataset=val or None,
        data_collator=DataCollatorForSeq2Seq(tokenizer),
    )
    checkpoint = last_checkpoint(run / "checkpoints")
    trainer.train(resume_from_checkpoint=checkpoint)
    log = trainer.state.log_history
    record = {
        "resumedFrom": int(checkpoint.rsplit("-", 1)[1]) if checkpoint else None,
        "cutRows": cut,
        "trainLoss": [{"step": entry["step"], "loss": entry["loss"]} for entry in log if "loss" in entry],
        "valLoss": [
            {"step": entry["step"], "loss": entry["eval_loss"]} for entry in log if "eval_loss" in entry
        ],
    }
    return (trained.merge_and_unload() if isinstance(trained, PeftModel) else model), record
