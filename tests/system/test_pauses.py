"""The benchmark measures the pauses. These tests show what a full collection has to walk."""

import subprocess
import sys

START = """
import gc, weakref
from game.system.pauses import keep_pauses_short
keep_pauses_short()
"""


def printed(script):
    return subprocess.check_output([sys.executable, "-c", START + script], text=True).split()


def test_a_full_collection_passes_over_the_modules_that_were_loaded_later():
    script = """
from game.phones.net import limits, server
gc.collect()
print(any(one is vars(limits) for one in gc.get_objects()))
"""
    assert printed(script) == ["False"]


def test_circles_that_come_and_go_in_play_are_still_collected():
    script = """
class Scene:
    pass
scene = Scene()
scene.itself, seen = scene, weakref.ref(scene)
gc.collect()
del scene
gc.collect()
print(seen())
"""
    assert printed(script) == ["None"]
