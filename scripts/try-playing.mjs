// Runs the command given in a real pty, from the title screen to a game over, and fails if it does not get there.
import pty from "@lydell/node-pty";

const STEPS = [
  ["How to play", "\r"],
  ["Ready", " d"],
  ["play again", "q"],
  ["How to play", "q"],
];
const [file, ...args] = process.argv.slice(2);
const env = { ...process.env, LC_ALL: "C.UTF-8", SNAKEGAME_HOME: `${process.cwd()}/home` };
const game = pty.spawn(file, args, { name: "xterm-256color", cols: 80, rows: 24, env });
setTimeout(() => game.kill(), 300_000).unref();

let output = "";
game.onData((data) => {
  output += data;
  // Only what changed is redrawn, so a space may be a cursor move instead.
  if (!STEPS[0]?.[0].split(" ").every((word) => output.includes(word))) return;
  output = "";
  game.write(STEPS.shift()[1]);
});
game.onExit(({ exitCode }) => {
  if (exitCode === 0 && STEPS.length === 0) return;
  console.error(
    `${file} exited ${exitCode}, waiting for "${STEPS[0]?.[0]}", after ${JSON.stringify(output)}`,
  );
  process.exit(1);
});
