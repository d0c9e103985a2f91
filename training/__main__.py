"""Remake the weights of `hard` and `expert` for one family of games."""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from platformdirs import user_cache_path

from tarneeb.bots.learned.weights import FAMILIES, FOLDER, save_models
from training import learn_calls as tallied
from training.trainer import GameTrainer, Trainer

ROUNDS = {"auction": 15_000, "own_bids": 12_000}
_ROUNDS_A_CHECKPOINT = 500
_THREADS = 2


def train(family: str, rounds: int, seed: int, checkpoints: Path, out: Path) -> None:
    trainer, name = Trainer(family, seed), f"{family}.npz"
    checkpoint = checkpoints / f"seed{seed}-{name}"
    if checkpoint.exists():
        trainer.resume(checkpoint)
    with ThreadPoolExecutor(_THREADS) as pool:
        while (first := int(trainer.rounds[0])) < rounds:
            started, last = time.monotonic(), min(first + _ROUNDS_A_CHECKPOINT, rounds)
            for _ in range(first, last):
                trainer.train_round(rounds, pool)
            trainer.save(checkpoint)
            save_models(trainer.models, checkpoints / name)
            minutes = (time.monotonic() - started) / (last - first) * (rounds - last) / 60
            print(f"round {last} of {rounds}, {minutes:.0f} min left")
            print(*map(_report, trainer.games), sep="\n", flush=True)
    save_models(trainer.models, out / name)


def _report(game: GameTrainer) -> str:
    """A line on the rounds since the last one."""
    tally, game.tally[:] = game.tally.copy(), 0
    shares = tally / tally[tallied.DEALS]
    return (
        f"  {game.name}: call loss {tally[tallied.CALL_LOSS] / tally[tallied.CALLS]:.3f},"
        f" belief loss {tally[tallied.BELIEF_LOSS] / tally[tallied.CARDS_PLACED]:.3f},"
        f" thrown in {shares[tallied.REDEALS]:.1%}, doubled {shares[tallied.DOUBLED]:.1%},"
        f" no-trump {shares[tallied.NO_TRUMPS]:.1%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("family", choices=FAMILIES)
    parser.add_argument("--rounds", type=int, help=f"default: {ROUNDS}")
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
    train(args.family, args.rounds or ROUNDS[args.family], args.seed, args.checkpoints, args.out)


if __name__ == "__main__":
    main()
