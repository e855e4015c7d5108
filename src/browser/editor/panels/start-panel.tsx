import { Fragment, type VNode } from "preact";
import { builtInLevels, designOf, type Level } from "../../../app/campaigns/campaign.js";
import { newPuzzle } from "../../../editor/drawing/puzzles.js";
import { untitled } from "../../../editor/my-stage-store.js";
import { GRADES } from "../../../formats/grade.js";
import { startText } from "../../../text/editing/page.js";
import { chooseFile } from "../../files/choose-file.js";
import { Thumbnail } from "../../parts/pictures.js";
import { Offer } from "../buttons.js";
import { openDropped } from "../dropped-file.js";
import type { EditorScreen } from "../editor-screen.js";

/** Offers ways to start another stage: a blank one, a file, a generated puzzle or a copy of a built-in stage. */
export function StartPanel({ screen }: { screen: EditorScreen }): VNode {
  const { language } = screen;
  const levels = builtInLevels();
  const card = (level: Level): VNode => {
    const design = designOf(level);
    return (
      <button key={level.index} type="button" onClick={() => screen.start({ design })}>
        <Thumbnail picture={design} />
        {design.name[language]}
      </button>
    );
  };
  return (
    <>
      <h2>{startText.heading[language]}</h2>
      <Offer
        icon="start"
        label={startText.empty[language]}
        about={startText.aboutEmpty[language]}
        press={() => screen.start(null)}
      />
      <Offer
        icon="puzzle"
        label={startText.puzzle[language]}
        about={startText.aboutPuzzle[language]}
        press={() => screen.start({ design: newPuzzle(untitled(screen.app.myStages, "puzzle", language)) })}
      />
      <Offer
        icon="file"
        label={startText.file[language]}
        about={startText.aboutFile[language]}
        press={() => chooseFile((file) => openDropped(screen, file))}
      />
      <h2>{startText.generated[language]}</h2>
      <div class="ed-grades">
        {GRADES.map((grade) => (
          <button
            key={grade}
            type="button"
            class="ed-offer"
            aria-label={startText.ofGrade(grade)[language]}
            onClick={() => screen.generate(grade)}
          >
            {grade}
          </button>
        ))}
      </div>
      {[...new Set(levels.map(({ campaign }) => campaign))].map((campaign) => (
        <Fragment key={campaign.id}>
          <h2>{campaign.name[language]}</h2>
          <div class="ed-stages">{levels.filter((level) => level.campaign === campaign).map(card)}</div>
        </Fragment>
      ))}
    </>
  );
}
