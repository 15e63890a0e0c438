"""Schemathesis hooks that steer generated requests to real rows, and report how far they got."""

import atexit
import json
import os
import random
import re
from collections import Counter, defaultdict
from typing import Any

import schemathesis

CAMPAIGNS = json.loads(os.environ["CAMPAIGNS"])
REAL_ID_SHARE = 0.9
# Each admitted request to these starts a process, and would soon take most of the run's time.
STARTS_PROCESS = re.compile(
    r"add(Book|FixedSet|OutsideSet|SystemOutput|(Sample)?SeedCorpus)|start.*|previewUpload"
)
MOST_PROCESSES = int(os.environ.get("EXAMPLES", "10")) // 5

admitted: Counter[str] = Counter()
chance = random.Random(os.environ.get("SEED", "1"))
statuses: defaultdict[str, Counter[int]] = defaultdict(Counter)


def with_real_ids(fields: dict[str, Any], real: dict[str, Any]) -> dict[str, Any]:
    return {
        name: real[name]
        if name == "campaignId" or (name in real and chance.random() < REAL_ID_SHARE)
        else value
        for name, value in fields.items()
    }


def simplify_patterns(context: Any, document: dict[str, Any]) -> None:
    """Schemathesis cannot build text from "any one visible character", so it gets ranges of them."""
    visible, ranges = (json.dumps(text) for text in (r"^[^\p{Cc}\p{Cs}\s]$", "^[!-~\u00a1-\u06ff]$"))
    document.update(json.loads(json.dumps(document).replace(visible, ranges)))


def steer(context: Any, case: Any, kwargs: Any) -> None:
    operation = case.operation.definition.raw["operationId"]
    # Changes and removals go to campaigns of their own, so that other requests still find their rows.
    removes = case.method.upper() == "DELETE" or operation.startswith("merge")
    changes = case.method.upper() in ("PUT", "PATCH") or operation in ("revise", "applyBulkFix")
    campaign = CAMPAIGNS[2 if removes else 1 if changes else 0]
    case.path_parameters = with_real_ids(case.path_parameters or {}, campaign["ids"])
    if STARTS_PROCESS.fullmatch(operation) and admitted[operation] >= MOST_PROCESSES:
        case.path_parameters["campaignId"] = 999_999
    if isinstance(case.query, dict):
        case.query = with_real_ids(case.query, campaign["ids"])
    if not isinstance(case.body, dict):
        return
    valid = campaign["bodies"].get(operation, {})
    references = {name: value for name, value in valid.items() if name.endswith(("Id", "Ids"))}
    body = with_real_ids(case.body, campaign["ids"] | references)
    if valid and body and chance.random() < 0.5:
        # One generated field in a valid body gets past the rules that the schema cannot state.
        name = chance.choice(sorted(body))
        body = valid | {name: body[name]}
        if "key" in valid and name != "key":
            body["key"] = chance.randbytes(8).hex()
    # A named model would be downloaded, and the run must stay an administrator.
    body.pop("model", None)
    if operation == "setAdministrator" and str(body.get("username")).strip().lower() == "admin":
        body["username"] = "person 1"
    case.body = body


def count(context: Any, case: Any, response: Any) -> None:
    operation = case.operation.definition.raw["operationId"]
    statuses[operation][response.status_code] += 1
    if response.status_code != 404 and b'"invalid-request"' not in response.content:
        admitted[operation] += 1
    if response.status_code >= 500:
        # Here it follows the server's trace.
        print(f"FAULT {case.method} {response.request.url} {case.body!r:.500}", flush=True)


@atexit.register
def report() -> None:
    total = sum(statuses.values(), Counter())
    print(f"{total.total()} requests to {len(statuses)} operations, by status: {dict(sorted(total.items()))}")
    print("Never accepted:", ", ".join(name for name, seen in statuses.items() if min(seen) >= 300))


schemathesis.hook("before_load_schema")(simplify_patterns)
schemathesis.hook("before_call")(steer)
schemathesis.hook("after_call")(count)
