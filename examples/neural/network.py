"""Two small networks. Each maps planes to a policy, as logits, and a value from -1 to 1."""

import torch
from torch import Tensor, nn

PLANES = 10


def convolution(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, 3, padding=1, bias=False), nn.BatchNorm2d(outputs)
    )


def value_head(width: int) -> nn.Module:
    return nn.Sequential(nn.Linear(width, 64), nn.ReLU(), nn.Linear(64, 1), nn.Tanh())


class Grid(nn.Module):
    """Residual convolutions, for games in which neighbouring cells belong together."""

    def __init__(self, rows: int, columns: int, width: int = 32) -> None:
        super().__init__()
        # Each block sees two cells further, and a cell should hear of the far side of the board.
        blocks = min(6, max(rows, columns) // 2)
        # Six learnt planes tell each cell where it is. ONNX Runtime is also quicker on 16 than 10.
        self.place = nn.Parameter(0.1 * torch.randn(6, rows, columns))
        self.stem = convolution(PLANES + 6, width)
        self.blocks = nn.ModuleList(
            nn.Sequential(convolution(width, width), nn.ReLU(), convolution(width, width))
            for _ in range(blocks)
        )
        self.policy = nn.Conv2d(width, 2, 1)
        self.value = value_head(width)

    def forward(self, planes: Tensor) -> tuple[Tensor, Tensor]:
        x = self.stem(torch.cat([planes, self.place.expand(planes.size(0), -1, -1, -1)], 1)).relu()
        for block in self.blocks:
            x = (x + block(x)).relu()
        means = nn.functional.adaptive_avg_pool2d(x, 1).flatten(1)
        return self.policy(x), self.value(means).reshape(-1)


class LinesBlock(nn.Module):
    """Tells each cell of its row, its column, the board and the rectangles that it is in."""

    def __init__(self, width: int, products: int = 6) -> None:
        super().__init__()
        self.norm = nn.BatchNorm1d(width)
        self.cell, self.row, self.column, self.board, self.out = (
            nn.Linear(width, width) for _ in range(5)
        )
        self.corners = nn.Linear(width, 3 * products)
        self.rectangles = nn.Linear(products, width)

    def forward(self, x: Tensor) -> Tensor:  # positions x rows x columns x width
        y = self.norm(x.flatten(0, 2)).view_as(x)
        rows, columns = y.mean(2, keepdim=True), y.mean(1, keepdim=True)
        lines = self.row(rows) + self.board(rows.mean(1, keepdim=True)) + self.column(columns)
        # A B' links rows by the columns that they share, and C passes on what the linked rows hold.
        # So each cell hears of the other three corners of all its rectangles.
        a, b, c = self.corners(y).permute(0, 3, 1, 2).chunk(3, 1)
        sums = ((a @ b.transpose(2, 3) / 2).tanh() @ c / 2).permute(0, 2, 3, 1)
        return x + self.out((self.cell(y) + lines + self.rectangles(sums)).relu())


class Lines(nn.Module):
    """For games in which rows and columns may come in any order, so that no cells are near."""

    def __init__(self, width: int = 32, blocks: int = 3) -> None:
        super().__init__()
        self.body = nn.Sequential(
            nn.Linear(PLANES, width), *(LinesBlock(width) for _ in range(blocks)), nn.ReLU()
        )
        self.policy = nn.Linear(width, 2)
        self.value = value_head(width)

    def forward(self, planes: Tensor) -> tuple[Tensor, Tensor]:
        x = self.body(planes.permute(0, 2, 3, 1))
        return self.policy(x).permute(0, 3, 1, 2), self.value(x.mean((1, 2))).reshape(-1)
