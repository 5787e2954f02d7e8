"""A GTP engine for the rectangle game: ./ferdos match "gtp:python3 engine.py" random"""
import sys

COLUMNS, OTHER = "ABCDEFGHJKLMNOPQRSTUVWXYZ", {"w": "b", "b": "w"}  # GTP has no column I.
size, misere, stones = 5, False, {}  # stones maps (column, row) to "w" or "b".

def completes(x, y, colour):
    own = {cell for cell in stones if stones[cell] == colour}
    return any((x, b) in own and (a, y) in own for a, b in own)

def genmove(colour):
    empty = [(x, y) for x in range(size) for y in range(size) if (x, y) not in stones]
    pick = min if misere else max  # Make or block a rectangle; in misere, do neither.
    x, y = pick(empty, key=lambda cell: (completes(*cell, colour), completes(*cell, OTHER[colour])))
    stones[x, y] = colour
    return f"{COLUMNS[x]}{y + 1}"

for line in sys.stdin:
    command, *args = line.split()
    reply = "= "
    if command == "protocol_version": reply += "2"
    elif command == "known_command": reply += str(args[0] == "ferdos-variant").lower()
    elif command == "ferdos-variant": misere = args[0] == "misere"
    elif command == "boardsize": size = int(args[0])
    elif command == "clear_board": stones.clear()
    elif command == "play": stones[COLUMNS.index(args[1][0]), int(args[1][1:]) - 1] = args[0][0]
    elif command == "genmove": reply += genmove(args[0][0])
    elif command != "quit": reply = "? unknown command"
    print(reply + "\n", flush=True)
    if command == "quit": break
