// Builds dist/web: index.html, which is the whole game, and beside it what only a served site uses.
import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { bundle as bundleStyles, Features } from "lightningcss";
import { licencesOf } from "./licences.mjs";

const FOLDER = "dist/web";
const SITE_FILES = "src/browser/site";

/** Builds the page, and returns esbuild's result for its script. */
export async function buildPage(common) {
  const options = { ...common, target: ["es2022", "safari16"], minify: true, format: "iife" };
  const code = await build({ ...options, entryPoints: ["src/browser/main.tsx"], write: false });
  // esbuild escapes "</script" itself. After a "<!--", the HTML parser may skip the real end tag, so that is
  // escaped too.
  const script = code.outputFiles[0].text.replaceAll("<!--", "\\x3c!--");
  // Lightning CSS writes out the named layouts of layouts.css, which esbuild would leave as they are.
  const styles = bundleStyles({
    filename: "src/browser/styles/page.css",
    minify: true,
    drafts: { customMedia: true },
    targets: { safari: 16 << 16, chrome: 110 << 16, firefox: 115 << 16 },
    exclude: Features.LightDark,
  }).code.toString();
  const parts = {
    policy: `default-src 'self'; img-src 'self' data:; script-src 'self' ${hashOf(script)}; style-src ${hashOf(styles)}`,
    icon: `data:image/png;base64,${readFileSync(`${SITE_FILES}/icon-192.png`, "base64")}`,
    styles: `<style>${styles}</style>`,
    script: `<script type="module">${script}</script>`,
    licences: `<!--\n${readFileSync("LICENSE", "utf8")}\n${licencesOf([code])}-->`,
  };
  const page = readFileSync("src/browser/index.html", "utf8")
    .replace(/^ +/gm, "")
    .replace(/(?:<!-- )?\{(\w+)\}(?: -->)?/g, (_, name) => parts[name]);
  if (page.split("</html>").length !== 2)
    throw new Error('The worker tells a whole page by "</html>", so that must stand only at its end.');

  cpSync(SITE_FILES, FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/index.html`, page);
  await build({ ...options, entryPoints: ["src/browser/worker/offline.ts"], outdir: FOLDER });
  return code;
}

/** Returns the hash by which a Content Security Policy allows one inline script or style sheet. */
function hashOf(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}
