"""Runs a tiny training from end to end, and gives the plug-in models that it must refuse."""

import json
import os
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import learner
import numpy as np
import onnx
import torch
import train

SAMPLE = train.ROOT / "examples/app/src/test/resources/training-0.3.0/sample.npz"
CHECKPOINT = train.HERE / "src/test/resources/checkpoint-0.3.0"
VARIANTS = train.ROOT / "examples/custom-variant/target/custom-variant.jar"


class Answer(torch.nn.Module):
    def __init__(self, answer):
        super().__init__()
        self.answer = answer

    def forward(self, planes):
        return self.answer(planes)


class Trap:
    """Unpickling it makes a folder."""

    def __init__(self, folder):
        self.folder = folder

    def __reduce__(self):
        return os.mkdir, (str(self.folder),)


def plain(planes):
    return planes[:, :2], planes.mean((1, 2, 3))


class NeuralTest(unittest.TestCase):
    def setUp(self):
        train.build()
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def call(self, command, code=0, typed=""):
        done = subprocess.run(command, cwd=self.folder, input=typed, capture_output=True, text=True)
        self.assertEqual(done.returncode, code, done.stdout + done.stderr)
        return done.stderr if code else done.stdout

    def ferdos(self, line, code=0, typed=""):
        return self.call([train.ROOT / "ferdos", *line.split(), "--plugin", train.JAR], code, typed)

    def train(self, line, code=0):
        return self.call([train.HERE / "train", *line.split(), "--plugin", VARIANTS], code)

    def export(self, answer, shape=(2, 10, 5, 5), outputs=("policy", "value"), dynamic=True):
        torch.onnx.export(
            Answer(answer),
            (torch.zeros(shape),),
            str(self.folder / "Model.onnx"),
            input_names=["planes"],
            output_names=list(outputs),
            dynamic_axes={"planes": {0: "positions"}} if dynamic else None,
            **learner.EXPORTER,
        )

    def test_it_trains_resumes_and_plays_matches(self):
        line = "--variant othello --size 6x4 --minutes 0.01 --folder net"
        self.assertIn("round 1,", self.train(line + " --games 0"))
        again = self.train(line + " --games 2")
        self.assertRegex(again, "round 2,.* by the network")
        self.assertRegex(again, "400 steps.* 0 forfeits\n.*50 ms.* 0 forfeits")
        hint = shlex.split(again.partition("To play it:")[2].splitlines()[0])
        self.assertIn("Game so far: othello 6x4", self.call(hint))
        self.assertIn("holds a network for othello 6x4", self.train("--folder net", 2))

    def test_a_trained_model_serves_every_command(self):
        self.train("--variant misere --size 5x4 --minutes 0.01 --folder net --games 0")
        player = "onnx:model=net/model.onnx"
        game = "--variant misere --size 5x4 --steps 20 --seed 1"
        self.assertRegex(self.ferdos(f"move {game} --player {player}"), "[a-e][1-4]")
        played = self.ferdos(f"play {game} --white {player} --black {player}")
        self.assertRegex(played, r"wins|Draw\.")
        reply = self.ferdos(f"gtp {game} --player {player}", typed="genmove w\nquit\n")
        self.assertRegex(reply, "(?i)= [a-e][1-4]")
        for threads in (1, 3):
            options = f"--games 20 --threads {threads} --output {threads}.npz --json"
            played = json.loads(self.ferdos(f"selfplay {game} --player {player} {options}"))
        self.assertEqual((self.folder / "1.npz").read_bytes(), (self.folder / "3.npz").read_bytes())
        with np.load(self.folder / "1.npz") as data:
            self.assertEqual(data["planes"].shape, (played["positions"], 10, 4, 5))
            np.testing.assert_allclose(data["policy"].sum((1, 2, 3)), 1, rtol=1e-5)

    def test_a_model_plays_only_the_rules_that_it_learnt(self):
        self.train("--variant normal --size 4 --minutes 0.01 --folder net --games 0")
        player = "onnx:model=net/model.onnx"
        for line in ["move --player", "selfplay --output x.npz --player", "match mcts"]:
            refusal = self.ferdos(f"{line} {player} --variant misere --size 4", 2)
            self.assertIn("other rules than those of misere 4x4: on normal 4x4", refusal)
        same = "--variant shapes:shape=xx/xx,copies=stretched --size 4 --steps 20"
        self.assertRegex(self.ferdos(f"move {same} --player {player}"), "[a-d][1-4]")

    def test_a_checkpoint_of_the_first_release_resumes(self):
        shutil.copytree(CHECKPOINT, self.folder / "net")
        line = "--variant misere --size 4x3 --minutes 0.01 --folder net --games 0"
        self.assertRegex(self.train(line), "round 2,.* by the network")

    def test_a_checkpoint_runs_no_code(self):
        trap = Trap(self.folder / "sprung")
        for zipped in (True, False):
            file = self.folder / "checkpoint.pt"
            torch.save({"plan": trap}, file, _use_new_zipfile_serialization=zipped)
            self.assertIn("is damaged", self.train("--folder .", 2))
        self.assertFalse(trap.folder.exists())

    def test_a_model_that_is_too_new_is_told_so_first(self):
        for newer in ["ir_version", "opset"]:
            self.export(plain)
            model = onnx.load(str(self.folder / "Model.onnx"))
            if newer == "opset":
                model.opset_import[0].version = 99
            else:
                model.ir_version = 99
            onnx.save(model, str(self.folder / "Model.onnx"))
            refusal = self.ferdos("move --player onnx:model=Model.onnx", 2)
            self.assertRegex(refusal, '^ferdos: the model "Model.onnx" is too new')

    def test_a_wrong_model_is_refused_with_the_cause(self):
        line = "move --player onnx:model=Model.onnx --steps 20"
        self.assertIn("is not a file", self.ferdos(line, 2))
        (self.folder / "Model.onnx").write_text("not a model")
        self.assertIn("cannot be loaded", self.ferdos(line, 2))
        for answer, form, cause in [
            (plain, {"shape": (2, 10, 4, 6)}, "a board of 6x4, not 5x5"),
            (plain, {"shape": (2, 3, 5, 5)}, "planes of shape [-1, 3, 5, 5]"),
            (plain, {"outputs": ("p", "v")}, "must give policy and value"),
            (plain, {"dynamic": False}, "only batches of 2"),
            (lambda x: (x[:, :1], plain(x)[1]), {}, "policy of shape [2, 1, 5, 5]"),
            (lambda x: (x[:, :2].double(), plain(x)[1]), {}, "float32"),
        ]:
            with self.subTest(cause):
                self.export(answer, **form)
                self.assertIn(cause, self.ferdos(line, 2))
        self.export(plain, shape=(2, 10, 4, 6))
        for game in ["match mcts onnx:model=Model.onnx", "play --white onnx:model=Model.onnx"]:
            self.assertIn("a board of 6x4, not 5x5", self.ferdos(game, 2))
        self.export(lambda x: (x[:, :2] / 0, plain(x)[1]))
        self.assertIn("NaN", self.ferdos(line, 1))

    def test_the_data_of_the_first_release_still_loads(self):
        planes, policy, value = learner.load(SAMPLE)
        self.assertEqual(planes.shape, (18, 10, 3, 4))
        self.assertEqual(planes[0, 2].nonzero().tolist(), [[2, 1]])  # b3 is blocked.
        self.assertTrue(policy.sum((1, 2, 3)).allclose(torch.ones(18)))
        np.testing.assert_allclose(value[:2], [1, -1])


if __name__ == "__main__":
    unittest.main()
