#!/usr/bin/env python3
"""Checks a proof of normal, misere or handicap: check_proof.py FILE.

It follows docs/proofs.md, and shares no code with Ferdos. It exits with 0 if the proof holds, 1 if
it does not, and 2 if the file cannot be checked.
"""

import re
import sys
from collections.abc import Iterator
from typing import NamedTuple, TextIO

MAX_ENTRIES = 1_000_000
MAX_CHARACTERS = 256 << 20
MAX_LINE = 1 << 20

LETTERS = "abcdefghijklmnopqrstuvwxy"
OTHER = {"white": "black", "black": "white"}
STONE = {"white": "O", "black": "X"}
MOVE = re.compile(r"([a-y])([1-9][0-9]?)(?:=([wb]))?")
LINK = re.compile(r"([^>]*)(?:>([1-9][0-9]{0,8})(?:/([a-y]+)/([a-y]+)(/t)?)?)?")
POSITION = re.compile(
    r"(normal|misere|handicap)(?::stones=([1-3]))? ([0-9]{1,2})x([0-9]{1,2})"
    r"(?: ([OX.#/]+) (white|black))?((?: .*)?)"
)


class Unreadable(Exception):
    """The file is no proof of a rectangle game, or is past a limit."""


class Position(NamedTuple):
    """The cells run along row 1, then along row 2, and so on."""

    cells: str
    mover: str
    result: str | None
    moves: str


class Refuted(Exception):
    """The proof does not hold at a position."""

    def __init__(self, at: Position, cause: str) -> None:
        super().__init__(cause)
        self.at = at


def require(holds: object, at: Position, otherwise: str) -> None:
    if not holds:
        raise Refuted(at, otherwise)


