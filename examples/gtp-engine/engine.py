"""A GTP engine for the rectangle game: ./ferdos match "gtp:python3 engine.py" random"""
import re
import sys

COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"  # GTP has no column I, except in Hex.
COLOURS = {"w": "w", "white": "w", "b": "b", "black": "b"}
size, misere, stones = 5, False, {}  # stones maps (column, row) to "w" or "b".
rectangles: bool = True  # Whether a rectangle ends the game.


class Failure(Exception):
    """A command failed, and this is the text to answer with."""


def completes(x, y, colour):
    own = {cell for cell in stones if stones[cell] == colour}
    return any((x, b) in own and (a, y) in own for a, b in own if a != x and b != y)


def free_cells():
    """The empty cells, or none once the game is over."""
    if rectangles and any(completes(*cell, colour) for cell, colour in stones.items()):
        return []
    return [(x, y) for x in range(size) for y in range(size) if (x, y) not in stones]


def genmove(colour):
    me, cells = COLOURS[colour.lower()], free_cells()
    if not cells:
        return "pass"
    other = "b" if me == "w" else "w"
    pick = min if misere else max  # Make or block a rectangle; in misere, do neither.
    x, y = pick(cells, key=lambda cell: (completes(*cell, me), completes(*cell, other)))
    stones[x, y] = me
    return f"{COLUMNS[x]}{y + 1}"


def play(colour, vertex):
    colour = COLOURS[colour.lower()]
    if vertex.lower() != "pass":
        cell = COLUMNS.index(vertex[0].upper()), int(vertex[1:]) - 1
        if cell in stones or not all(0 <= line < size for line in cell):
            raise Failure("illegal move")
        stones[cell] = colour


def boardsize(side):
    global size
    if not 2 <= int(side) <= len(COLUMNS):
        raise Failure("unacceptable size")
    size = int(side)
    stones.clear()


def komi(points):
    float(points)  # It must be a number, but it means nothing here.


def variant(name):
    global misere, rectangles, COLUMNS
    misere, rectangles = name == "misere", name.startswith(("normal", "misere", "handicap"))
    COLUMNS = "ABCDEFGHIJKLMNOPQRSTUVWXY" if name == "hex" else "ABCDEFGHJKLMNOPQRSTUVWXYZ"


COMMANDS = {
    "protocol_version": lambda: "2",
    "name": lambda: "Ferdos example",
    "version": lambda: "1",
    "known_command": lambda name: str(name in COMMANDS).lower(),
    "list_commands": lambda: "\n".join(COMMANDS),
    "quit": lambda: "",
    "boardsize": boardsize,
    "clear_board": lambda: stones.clear(),
    "komi": komi,
    "play": play,
    "genmove": genmove,
    "ferdos-variant": variant,
}


def answer(name="", *arguments):
    if name not in COMMANDS:
        return "?", "unknown command"
    try:
        return "=", COMMANDS[name](*arguments) or ""
    except Failure as failure:
        return "?", failure
    except (KeyError, TypeError, ValueError):  # A wrong argument, or too few or too many.
        return "?", "syntax error"


for line in sys.stdin.buffer:
    # The protocol drops control codes other than tabs, then comments, then empty lines.
    words = re.sub(r"[\x00-\x08\x0a-\x1f\x7f]|#.*", "", line.decode("ascii", "replace")).split()
    if words:
        number = words.pop(0) if words[0].isdigit() else ""
        sign, text = answer(*words)
        print(f"{sign}{number} {text}\n", flush=True)
        if words == ["quit"]:
            break
