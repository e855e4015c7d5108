import { scratchFile } from "./command.js";

export const STRAIGHT_ON = 'return "";';

/** The command of a bot that answers each playing `state` with what this code returns. It needs no Unix shell. */
export function nodeBot(answer, setUp = "") {
  const script = `
    const fs = require("node:fs");
    const lines = require("node:readline").createInterface({ input: process.stdin });
    ${setUp}
    const answer = (state) => { ${answer} };
    lines.on("line", (line) => JSON.parse(line).status === "playing" && console.log(answer(JSON.parse(line))));`;
  return `"${process.execPath}" "${scratchFile("bot.cjs", script)}"`;
}
