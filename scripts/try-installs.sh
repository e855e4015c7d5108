#!/usr/bin/env bash
# Installs the committed project outside the checkout, in each way that the README offers, and uses it there.
set -euo pipefail
project=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export npm_config_loglevel=error npm_config_audit=false npm_config_fund=false

plays() {
  node "$project/scripts/try-playing.mjs" "$@"
}

imports_with_types() {
  cat >bot.mts <<'END'
import { type Game, newGame, parseStage, StageError, step } from "snakegame";
const game: Game = step(newGame(parseStage('map = """\n.....\n.....\n.<oo.\n.....\n.....\n"""'), 1), "up");
if (game.heading !== "up" || !(StageError.prototype instanceof Error)) throw new Error("the library misbehaves");
// @ts-expect-error: only the public fields have types.
game.randomState;
END
  "$project/node_modules/.bin/tsc" --strict --module nodenext --target es2022 bot.mts
  node bot.mjs
}

enter() {
  echo "== $1"
  mkdir "$work/$1" && cd "$work/$1" && echo '{}' >package.json
}

git clone -q "$project" "$work/clone"
tarball=$work/$(cd "$work/clone" && npm pack --pack-destination "$work" | tail -n 1)
files=$(tar -tzf "$tarball")
for wanted in stages/classic/1.toml dist/web/index.html dist/THIRD-PARTY-LICENSES.txt LICENSE; do
  grep -qx "package/$wanted" <<<"$files" || { echo "the package lacks $wanted"; exit 1; }
done
if grep -E '\.test\.|/test/' <<<"$files"; then echo "the package holds tests"; exit 1; fi

enter tarball
npm install "$tarball"
plays node_modules/.bin/snakegame
imports_with_types
node_modules/.bin/snakegame web --out site
printf '\xb8\xca\n11111\n10001\n13441\n10001\n11111\n' >cp949.txt
node_modules/.bin/snakegame convert cp949.txt >/dev/null

enter git
npm install "git+file://$project"
plays node_modules/.bin/snakegame
imports_with_types

enter npx
plays npx --yes --cache "$work/npx-cache" "git+file://$project"

enter global
git clone -q "$project" clone
(cd clone && npm install --global --install-links --prefix "$work/prefix" .)
rm -rf clone
plays "$work/prefix/bin/snakegame"

enter global-from-git
npm install --global --install-links --prefix "$work/git-prefix" "git+file://$project"
plays "$work/git-prefix/bin/snakegame"
echo "Every install plays."
