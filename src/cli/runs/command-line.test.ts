import { expect, test } from "vitest";
import { quote } from "./command-line.js";

test.each([
  ["classic/1", "classic/1", "classic/1"],
  ["kim=hard", "kim=hard", '"kim=hard"'],
  ["python bot.py", '"python bot.py"', '"python bot.py"'],
  ['"my bot" $1', `'"my bot" $1'`, '"""my bot"" $1"'],
  ["O'Neil's $", `'O'\\''Neil'\\''s $'`, `"O'Neil's $"`],
  ["C:\\my bots\\", "'C:\\my bots\\'", '"C:\\my bots\\\\"'],
  ['a\\"b', `'a\\"b'`, '"a\\\\""b"'],
  ["a & %PATH%", '"a & %PATH%"', '"a & "^%"PATH"^%'],
])("%s is quoted for sh and for cmd.exe", (word, forSh, forCmd) => {
  expect([quote(word, false), quote(word, true)]).toEqual([forSh, forCmd]);
});
