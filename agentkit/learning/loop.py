"""The one training loop: seeded, resumable, and keeping the best checkpoint on dev."""

import json
import math
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count, islice
from typing import Any, Generic, TypeVar

import safetensors.torch
import torch
from accelerate import Accelerator, DistributedDataParallelKwargs
from accelerate.utils import send_to_device, set_seed
from attrs import field, frozen

from agentkit.environment import is_main_process
from agentkit.learning.hardware import best_device, has_fast_bfloat16
from agentkit.learning.job import TrainingJob
from agentkit.learning.model_folder import write_whole
from agentkit.progress import progress, report

T = TypeVar("T")
Weights = dict[str, torch.Tensor]

_WARM_UP = 0.06
_BATCHES_SORTED_TOGETHER = 12


@frozen
class Course(Generic[T]):
    """What to train on, and for how long."""

    examples: Sequence[T]
    collate: Callable[[Sequence[T], random.Random], Any]
    """Makes the network's input from some examples. It may augment them at random."""
    size: Callable[[T], float]
    """Examples of a like size are batched together, to spare padding."""
    score: Callable[[], float]
    """Measures the network on dev. Higher is better."""
    steps: int
    batch_size: int
    learning_rate: float
    rounds: int = 10
    """How many times to score and save."""
    weight_decay: float = 0.01
    own_rates: Mapping[str, float] = field(factory=dict)
    """Learning rates for the weights whose names start with these prefixes."""


def fit(network: torch.nn.Module, course: Course[T], job: TrainingJob) -> float:
    """Train a network whose call returns its loss. It keeps the weights whose score is returned."""
    accelerator = Accelerator(
        mixed_precision="bf16" if has_fast_bfloat16() else "no",
        cpu=best_device().type == "cpu",
        kwargs_handlers=[DistributedDataParallelKwargs(find_unused_parameters=True)],
    )
    network.to(accelerator.device)
    trained = {name: p for name, p in network.named_parameters() if p.requires_grad}
    optimizer = _optimizer(trained, course)
    done, best_score, best = _resume(job, trained, optimizer)
    prepared, stepper = accelerator.prepare(network, optimizer)
    batches = islice(_batches(course, job.seed), done, None)
    ends = sorted(
        {math.ceil(course.steps * n / course.rounds) for n in range(1, course.rounds + 1)}
    )
    with progress(f"Training {job.name}", course.steps, done) as advance:
        for end in (end for end in ends if end > done):
            # Seeding each round makes a resumed run the same as an unbroken one.
            set_seed((job.seed * 1_000_003 + done) % 2**32)
            chance = random.Random(f"{job.seed} {done}")
            prepared.train()
            for step in range(done, end):
                for group in optimizer.param_groups:
                    group["lr"] = group["peak"] * _schedule(step, course.steps)
                # Under torchrun every process draws the same batch, and takes its own share.
                drawn = next(batches)
                share = drawn[accelerator.process_index :: accelerator.num_processes] or drawn
                batch = send_to_device(course.collate(share, chance), accelerator.device)
                accelerator.backward(prepared(batch))
                accelerator.clip_grad_norm_(trained.values(), 1.0)
                stepper.step()
                stepper.zero_grad()
                advance(1)
            prepared.eval()
            with torch.no_grad():
                score = course.score()
            if score >= best_score:
                best_score, best = score, {n: p.detach().cpu().clone() for n, p in trained.items()}
            done = end
            if is_main_process():
                _save(job, trained, optimizer, best, {"done": done, "best_score": best_score})
            report(
                f"{job.name}: step {done} of {course.steps}, dev {score:.4f}, best {best_score:.4f}"
            )
    accelerator.unwrap_model(prepared, keep_fp32_wrapper=False)
    network.load_state_dict(best, strict=False)
    network.eval()
    return best_score


def pack_weights(weights: Mapping[str, torch.Tensor]) -> bytes:
    """As safetensors, in half precision to halve a model's size."""
    return safetensors.torch.save(
        {n: w.detach().cpu().half().contiguous() for n, w in weights.items()}
    )


def trained_weights(network: torch.nn.Module) -> bytes:
    return pack_weights({name: p for name, p in network.named_parameters() if p.requires_grad})


def _optimizer(trained: Mapping[str, torch.nn.Parameter], course: Course[T]) -> torch.optim.AdamW:
    by_rate = defaultdict(list)
    for name, parameter in trained.items():
        own = (rate for prefix, rate in course.own_rates.items() if name.startswith(prefix))
        by_rate[next(own, course.learning_rate)].append(parameter)
    groups = [{"params": parameters, "peak": rate} for rate, parameters in by_rate.items()]
    return torch.optim.AdamW(groups, weight_decay=course.weight_decay, fused=True)


def _schedule(step: int, steps: int) -> float:
    return min((step + 1) / (steps * _WARM_UP + 1), (steps - step) / (steps * (1 - _WARM_UP)), 1.0)


def _batches(course: Course[T], seed: int) -> Iterator[list[T]]:
    size = course.batch_size
    for epoch in count():
        chance = random.Random(f"{seed} epoch {epoch}")
        order = chance.sample(course.examples, len(course.examples))
        for first in range(0, len(order), size * _BATCHES_SORTED_TOGETHER):
            pool = sorted(order[first : first + size * _BATCHES_SORTED_TOGETHER], key=course.size)
            batches = [pool[start : start + size] for start in range(0, len(pool), size)]
            yield from chance.sample(batches, len(batches))


def _save(
    job: TrainingJob,
    trained: Mapping[str, torch.nn.Parameter],
    optimizer: torch.optim.Optimizer,
    best: Weights,
    position: Mapping[str, float],
) -> None:
    tensors = {f"best/{name}": weight for name, weight in best.items()}
    for name, parameter in trained.items():
        tensors[f"now/{name}"] = parameter.detach().cpu()
        tensors |= {f"{key}/{name}": t.cpu() for key, t in optimizer.state[parameter].items()}
    write_whole(job.checkpoint, safetensors.torch.save(tensors, {"position": json.dumps(position)}))


def _resume(
    job: TrainingJob, trained: Mapping[str, torch.nn.Parameter], optimizer: torch.optim.Optimizer
) -> tuple[int, float, Weights]:
    if not job.checkpoint.exists():
        return 0, -math.inf, {}
    best = {}
    with safetensors.safe_open(job.checkpoint, "pt") as saved:
        position = json.loads(saved.metadata()["position"])
        for key in saved.keys():  # noqa: SIM118 (the file is not a mapping)
            part, name = key.split("/", 1)
            tensor = saved.get_tensor(key).clone()
            if part == "best":
                best[name] = tensor
            elif part == "now":
                trained[name].data.copy_(tensor)
            else:
                optimizer.state[trained[name]][part] = tensor.to(trained[name].device)
    report(f"{job.name}: resuming from step {position['done']}")
    return position["done"], position["best_score"], best
