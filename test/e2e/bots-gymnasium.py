"""Run by bots-examples.test.ts, with the command of snakegame as its arguments."""

import copy
import pickle
import sys
import tempfile
import threading
import unittest
import warnings
from functools import partial
from pathlib import Path

import gymnasium
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AsyncVectorEnv, SyncVectorEnv
from snake_env import CLOCKS, FULL_PLANES, _split

UP, RIGHT, DOWN, LEFT = range(4)
registered = partial(gymnasium.make, "snakegame/Snake-v0", command=sys.argv[1:])


class Environments(unittest.TestCase):
    def setUp(self):
        warnings.simplefilter("error")

    def stage(self, rows, settings=""):
        """A stage with one item to eat, in which nothing is left to chance."""
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        path = Path(folder.name, "stage.toml")
        drawn = "\n".join(rows)
        path.write_text(
            f"gates = 'none'\nmap = '''\n{drawn}\n'''\n{settings}\n[mission]\ngrowth = 1\n[items]\ngrowth = 0\npoison = 0\n"
        )
        return str(path)

    def test_it_passes_gymnasiums_own_check(self):
        with registered(stage="endless") as env:
            check_env(env.unwrapped, skip_render_check=True)
        with registered(stage="arena/4", opponents=["hard"]) as env:
            check_env(env.unwrapped, skip_close_check=True)

    def test_terminated_is_told_from_truncated(self):
        with registered(stage="classic/1", max_ticks=2) as env:

            def endings(*actions):
                env.reset(seed=1)
                return [env.step(action)[2:4] for action in actions]

            self.assertEqual(endings(UP, UP), [(False, False), (False, True)])
            self.assertEqual(endings(RIGHT), [(True, False)])
            self.assertEqual(endings(UP, DOWN), [(False, False), (True, False)])

    def test_vectors_hold_copies_with_gates_that_expire_gates_that_last_and_none(self):
        for vector in SyncVectorEnv, AsyncVectorEnv:
            envs = vector([partial(registered, stage=stage) for stage in ("course/1", "course/1", "course/7")])
            self.addCleanup(envs.close)
            envs.reset(seed=1)
            for tick in range(60):
                # The second copy turns back and dies again and again, and the others go round until they have gates.
                lap = [UP, RIGHT, DOWN, LEFT][tick // 2 % 4]
                observation, *_ = envs.step([lap, RIGHT, lap])
            self.assertIn(observation, envs.observation_space)

    def test_close_returns_while_a_forked_vector_lives(self):
        env = registered()
        envs = AsyncVectorEnv([registered] * 2)
        self.addCleanup(envs.close)
        closing = threading.Thread(target=env.close, daemon=True)
        closing.start()
        closing.join(15)
        self.assertFalse(closing.is_alive())
        envs.reset(seed=1)

    def test_a_copy_goes_on_as_the_original_would(self):
        for clone in copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env)):
            with registered(stage="arena/1", opponents=["hard"]) as env:
                env.reset(seed=1)
                env.reset()
                env.step(UP)
                with clone(env) as twin:
                    futures = [[each.step(UP), each.step(LEFT), each.reset(), each.step(UP)] for each in (twin, env)]
                self.assertTrue(data_equivalence(*futures, exact=True))
                self.assertEqual(env.step(UP)[4]["tick"], 2)

    def test_a_copy_that_is_dropped_ends_its_process(self):
        with registered() as env:
            env.reset(seed=1)
            twin = copy.deepcopy(env)
            twin.step(UP)
            process = twin.unwrapped.connection.process
            del twin
            self.assertEqual(process.poll(), 0)

    def test_the_spec_goes_through_json(self):
        with registered(stage="course/1") as env, gymnasium.make(EnvSpec.from_json(env.spec.to_json())) as again:
            self.assertTrue(data_equivalence(env.reset(seed=1), again.reset(seed=1)))

    def test_a_command_keeps_windows_backslashes(self):
        command = r'''"C:\Program Files\node.exe" C:\O'Neil\#1\snakegame.cjs'''
        self.assertEqual(_split(command, True), [r"C:\Program Files\node.exe", r"C:\O'Neil\#1\snakegame.cjs"])
        self.assertEqual(_split(r"node my\ game/'a b'", False), ["node", "my game/a b"])

    def test_doors_follow_the_clock(self):
        stage = self.stage(["XXXXXXXXX", "Xoo>....X", "XAXBXXXXX", "X......+X", "XXXXXXXXX"], "[doors]\nperiod = 2")
        with registered(stage=stage) as env:
            first, _ = env.reset(seed=1)
            later = [env.step(RIGHT)[0] for _ in range(2)][-1]
        shut = FULL_PLANES.index("shut_door")
        self.assertEqual([list(seen["board"][shut, 2, :4]) for seen in (first, later)], [[0, 0, 0, 1], [0, 1, 0, 0]])

    def test_the_observation_has_plates_doors_other_snakes_and_time(self):
        rows = ["X######XX", "Xoo>P.B+X", "X.....AXX", "Xoo>....X", "XXXXXXXXX"]
        stage = self.stage(rows, "snakes = 2\nlimit = 10")
        with registered(stage=stage, opponents=["moves:"], render_mode="ansi") as env:
            env.reset(seed=1)
            self.assertEqual(env.render(), "X######XX\nXoo@_.=+X\nX.....:XX\nXxx&....X\nXXXXXXXXX\n")
            observation, *_ = env.step(RIGHT)
            self.assertEqual(env.render(), "X######XX\nX.oo@.:+X\nX.....=XX\nX.xx&...X\nXXXXXXXXX\n")
            self.assertEqual(observation["board"][FULL_PLANES.index("immune"), 1, 6], 0)
            self.assertAlmostEqual(observation["clocks"][CLOCKS.index("time_left")], 0.9)
            _, reward, terminated, _, info = [env.step(RIGHT) for _ in range(3)][-1]
            self.assertEqual((reward, terminated, info["is_success"]), (2, True, True))

    def test_a_picture_has_the_boards_shape(self):
        with registered(stage="course/1", render_mode="rgb_array") as env:
            env.reset(seed=1)
            self.assertEqual(env.render().shape, (21 * 16, 21 * 16, 3))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
