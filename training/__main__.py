"""Remake the weights of `hard` and `expert`. Tarneeb and the own-bid games take a core each."""

import argparse
import multiprocessing
import time
from pathlib import Path

from platformdirs import user_cache_path

from tarneeb.bots.learned.weights import FOLDER, file_name, save_model
from training.learn_calls import BELIEF_LOSS, CALL_LOSS, CALLS, CARDS_PLACED, DEALS, THROWN
from training.trainer import Trainer

ROUNDS = 7_000
_ROUNDS_A_CHECKPOINT = 250


def train(own_bids: bool, rounds: int, seed: int, checkpoints: Path, out: Path) -> None:
    trainer = Trainer(own_bids, seed)
    name = file_name(own_bids)
    checkpoint = checkpoints / f"seed{seed}-{name}"
    if checkpoint.exists():
        trainer.resume(checkpoint)
    while (first := int(trainer.rounds[0])) < rounds:
        started, last = time.monotonic(), min(first + _ROUNDS_A_CHECKPOINT, rounds)
        tally = trainer.tally
        tally[:] = 0
        for _ in range(first, last):
            trainer.train_round(rounds)
        trainer.save(checkpoint)
        save_model(trainer.model, checkpoints / name)
        minutes = (time.monotonic() - started) / (last - first) * (rounds - last) / 60
        print(
            f"{checkpoint.stem}: round {last} of {rounds}, {minutes:.0f} min left;"
            f" call loss {tally[CALL_LOSS] / tally[CALLS]:.3f},"
            f" belief loss {tally[BELIEF_LOSS] / tally[CARDS_PLACED]:.3f},"
            f" thrown in {tally[THROWN] / tally[DEALS]:.1%}",
            flush=True,
        )
    save_model(trainer.model, out / name)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=FOLDER, help="default: the shipped weights")
    parser.add_argument(
        "--checkpoints",
        type=Path,
        default=user_cache_path("tarneeb") / "training",
        help="a run resumes from what it finds here (default: %(default)s)",
    )
    args = parser.parse_args()
    for folder in (args.out, args.checkpoints):
        folder.mkdir(parents=True, exist_ok=True)
    jobs = [(own, args.rounds, args.seed, args.checkpoints, args.out) for own in (False, True)]
    with multiprocessing.Pool(len(jobs)) as pool:
        pool.starmap(train, jobs)


if __name__ == "__main__":
    main()
