"""What `hamzaban train` writes into a run's folder (evaluation/training/run-folder.ts)."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any


class BadInputError(Exception):
    """A fault that the user can mend."""


@dataclass(frozen=True)
class Plan:
    model: str
    related: dict[str, str | None]  # Each language token, and the one to clone if the model lacks it.
    steps: int
    batch: int
    learning_rate: float
    lora_rank: int | None
    shares: dict[str, float] | None  # Each language's share of the rows drawn; None takes every row in turn.
    max_length: int
    beams: int
    seed: int
    device_batch: int
    save_every: int
    processes: int | None


@dataclass(frozen=True)
class Example:
    language: str
    source_token: str
    target_token: str
    source: str
    target: str = ""  # Test references never reach the recipe.


def read_plan(run: Path) -> Plan:
    return Plan(**json.loads((run / "plan.json").read_bytes()))


def read_examples(run: Path, split: str) -> list[Example]:
    with (run / "data" / f"{split}.jsonl").open("rb") as lines:
        return [Example(**json.loads(line)) for line in lines]


def write_result(run: Path, result: dict[str, Any]) -> None:
    draft = run / f".result-{os.getpid()}.json"
    # A loss that diverged is NaN, which JSON lacks.
    draft.write_text(json.dumps(json.loads(json.dumps(result), parse_constant=lambda _: None)))
    draft.replace(run / "result.json")
