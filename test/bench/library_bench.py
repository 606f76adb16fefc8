"""Prints how many placements libwallkick plays in a second of CPU time.

Each step lists every legal placement with its board, and reads the states and
events. The choices are random, which makes for messy boards and short games.
"""
import random
import sys
import time
from ctypes import CDLL, Structure, addressof, byref, c_char, c_int32
from ctypes import c_size_t, c_uint64, c_void_p

GAMES = 64
ROOM = 256
STEPS = 20_000
PLACEMENT_SIZE, BOARD_SIZE, STATE_SIZE, EVENT_SIZE = 14, 80, 144, 40


class Batch(Structure):
    _fields_ = [("room", c_size_t), ("counts", c_void_p),
                ("placements", c_void_p), ("boards", c_void_p),
                ("states", c_void_p), ("events", c_void_p)]


def main(rules: str) -> None:
    lib = CDLL("libwallkick.1.dylib" if sys.platform == "darwin"
               else "libwallkick.so.1")
    games = (c_void_p * GAMES)()
    for n in range(GAMES):
        game = c_void_p()
        if lib.wallkick_create(rules.encode(), c_uint64(n), byref(game)) < 0:
            sys.exit("cannot create a game")
        games[n] = game

    counts = (c_int32 * GAMES)()
    buffers = [(c_char * (GAMES * size))() for size in (
        ROOM * PLACEMENT_SIZE, ROOM * BOARD_SIZE, STATE_SIZE, EVENT_SIZE)]
    batch = Batch(ROOM, addressof(counts), *map(addressof, buffers))
    choices = (c_int32 * GAMES)()
    chance = random.Random(1).random
    placed = 0

    start = time.process_time()
    for _ in range(STEPS):
        lengths = counts[:]
        # A game with no placements is over, and its step only restarts it.
        placed += GAMES - lengths.count(0)
        choices[:] = [int(chance() * n) if n else -1 for n in lengths]
        if lib.wallkick_step(games, choices, c_size_t(GAMES),
                             byref(batch)) < 0:
            sys.exit("a step failed")
    print(placed / (time.process_time() - start))


if __name__ == "__main__":
    main(" ".join(sys.argv[1:]))