class Game(NamedTuple):
    """The rules. Black first places `set_up` stones, of both colours."""

    columns: int
    rows: int
    misere: bool
    set_up: int

    def stones(self, cells: str) -> int:
        return cells.count("O") + cells.count("X")

    def result(self, cells: str, placed: int) -> str | None:
        """Returns the winner if the stone on this cell is a corner of a rectangle."""
        stone = cells[placed]
        row, column = divmod(placed, self.columns)
        mates = [c for c in range(self.columns) if cells[row * self.columns + c] == stone]
        mates.remove(column)
        for first in range(0, len(cells), self.columns):
            across = first + column != placed and cells[first + column] == stone
            if across and any(cells[first + mate] == stone for mate in mates):
                maker = "white" if stone == "O" else "black"
                return OTHER[maker] if self.misere else maker
        return None

    def start(self, cells: str, mover: str, words: str) -> Position:
        winners = {self.result(cells, i) for i, cell in enumerate(cells) if cell in "OX"} - {None}
        if len(winners) > 1:
            raise Unreadable("both sides have a rectangle")
        result = winners.pop() if winners else None if "." in cells else "draw"
        return Position(cells, mover, result, words)

    def play(self, at: Position, move: str) -> Position:
        parts = MOVE.fullmatch(move)
        if parts is None:
            raise Refuted(at, f"{move[:20]!a} is not a move")
        column, row = LETTERS.index(parts[1]), int(parts[2]) - 1
        cell = row * self.columns + column
        count = self.stones(at.cells)
        colour = at.mover
        if count < self.set_up:
            colour = "black" if at.cells.count("O") > at.cells.count("X") else "white"
        free = column < self.columns and row < self.rows and at.cells[cell] == "."
        require(free and not at.result and parts[3] in (None, colour[0]), at, f"{move} is illegal")
        cells = at.cells[:cell] + STONE[colour] + at.cells[cell + 1:]
        mover = OTHER[at.mover]
        if count < self.set_up:
            mover = "black" if count + 1 < self.set_up else "white"
        result = self.result(cells, cell) or (None if "." in cells else "draw")
        return Position(cells, mover, result, f"{at.moves} {move}")

    def transformed(self, at: Position, columns: str, rows: str, transposes: bool) -> str:
        fits = (
            sorted(columns) == list(LETTERS[:self.columns])
            and sorted(rows) == list(LETTERS[:self.rows])
            and (self.columns == self.rows or not transposes)
        )
        require(fits, at, "the transform does not fit the board")
        image = list(at.cells)
        for cell, content in enumerate(at.cells):
            column = LETTERS.index(columns[cell % self.columns])
            row = LETTERS.index(rows[cell // self.columns])
            if transposes:
                column, row = row, column
            image[row * self.columns + column] = content
        return "".join(image)


def read_position(text: str) -> tuple[Game, Position]:
    parts = POSITION.fullmatch(text)
    if parts is None or (parts[2] and parts[1] != "handicap"):
        raise Unreadable(f"{text[:60]!a} is no position of normal, misere or handicap")
    set_up = 2 * int(parts[2] or 2) if parts[1] == "handicap" else 0
    game = Game(int(parts[3]), int(parts[4]), parts[1] == "misere", set_up)
    rows = parts[5].split("/") if parts[5] else ["." * game.columns] * game.rows
    if not (2 <= game.columns <= 25 and 2 <= game.rows <= 25 and game.columns * game.rows > set_up):
        raise Unreadable("the game cannot be played at that size")
    if [len(row) for row in rows] != [game.columns] * game.rows:
        raise Unreadable("the diagram has another size")
    mover = parts[6] or ("black" if set_up else "white")
    position = game.start("".join(reversed(rows)), mover, text[:parts.start(7)])
    try:
        for move in parts[7].split():
            position = game.play(position, move)
    except Refuted as illegal:
        raise Unreadable(f"in the position, {illegal}") from illegal
    return game, position


def read_lines(file: TextIO) -> Iterator[list[str]]:
    """Yields the words of each line that is not blank."""
    characters = 0
    while line := file.readline(MAX_LINE + 2):
        characters += len(line)
        if characters > MAX_CHARACTERS or len(line.rstrip("\n")) > MAX_LINE:
            raise Unreadable("the proof is longer than 256 MiB, or a line than 1 MiB")
        if words := line.split():
            yield words


class Checker:
    """Reads the header of a proof, and then checks its body."""

    def __init__(self, lines: Iterator[list[str]]) -> None:
        self.lines = lines
        if next(lines, []) != ["ferdos", "proof", "1"]:
            raise Unreadable("not a proof of version 1")
        self.game, self.start = read_position(self.header("position"))
        self.claim = self.header("winner")
        if self.claim not in ("white", "black", "draw"):
            raise Unreadable("the winner is not white, black or draw")
        self.entries: dict[str, Position] = {}
        self.named: list[str] = []

    def header(self, key: str) -> str:
        words: list[str] = next(self.lines, [])
        if words[:1] != [key]:
            raise Unreadable(f"not a proof: the header has no {key}")
        return " ".join(words[1:])

    def links(self, label: str, at: Position) -> list[str]:
        words: list[str] = next(self.lines, [])
        require(words[:1] == [label], at, f'its line, "{label}", is missing')
        return words[1:]

    def check(self) -> None:
        for prover in ("white", "black") if self.claim == "draw" else (self.claim,):
            links = self.links(prover, self.start)
            require(len(links) <= 1, self.start, "a strategy starts with more than one link")
            self.follow(self.start, "".join(links), prover)
        awaited: list[str] = []
        while awaited or self.named:
            awaited.extend(reversed(self.named))
            self.named.clear()
            self.check_entry(awaited.pop())
        ends = next(self.lines, []) == ["end"] and not next(self.lines, [])
        require(ends, self.start, "the proof is cut short, or has a line that no link leads to")

    def check_entry(self, number: str) -> None:
        at = self.entries[number]
        links = self.links(number, at)
        require(len(links) == at.cells.count("."), at, "there is not one link for each reply")
        replies = set()
        for link in links:
            reply = re.split("[,>]", link)[0]
            after = self.game.play(at, reply)
            replies.add(after.cells)
            self.follow(after, link.removeprefix(reply).removeprefix(","), OTHER[at.mover])
        require(len(replies) == len(links), at, "a reply is given twice")

    def follow(self, at: Position, link: str, prover: str) -> None:
        """Plays the prover's moves of a link, and checks where they lead."""
        parts = LINK.fullmatch(link)
        if parts is None:
            raise Refuted(at, f"{link[:60]!a} is not a link")
        for move in parts[1].split(",") if parts[1] else ():
            require(at.mover == prover, at, "the prover moves for its opponent")
            at = self.game.play(at, move)
        number = parts[2]
        if at.result:
            require(at.result in (prover, self.claim), at, f"the result is {at.result}")
            require(not number, at, "a link goes on after the end of the game")
            return
        require(at.mover != prover and number, at, "the game goes on, and the proof does not")
        if number not in self.entries:
            if len(self.entries) == MAX_ENTRIES:
                raise Unreadable("the proof has over a million entries")
            self.entries[number] = at
            self.named.append(number)
        entry = self.entries[number]
        cells = at.cells
        if parts[3]:
            cells = self.game.transformed(at, parts[3], parts[4], bool(parts[5]))
        # In these games, the board and the side to move decide the legal moves.
        require((cells, at.mover) == (entry.cells, entry.mover), at, "the entry does not match")


def main(arguments: list[str]) -> int:
    if len(arguments) != 1:
        print("usage: check_proof.py FILE", file=sys.stderr)
        return 2
    try:
        with open(arguments[0], encoding="utf-8-sig", errors="replace") as file:
            checker = Checker(read_lines(file))
            checker.check()
    except (OSError, Unreadable) as error:
        print(f"check_proof: {error}", file=sys.stderr)
        return 2
    except Refuted as error:
        print(f'check_proof: the proof fails at "{error.at.moves}": {error}', file=sys.stderr)
        return 1
    result = "draw" if checker.claim == "draw" else f"{checker.claim} wins"
    print(f"{checker.start.moves}: {result}, verified in {len(checker.entries):,} entries")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
