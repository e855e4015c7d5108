"""snakegame as a Gymnasium environment, over `snakegame sim --stdio` or `snakegame match --stdio`.

    import gymnasium, snake_env

    env = gymnasium.make("snakegame/Snake-v0", stage="arena/1", opponents=["hard"], render_mode="ansi")
    observation, info = env.reset(seed=1)
    observation, reward, terminated, truncated, info = env.step(env.action_space.sample())

An action is 0 up, 1 right, 2 down or 3 left. The reward is the gain in the share of each goal that
is met, with 1 more for a clear or a win, and 1 less for a death or a loss. Those end an episode as
terminated, a stage's own time limit included; `max_ticks` ends it as truncated.

`copy.deepcopy` and `pickle` give a copy that goes on as the original would, for tree search. A copy starts a
process of its own and plays the episode's actions again, so close it when you are done with it. An opponent that
is a bot is started anew too, and must make the same moves when it is shown the same game.
"""

import contextlib
import json
import os
import shlex
import shutil
import subprocess
import weakref
from pathlib import Path

import gymnasium
import numpy as np
from gymnasium import spaces

DIRECTIONS = ["up", "right", "down", "left"]
GOALS = ["length", "growth", "poison", "gates", "ticks"]
END_REWARDS = {"playing": 0.0, "tied": 0.0, "cleared": 1.0, "dead": -1.0, "lost": -1.0}

# Each plane of the board, with its letter and colour in a picture, where a later plane covers an earlier.
LOOKS = {
    "wall": ("#", (185, 165, 131)),
    "immune": ("X", (76, 84, 104)),
    "plate": ("_", (200, 211, 170)),
    "open_door": (":", (240, 207, 133)),
    "shut_door": ("=", (138, 90, 18)),
    "gate": ("G", (154, 77, 240)),
    "growth": ("+", (95, 196, 44)),
    "poison": ("-", (207, 31, 62)),
    "other_body": ("x", (247, 174, 92)),
    "other_head": ("&", (211, 90, 0)),
    "body": ("o", (125, 184, 253)),
    "head": ("@", (33, 121, 236)),
}
FLOOR_LOOK = (".", (233, 240, 213))
CELL_PIXELS = 16
FULL_PLANES = [*LOOKS, "life"]
CLOCKS = ["time_left", "door_switch", "gates_due"]
FLAGS = ["wraps", "axis_exit", "gates_in_use", "plate_pressed"]


class _Connection:
    """A snakegame process that answers requests. It ends when this object is closed or collected."""

    def __init__(self, words):
        self.process = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.close = weakref.finalize(self, self._end, self.process)
        _CONNECTIONS.add(self)

    def ask(self, request):
        self.process.stdin.write(json.dumps(request).encode() + b"\n")
        self.process.stdin.flush()
        return self.read()

    def read(self):
        answer = json.loads(self.process.stdout.readline().decode() or '{"error": "snakegame has exited"}')
        if "error" in answer:
            raise RuntimeError(answer["error"])
        return answer

    def disown(self):
        """Lets go of the process without waiting for it to end."""
        self.close.detach()
        self.process.stdin.close()
        self.process.stdout.close()
        # Popen would otherwise warn that the process is still running.
        self.process.returncode = 0

    @staticmethod
    def _end(process):
        with contextlib.suppress(OSError):
            process.stdin.close()
        process.stdout.close()
        process.wait()


_CONNECTIONS = weakref.WeakSet()


def _disown_all():
    """A forked worker inherits every open pipe, and snakegame ends only when all who hold its input have closed it."""
    for connection in list(_CONNECTIONS):
        connection.disown()
    _CONNECTIONS.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown_all)


