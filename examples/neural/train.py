"""Trains a network for any game by self-play, and then tests it against mcts."""

import argparse
import inspect
import json
import math
import re
import subprocess
import sys
import time
import warnings
from pathlib import Path
from typing import Any, NoReturn

import numpy as np
import torch
from network import PLANES, Grid, Lines
from torch import Tensor, nn

Json = dict[str, Any]

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
JAR = HERE / "target" / "neural.jar"
PLAYER = "onnx:model=model.onnx"
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
LAYOUT = torch.channels_last  # Convolutions are quicker so.

# PyTorch 2's newer exporter needs more packages, and 1.13 has no word for it.
EXPORTER: dict[str, Any] = (
    {"dynamo": False} if "dynamo" in inspect.signature(torch.onnx.export).parameters else {}
)
warnings.filterwarnings("ignore", "You are using the legacy TorchScript")

STEPS = 64  # For each move of self-play.
WINDOW = 8  # The network learns from the games of this many rounds.
FORMS = 4  # Each position is saved in up to this many symmetric forms,
REUSE = 2  # and the network sees each of those about this many times.
LAMBDA = 0.9  # See load().
BATCH = 128
LEARNING_RATE = 2e-3
TEACHER_SHARE = 0.1  # A new network knows less than mcts, which plays for this share of the time.


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="train", description=__doc__)
    add = parser.add_argument
    add("--variant", default="normal", help="the rules, with any options (default: normal)")
    add("--size", help="the board: 7, or 7x5 (default: the variant's own)")
    add("--plugin", type=Path, action="append", default=[], help="a jar with the variant")
    add("--minutes", type=float, default=10, help="how long to train; 0 only tests (default: 10)")
    add("--folder", type=Path, help="for the model and checkpoint (default: networks/GAME)")
    add("--games", type=int, default=40, help="in each final match; 0 skips them (default: 40)")
    add("--opening", type=int, default=4, help="random plies before a match's game (default: 4)")
    args = parser.parse_args()
    if not (0 <= args.minutes < math.inf and args.games >= 0 and args.opening >= 0):
        parser.error("--minutes, --games and --opening must be 0 or more")
    return args


def run(command: list[str], folder: Path) -> str:
    """Returns a program's output. If it fails, it has said why, and the training stops."""
    done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode:
        print(done.stdout, end="", file=sys.stderr)
        sys.exit(done.returncode)
    return done.stdout


def build() -> None:
    run([str(ROOT / "ferdos"), "--version"], ROOT)
    sources = [HERE / "pom.xml", *(HERE / "src").rglob("*")]
    if not JAR.exists() or any(path.stat().st_mtime > JAR.stat().st_mtime for path in sources):
        print("Building the plug-in, which downloads ONNX Runtime once.", flush=True)
        run("mvn -B -q -Dquick -DskipTests -Pneural -pl examples/neural -am package".split(), ROOT)
        JAR.touch()


def ferdos(args: argparse.Namespace, line: str, folder: Path) -> Json:
    """Runs a command on the game that is being learnt, and returns its JSON."""
    command = [str(ROOT / "ferdos"), *line.split(), "--json", f"--variant={args.variant}"]
    command += [f"--size={args.size}"] if args.size else []
    command += [f"--plugin={jar.resolve()}" for jar in [JAR, *args.plugin]]
    return json.loads(run(command, folder))


def load(file: Path) -> list[Tensor]:
    """Returns planes, policies and the values to learn.

    A game's result is noisy, and a search's score is short-sighted. So the value to learn is a mean
    of the scores from here on, the nearest counting most, and last of the result: TD(lambda).
    """
    with np.load(file) as data:
        planes, policy, game = data["planes"], data["policy"], data["game"]
        sign = 2 * planes[:, 9, 0, 0].astype(np.float32) - 1  # From the mover to White, and back.
        score, value = sign * data["score"], sign * data["value"]
    stones = planes[:, :2].sum((1, 2, 3))  # The forms of one position have equally many.
    for i in reversed(range(len(game))):
        same_game = i + 1 < len(game) and game[i] == game[i + 1]
        value[i] = value[i + 1] if same_game else value[i]
        if not same_game or stones[i] != stones[i + 1]:
            value[i] = LAMBDA * value[i] + (1 - LAMBDA) * score[i]
    return [torch.from_numpy(array) for array in (planes, policy, sign * value)]


