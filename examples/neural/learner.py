"""Fits a network to the games of self-play, and saves it."""

import inspect
import pickle
import warnings
import zipfile
from collections import OrderedDict
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from network import PLANES, Grid, Lines
from torch import Tensor, nn

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
LAYOUT = torch.channels_last  # Convolutions are quicker so.
LAMBDA = 0.9  # See load().
BATCH = 128

# PyTorch 2's newer exporter needs more packages, and 1.13 has no word for it.
EXPORTER: dict[str, Any] = (
    {"dynamo": False} if "dynamo" in inspect.signature(torch.onnx.export).parameters else {}
)
warnings.filterwarnings("ignore", "You are using the legacy TorchScript")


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


class CheckpointReader(pickle.Unpickler):
    """Reads what torch.save writes, and builds only tensors and plain values.

    torch.load runs whatever code a file names. In PyTorch 1.13 it does so even if it is given
    another unpickler, and its weights_only cannot read a float.
    """

    KNOWN = {
        "collections.OrderedDict": OrderedDict,
        "torch.FloatStorage": np.dtype("<f4"),
        "torch.LongStorage": np.dtype("<i8"),
        "torch._utils._rebuild_tensor_v2": (
            lambda storage, offset, size, stride, *_: storage.as_strided(size, stride, offset)
        ),
    }

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.archive = archive
        self.folder = archive.namelist()[0].partition("/")[0]
        super().__init__(archive.open(f"{self.folder}/data.pkl"))

    def find_class(self, module: str, name: str) -> Any:
        if f"{module}.{name}" not in self.KNOWN:
            raise pickle.UnpicklingError(f"it asks to run {module}.{name}")
        return self.KNOWN[f"{module}.{name}"]

    def persistent_load(self, storage: Any) -> Tensor:
        _, dtype, key, *_ = storage
        return torch.tensor(np.frombuffer(self.archive.read(f"{self.folder}/data/{key}"), dtype))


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
        with zipfile.ZipFile(file) as archive:
            saved = CheckpointReader(archive).load()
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

    def save(self, folder: Path, fingerprint: str) -> None:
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
        model = onnx.load(str(draft))
        game = {"ferdos.game": self.plan["game"], "ferdos.fingerprint": fingerprint}
        onnx.helper.set_model_props(model, game)
        onnx.save(model, str(draft))
        draft.replace(folder / "model.onnx")
        state = {"network": self.network.state_dict(), "optimiser": self.optimiser.state_dict()}
        torch.save({"plan": self.plan, "rounds": self.rounds, **state}, draft)
        draft.replace(folder / "checkpoint.pt")
