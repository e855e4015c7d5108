import { inspect } from "../analysis/inspect.js";
import { type Shareable, stagesIn } from "../formats/share/share-code.js";
import { isProvedImpossible } from "../solver/quick-proof.js";
import { sharingText } from "../text/data/sharing.js";
import { joined, quoted, type Text } from "../text/text.js";

const MOST_NAMED = 3;

/**
 * The warning to show before sharing a stage that is proved impossible, alone, in a campaign or in a
 * challenge.
 */
export function shareWarning(shared: Shareable): Text | undefined {
  // A match is shared only to be watched, so it needs no warning.
  if ("match" in shared) return undefined;
  const impossible = stagesIn(shared).filter(
    (stage) => inspect(stage).impossible.length > 0 || isProvedImpossible(stage),
  );
  if (impossible.length === 0) return undefined;
  const names = impossible
    .slice(0, MOST_NAMED)
    .map(({ design: { name } }) => ({ en: quoted(name.en), ko: quoted(name.ko) }));
  return sharingText.impossible(joined(names, ", "), impossible.length - names.length);
}