class Learner:
    """A network, and all that is needed to go on training it."""

    def __init__(self, game: str, any_order: bool, board: list[int]) -> None:
        self.plan: dict[str, Any] = {"game": game, "any_order": any_order, "board": board}
        self.network: nn.Module = Lines() if any_order else Grid(*board)
        self.network.to(DEVICE, memory_format=LAYOUT)  # type: ignore[call-overload]
        self.optimiser = torch.optim.AdamW(self.network.parameters(), weight_decay=0.05)
        self.rounds = 0

    @staticmethod
    def restore(file: Path) -> "Learner":
        saved = torch.load(file, map_location=DEVICE)
        learner = Learner(**saved["plan"])
        learner.network.load_state_dict(saved["network"])
        learner.optimiser.load_state_dict(saved["optimiser"])
        learner.rounds = saved["rounds"]
        return learner

    def fit(self, window: list[list[Tensor]], batches: int, rate: float) -> list[float]:
        """Returns the mean losses of the policy and of the value."""
        data = [torch.cat(parts) for parts in zip(*window)]
        self.optimiser.param_groups[0]["lr"] = rate
        self.network.train()
        total = torch.zeros(2, device=DEVICE)
        for picked in torch.randint(len(data[0]), (batches, BATCH)):
            planes, policy, value = (array[picked].to(DEVICE).float() for array in data)
            logits, guess = self.network(planes.contiguous(memory_format=LAYOUT))
            legal = logits.masked_fill(planes[:, 3:5] == 0, -1e4).flatten(1).log_softmax(1)
            losses = torch.stack(
                [-(policy.flatten(1) * legal).sum(1).mean(), (guess - value).square().mean()]
            )
            self.optimiser.zero_grad()
            (losses[0] + 2 * losses[1]).backward()
            nn.utils.clip_grad_norm_(self.network.parameters(), 2)
            self.optimiser.step()
            total += losses.detach()
        return (total / batches).tolist()

    def save(self, folder: Path) -> None:
        """Replaces each file in one step, so that Ctrl-C loses no more than a round."""
        draft = folder / "draft.tmp"
        torch.onnx.export(
            self.network.eval(),
            (torch.zeros(2, PLANES, *self.plan["board"], device=DEVICE),),
            str(draft),
            input_names=["planes"],
            output_names=["policy", "value"],
            dynamic_axes={name: {0: "positions"} for name in ["planes", "policy", "value"]},
            opset_version=14,
            **EXPORTER,
        )
        draft.replace(folder / "model.onnx")
        state = {"network": self.network.state_dict(), "optimiser": self.optimiser.state_dict()}
        torch.save({"plan": self.plan, "rounds": self.rounds, **state}, draft)
        draft.replace(folder / "checkpoint.pt")


def train(args: argparse.Namespace, game: Json, folder: Path, learner: Learner | None) -> None:
    """Alternates self-play and fitting, in rounds of about equal time."""
    started, seconds = time.monotonic(), args.minutes * 60
    teacher_until = 0 if learner else TEACHER_SHARE * seconds
    window = [load(file) for file in sorted(folder.glob("round-*.npz"))] if learner else []
    board = [int(side) for side in reversed(game["size"].split("x"))]
    opening = math.prod(board) // 4  # Random starts show it games that either side wins.
    games, pace = 32, 0.0
    while (elapsed := time.monotonic() - started) + 16 * pace < seconds or not pace:
        number = learner.rounds + 1 if learner else 1
        file = folder / f"round-{number:05}.npz"
        taught = not learner or elapsed < teacher_until
        player = "mcts --time 5ms" if taught else f"{PLAYER} --steps {STEPS}"
        options = f"--games {games} --opening {opening} --symmetries {FORMS} --output {file.name}"
        played = ferdos(args, f"selfplay --player {player} {options}", folder)
        window = [*window, load(file)][-WINDOW:]
        learner = learner or Learner(game["position"], played["anyOrder"], board)

        batches = 1 + REUSE * played["positions"] // BATCH
        rate = LEARNING_RATE * min(1, max(0.1, 2 * (1 - elapsed / seconds)))
        policy_loss, value_loss = learner.fit(window, batches, rate)
        learner.rounds = number
        learner.save(folder)
        for old in sorted(folder.glob("round-*.npz"))[:-WINDOW]:
            old.unlink()

        now = time.monotonic() - started
        print(
            f"round {number}, {now / 60:.1f} of {args.minutes:g} minutes: {games} games by"
            f" {'mcts' if taught else 'the network'}, policy loss {policy_loss:.3f},"
            f" value loss {value_loss:.3f}",
            flush=True,
        )
        pace = (now - elapsed) / games
        length = min(max(15, seconds / 25), 90, seconds - now)
        games = max(16, 16 * round(length / pace / 16))


def test(args: argparse.Namespace, folder: Path) -> None:
    for budget, words in [("--steps 400", "400 steps"), ("--time 50ms", "50 ms")]:
        line = f"match {PLAYER} mcts --games {args.games} --opening {args.opening} {budget}"
        result = ferdos(args, line, folder)
        wins, losses, draws = result["wins"], result["losses"], result["draws"]
        print(
            f"Against mcts at {words} each: {wins} won, {losses} lost, {draws} drawn"
            f" ({(wins + draws / 2) / (wins + losses + draws):.1%}), {result['forfeits']} forfeits",
            flush=True,
        )


def resume(folder: Path, game: str) -> Learner | None:
    checkpoint = folder / "checkpoint.pt"
    if not checkpoint.exists():
        others = {*folder.glob("model.onnx"), *folder.glob("round-*.npz")}
        if others - {folder / "round-00001.npz"}:
            refuse(f"{folder} holds a model or games but no checkpoint; name another --folder")
        return None
    try:
        learner = Learner.restore(checkpoint)
    except Exception as error:
        refuse(f"{checkpoint} is damaged, or is for another network.py: {error}")
    if learner.plan["game"] != game:
        refuse(f"{folder} holds a network for {learner.plan['game']}; name another --folder")
    return learner


def main() -> None:
    args = parse_arguments()
    build()
    game = ferdos(args, "show", Path.cwd())
    name = game["position"]
    folder = args.folder or Path("networks", re.sub(r"[^\w.+]", "-", name))
    learner = resume(folder, name)
    if args.minutes:
        folder.mkdir(parents=True, exist_ok=True)
        resuming = f", after round {learner.rounds}" if learner else ""
        print(f"Training for {name} on the {DEVICE} in {folder}{resuming}.", flush=True)
        train(args, game, folder, learner)
    elif not learner:
        refuse(f"{folder} holds no network to test")
    print(f"To play: --plugin {JAR} and the player onnx:model={folder / 'model.onnx'}", flush=True)
    if args.games:
        test(args, folder)


def refuse(why: str) -> NoReturn:
    print(f"train: {why}", file=sys.stderr)
    sys.exit(2)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit("\nStopped. The same command goes on from the last whole round.")
