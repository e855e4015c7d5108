"""snakegame as a Gymnasium environment, over `snakegame sim --stdio`.

    env = SnakeEnv("classic/1")
    observation, info = env.reset(seed=1)
    observation, reward, terminated, truncated, info = env.step(env.action_space.sample())

An action is 0 up, 1 right, 2 down or 3 left. The observation is a stack of planes over the
board, one for each of PLANES, and the share of each goal that is met. `info` is the whole state.
"""

import json
import shutil
import subprocess

import gymnasium
import numpy as np
from gymnasium import spaces

DIRECTIONS = ["up", "right", "down", "left"]
PLANES = ["wall", "head", "neck", "body", "growth", "poison", "gate"]
GOALS = ["length", "growth", "poison", "gates", "ticks"]
END_REWARDS = {"playing": 0.0, "cleared": 1.0, "dead": -1.0}


class SnakeEnv(gymnasium.Env):
    """Terminated by a clear or a death, a stage's own time limit included; truncated by `max_ticks`."""

    def __init__(self, stage="classic/1", max_ticks=1000, command=("snakegame",)):
        # On Windows the command is snakegame.cmd, which only `which` finds.
        program = shutil.which(command[0]) or command[0]
        self.process = subprocess.Popen(
            [program, *command[1:], "sim", stage, "--stdio", "--max-ticks", str(max_ticks)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        stage = self._start(0)
        walls = np.array([[symbol != "." for symbol in row] for row in stage["map"]])
        self.bare_board = np.zeros((len(PLANES), *walls.shape), np.int8)
        self.bare_board[0] = walls
        self.mission = {"length": int((~walls).sum())} if stage["mission"] == "endless" else stage["mission"]
        self.action_space = spaces.Discrete(len(DIRECTIONS))
        self.observation_space = spaces.Dict(
            board=spaces.MultiBinary(self.bare_board.shape),
            goals=spaces.Box(0, 1, (len(GOALS),), np.float32),
        )

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        # A seed that is given is the game's own, so `snakegame play --seed` deals the same game.
        self._start(int(self.np_random.integers(2**32)) if seed is None else seed % 2**32)
        self.goals = self._goals()
        return self._observe(), self.state

    def step(self, action):
        self.state = self._ask({"step": DIRECTIONS[action]})
        before, self.goals = self.goals, self._goals()
        reward = sum(self.goals) - sum(before) + END_REWARDS[self.state["status"]]
        terminated = self.state["status"] != "playing"
        return self._observe(), reward, terminated, self.state.get("truncated", False), self.state

    def close(self):
        self.process.stdin.close()
        self.process.stdout.close()
        self.process.wait()

    def _start(self, seed):
        stage = self._ask({"reset": seed})["stage"]
        self.state = self._read()
        return stage

    def _ask(self, request):
        self.process.stdin.write(json.dumps(request).encode() + b"\n")
        self.process.stdin.flush()
        return self._read()

    def _read(self):
        answer = json.loads(self.process.stdout.readline().decode() or '{"error": "snakegame has exited"}')
        if "error" in answer:
            raise RuntimeError(answer["error"])
        return answer

    def _goals(self):
        score, mission = self.state["score"], self.mission
        reached = {**score, "length": score["bestLength"], "ticks": self.state["tick"]}
        return [min(reached[goal] / mission[goal], 1.0) if mission.get(goal) else 1.0 for goal in GOALS]

    def _observe(self):
        state, snake = self.state, self.state["snake"]
        cells = {"head": snake[:1], "neck": snake[1:2], "body": snake[1:], "growth": [], "poison": []}
        cells["gate"] = state["gates"]["at"] if state["gates"] else []
        for item in state["items"]:
            cells[item["kind"]].append(item["at"])
        board = self.bare_board.copy()
        for plane, name in enumerate(PLANES[1:], start=1):
            for x, y in cells[name]:
                board[plane, y, x] = 1
        return {"board": board, "goals": np.array(self.goals, np.float32)}
