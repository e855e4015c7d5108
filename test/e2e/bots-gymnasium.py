"""Run by bots-examples.test.ts, with the command of snakegame as its arguments."""

import sys
import warnings

from gymnasium.utils.env_checker import check_env
from snake_env import SnakeEnv

UP, RIGHT, DOWN, LEFT = range(4)
warnings.simplefilter("error")

for stage in ["classic/1", "endless"]:
    with SnakeEnv(stage, command=sys.argv[1:]) as env:
        # It draws nothing, and `snakegame replay` is the way to look.
        check_env(env, skip_render_check=True)

with SnakeEnv("classic/1", max_ticks=2, command=sys.argv[1:]) as env:

    def endings(*actions):
        env.reset(seed=1)
        return [env.step(action)[2:4] for action in actions]

    assert endings(UP, UP) == [(False, False), (False, True)]
    assert endings(RIGHT) == [(True, False)]
    assert endings(UP, DOWN) == [(False, False), (True, False)], "a death in the last tick is no truncation"
