"""Prints steps a second from Python, bare and through Gymnasium. The arguments are the command of snakegame."""

import importlib.util
import json
import statistics
import subprocess
import sys
import time

STEPS, ROUNDS = 20_000, 5
# Round a square, among items and gates that come and go. A game lasts until the snake has grown.
LAP = ["up", "right", "down", "left"]


def rate(reset, step):
    """The median of some rounds, resets included. `step` gives whether the game goes on."""
    rates = []
    for _ in range(ROUNDS):
        start, tick = time.perf_counter(), 0
        for _ in range(STEPS):
            if tick == 0:
                reset()
            tick = tick + 1 if step(tick % 4) else 0
        rates.append(STEPS / (time.perf_counter() - start))
    return round(statistics.median(rates))


def bare():
    command = [*sys.argv[1:], "sim", "classic/1", "--stdio", "--seed", "0", "--max-ticks", "1000"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:

        def ask(request, lines=1):
            game.stdin.write(json.dumps(request).encode() + b"\n")
            game.stdin.flush()
            return [json.loads(game.stdout.readline()) for _ in range(lines)][-1]

        def step(action):
            state = ask({"step": LAP[action]})
            return state["status"] == "playing" and "truncated" not in state

        return rate(lambda: ask({"reset": None}, 2), step)


def through_gymnasium():
    sys.path.insert(0, "examples")
    from snake_env import FullSnakeEnv

    with FullSnakeEnv("classic/1", command=sys.argv[1:]) as env:
        env.reset(seed=0)
        return rate(env.reset, lambda action: not any(env.step(action)[2:4]))


print(json.dumps([bare(), through_gymnasium() if importlib.util.find_spec("gymnasium") else None]))