class FullSnakeEnv(gymnasium.Env):
    """`snakegame/Snake-v0`. `opponents` are up to three players as `snakegame match` takes them, such as "hard".

    Every value of the observation is from 0 to 1, and its shape depends only on the board's size:

    board        A plane for each of FULL_PLANES. A body fades from head to tail, which tells when each cell is
                 freed. "life" is the share of its life that an item or a gate has left.
    heading      The snake's direction, as an action.
    goals        The share of each of GOALS that is met, and `other_goals` the most that an opponent has met.
    clocks       For each of CLOCKS, the share that is left: of the episode, of the doors' period, and of the
                 wait for the first gates, whether for time or for length.
    flags        One for each of FLAGS.
    """

    metadata = {"render_modes": ["rgb_array", "ansi"], "render_fps": 8}

    def __init__(self, stage="classic/1", max_ticks=1000, command=("snakegame",), render_mode=None, opponents=()):
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode must be one of {self.metadata['render_modes']}, not {render_mode!r}")
        words = ["match", str(stage), "caller", *opponents] if opponents else ["sim", str(stage)]
        self.words = [*_program(command), *words, "--stdio", "--max-ticks", str(max_ticks)]
        self.connection = None
        self.stage = self._start(0)
        self.symbols = np.array([list(row) for row in self.stage["map"]])
        mission = self.stage["mission"]
        self.mission = {"length": int((self.symbols == ".").sum())} if mission == "endless" else mission
        self.action_space = spaces.Discrete(len(DIRECTIONS))
        self.render_mode = render_mode
        self.last_tick = min(max_ticks, self.stage.get("limit", max_ticks))
        self.observation_space = spaces.Dict(
            board=spaces.Box(0, 1, (len(FULL_PLANES), *self.symbols.shape), np.float32),
            heading=spaces.Discrete(len(DIRECTIONS)),
            goals=spaces.Box(0, 1, (len(GOALS),), np.float32),
            other_goals=spaces.Box(0, 1, (len(GOALS),), np.float32),
            clocks=spaces.Box(0, 1, (len(CLOCKS),), np.float32),
            flags=spaces.MultiBinary(len(FLAGS)),
        )

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        # A seed that is given is the game's own, so `snakegame play --seed` deals the same game.
        self._start(int(self.np_random.integers(2**32)) if seed is None else seed % 2**32)
        self.goals = self._goals(self.state)
        return self._observe(), self._info()

    def step(self, action):
        self.state = _own_part(self._connected().ask({"step": DIRECTIONS[action]}))
        self.moves.append(DIRECTIONS[action])
        before, self.goals = self.goals, self._goals(self.state)
        reward = sum(self.goals) - sum(before) + END_REWARDS[self.state["status"]]
        terminated = self.state["status"] != "playing"
        truncated = self.state.get("truncated", False) and not terminated
        return self._observe(), reward, terminated, truncated, self._info()

    def render(self):
        if self.render_mode is None:
            return None
        topmost = np.zeros(self.symbols.shape, int)
        for number, plane in enumerate(self._board()[: len(LOOKS)], start=1):
            topmost[plane > 0] = number
        letters, colours = zip(FLOOR_LOOK, *LOOKS.values())
        if self.render_mode == "ansi":
            return "".join("".join(row) + "\n" for row in np.array(letters)[topmost])
        return np.array(colours, np.uint8)[topmost].repeat(CELL_PIXELS, 0).repeat(CELL_PIXELS, 1)

    def close(self):
        if self.connection:
            self.connection.close()

    def __getstate__(self):
        """A process cannot be copied, so a copy starts its own when it first needs one."""
        return {**self.__dict__, "connection": None}

    def _connected(self):
        """The connection to this environment's process. A new process is brought to where the episode stands."""
        if self.connection not in _CONNECTIONS:
            self.connection = _Connection(self.words)
            self.connection.ask({"reset": self.game_seed})
            line = self.connection.read()
            for move in self.moves:
                line = self.connection.ask({"step": move})
            if _own_part(line) != self.state:
                self.connection.close()
                raise RuntimeError("the copy's game went another way: the stage has changed, or an opponent is random")
        return self.connection

    def _start(self, seed):
        """Begins an episode, and gives its stage. `state` is the line that a bot in this seat would read."""
        if self.connection not in _CONNECTIONS or not self.connection.close.alive:
            self.connection = _Connection(self.words)
        stage = self.connection.ask({"reset": seed})["stage"]
        self.state = _own_part(self.connection.read())
        self.game_seed, self.moves = seed, []
        return stage

    def _goals(self, snake):
        score, mission = snake["score"], self.mission
        reached = {**score, "length": score["bestLength"], "ticks": self.state["tick"]}
        return [min(reached[goal] / mission[goal], 1.0) if mission.get(goal) else 1.0 for goal in GOALS]

    def _open_kind(self):
        """Which doors are open: the state says so where there are plates, and otherwise they follow the clock."""
        doors = self.stage.get("doors")
        return self.state.get("open") or ("AB"[self.state["tick"] // doors["period"] % 2] if doors else "A")

    def _cells(self):
        """The cells of all that moves or changes, by plane."""
        state, snake, doors = self.state, self.state["snake"], self.stage.get("doors", {"A": [], "B": []})
        open_kind = self._open_kind()
        return {
            "head": snake[:1],
            "other_head": [other["snake"][0] for other in state.get("others", [])],
            "gate": state["gates"]["at"] if state["gates"] else [],
            "open_door": doors[open_kind],
            "shut_door": doors["B" if open_kind == "A" else "A"],
            **{kind: [item["at"] for item in state["items"] if item["kind"] == kind] for kind in ("growth", "poison")},
        }

    def _info(self):
        state = self.state
        return {key: state[key] for key in ("tick", "status", "cause", "score")} | {
            "is_success": state["status"] == "cleared"
        }

    def _observe(self):
        stage, state = self.stage, self.state
        other_goals = [self._goals(other) for other in state.get("others", [])]
        flags = [
            stage.get("edges") == "wrap",
            stage["gates"] != "none" and stage["gates"]["exit"] == "axis",
            bool(state["gates"] and state["gates"]["inUse"]),
            state.get("open") == "B",
        ]
        return {
            "board": self._board(),
            "heading": np.int64(DIRECTIONS.index(state["heading"])),
            "goals": np.array(self.goals, np.float32),
            "other_goals": np.max([np.zeros(len(GOALS)), *other_goals], axis=0).astype(np.float32),
            "clocks": np.array(self._clocks(), np.float32),
            "flags": np.array(flags, np.int8),
        }

    def _board(self):
        stage, state = self.stage, self.state
        board = np.zeros(self.observation_space["board"].shape, np.float32)
        planes = dict(zip(FULL_PLANES, board))
        planes["wall"][:] = self.symbols == "#"
        planes["immune"][:] = self.symbols == "X"
        for name, cells in {**self._cells(), "plate": stage.get("plates", [])}.items():
            for x, y in cells if name in planes else []:
                planes[name][y, x] = 1
        # The stage's map has a door as an immune wall.
        planes["immune"] -= planes["open_door"] + planes["shut_door"]
        for name, snakes in ("body", [state]), ("other_body", state.get("others", [])):
            for cells in (snake["snake"] for snake in snakes):
                for index, (x, y) in enumerate(cells[1:], start=1):
                    planes[name][y, x] = 1 - index / len(cells)
        lives = [(item["at"], item["expires"], stage["items"]) for item in state["items"]]
        if state["gates"]:
            lives += [(at, state["gates"]["expires"], stage["gates"]) for at in state["gates"]["at"]]
        for (x, y), expires, rules in lives:
            planes["life"][y, x] = 1 if expires is None else max(expires - state["tick"], 0) / rules["life"]
        return board

    def _clocks(self):
        stage, state, tick = self.stage, self.state, self.state["tick"]
        period = stage["doors"]["period"] if "doors" in stage and "plates" not in stage else 0
        gates = stage["gates"]
        waits = [] if gates == "none" else [(tick, gates["after"]), (state["score"]["bestLength"], gates["length"])]
        return [
            1 - tick / max(self.last_tick, 1),
            1 - tick % period / period if period else 0,
            max([1 - reached / due for reached, due in waits if reached < due], default=0),
        ]


def _program(command):
    """The words that start snakegame. Where it is not on the PATH, the copy that this file came with will do."""
    program, *arguments = _split(command) if isinstance(command, str) else command
    # On Windows the command is snakegame.cmd, which only `which` finds.
    found = shutil.which(program)
    beside = Path(__file__).resolve().parent.parent / "dist" / "snakegame.cjs"
    if not found and program == "snakegame" and beside.exists():
        return ["node", str(beside), *arguments]
    return [found or program, *arguments]


def _split(command, is_windows=os.name == "nt"):
    """The words of a command. On Windows a backslash is part of a path, and only double quotes hold words together."""
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if is_windows:
        lexer.escape, lexer.quotes = "", '"'
    return list(lexer)


def _own_part(line):
    """A match's line as its first seat sees it. A solo game's is left as it is."""
    if "snakes" not in line:
        return line
    own, *others = line.pop("snakes")
    status = own["status"]
    if line["status"] == "over" and status != "dead":
        winners = line["winners"]
        status = "cleared" if winners == [0] else "tied" if 0 in winners else "lost"
    return {**line, **own, "status": status, "others": [other for other in others if other["status"] != "dead"]}


# The entry point is a name, because a spec that holds a class cannot be written as JSON.
gymnasium.register("snakegame/Snake-v0", entry_point=f"{__name__}:FullSnakeEnv")
