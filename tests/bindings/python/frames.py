"""Takes turns with C++ at the town's frames, and prints the seconds that each took."""

import ctypes
import time

import appraisal
import numpy as np

TURNS, FRAMES_A_TURN = 21, 200

town = ctypes.CDLL("libtown.so")
town.town_time_frames.restype = ctypes.c_double
save = ctypes.create_string_buffer(town.town_save(b"", 0))
town.town_save(save, len(save))

engine = appraisal.Engine()
for _ in range(TURNS):
    engine.load(save.raw)
    agents = np.array(engine.agents())
    start = time.perf_counter()
    for _ in range(FRAMES_A_TURN):
        engine.decay(0.016)
        ours = engine.read_pad(agents)
    seconds = time.perf_counter() - start

    theirs = np.empty_like(ours)
    print(seconds, town.town_time_frames(save, len(save), FRAMES_A_TURN, theirs.ctypes))
    assert np.array_equal(ours, theirs)
    assert ours.any()
