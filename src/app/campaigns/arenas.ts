import arena1 from "../../../stages/arena/1.toml?raw";
import arena2 from "../../../stages/arena/2.toml?raw";
import arena3 from "../../../stages/arena/3.toml?raw";
import arena4 from "../../../stages/arena/4.toml?raw";
import type { Stage } from "../../engine/stage/stage.js";
import { parseStoredStage } from "../../formats/stage/stored-stage.js";
import { campaignText } from "../../text/menus.js";
import type { Campaign } from "./campaign.js";

const FILES = [arena1, arena2, arena3, arena4];
const stages: Stage[] = [];

/** The stages for matches. Each is drawn for four snakes, and `seatPlayers` takes as many as play. */
export const ARENAS: Campaign = {
  id: "arena",
  name: campaignText.arena,
  size: FILES.length,
  stage: (index) => (stages[index] ??= parseStoredStage(FILES[index] as string)),
};
