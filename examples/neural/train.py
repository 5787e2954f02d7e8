"""Trains a network for any game by self-play, and then tests it against mcts."""

import argparse
import json
import math
import re
import shlex
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, NoReturn

from learner import BATCH, DEVICE, Learner, load

Json = dict[str, Any]

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
JAR = HERE / "target" / "neural.jar"
PLAYER = "onnx:model=model.onnx"

STEPS = 64  # For each move of self-play.
WINDOW = 8  # The network learns from the games of this many rounds.
FORMS = 4  # Each position is saved in up to this many symmetric forms,
REUSE = 2  # and the network sees each of those about this many times.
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


def run(words: list[str], folder: Path) -> str:
    """Returns a program's output. If it fails, it has said why, and the training stops."""
    done = subprocess.run(words, cwd=folder, stdout=subprocess.PIPE, text=True, check=False)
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


def command(args: argparse.Namespace, line: str) -> list[str]:
    """Returns a command of ferdos for the game that is being learnt."""
    words = [str(ROOT / "ferdos"), *line.split(), f"--variant={args.variant}"]
    words += [f"--size={args.size}"] if args.size else []
    return words + [f"--plugin={jar.resolve()}" for jar in [JAR, *args.plugin]]


def ferdos(args: argparse.Namespace, line: str, folder: Path) -> Json:
    return json.loads(run(command(args, f"{line} --json"), folder))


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
        played = ferdos(args, f"selfplay --player {player} {options} --force", folder)
        window = [*window, load(file)][-WINDOW:]
        learner = learner or Learner(game["position"], played["anyOrder"], board)

        batches = 1 + REUSE * played["positions"] // BATCH
        rate = LEARNING_RATE * min(1, max(0.1, 2 * (1 - elapsed / seconds)))
        policy_loss, value_loss = learner.fit(window, batches, rate)
        learner.rounds = number
        learner.save(folder, played["fingerprint"])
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
    play = command(args, "play") + ["--black", f"onnx:model={folder / 'model.onnx'}"]
    print("To play it:", shlex.join(play), flush=True)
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
