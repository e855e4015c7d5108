import { expect, test } from "vitest";
import { classFolder } from "../../../test/support/class.js";
import { afterPlay, botFilesOf, hasChanged, recordOf } from "./bot-files.js";

test.each([
  ["a log that it made grows between runs", { "a.log": "1" }, { "a.log": "2" }, false],
  ["it saves its weights", { "weights.txt": "2" }, {}, false],
  ["its weights are replaced after it saved them", { "weights.txt": "2" }, { "weights.txt": "3" }, true],
  ["its source is replaced during the run", { "bot.py": "2" }, {}, true],
  ["source that arrived during the run is edited", { "new.py": "1" }, { "new.py": "2" }, true],
  ["a file that its command names is edited", {}, { "../my lib.py": "2" }, true],
  ["tools leave their files", {}, { "__pycache__/a.pyc": "", ".DS_Store": "", ".vscode/a.json": "" }, false],
  ["another student's file is edited", {}, { "../lee/bot.py": "2" }, false],
])("if %s, a bot has changed: %j, %j, %s", (_, inPlay, later, isChanged) => {
  const folder = `${classFolder({ kim: { "bot.py": "1", "weights.txt": "1" }, "my lib.py": "1" })}/kim`;
  const files = () =>
    botFilesOf({ name: "kim", folder, player: 'bot:python3 bot.py "../my lib.py" ..' }, "out");
  const before = recordOf("kim", files());
  classFolder(inPlay, folder);
  const after = afterPlay(before, files(), Number.POSITIVE_INFINITY);
  classFolder(later, folder);
  expect(hasChanged(after, files())).toBe(isChanged);
});
