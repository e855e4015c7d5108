import { galleryText } from "../../text/gallery.js";
import { raceText } from "../../text/stars.js";
import { joined } from "../../text/text.js";
import { localDay } from "../campaigns/days.js";
import { playStyleOf } from "../game/play-style.js";
import { paceText, speedLabel, summaryText } from "../labels.js";
import type { MenuRow } from "../screens/menu.js";
import { type MenuHead, MenuScreen } from "../screens/menu-screen.js";
import { openRecord } from "./challenge-screen.js";

const RECORDS_A_PAGE = 50;

/**
 * Lists every record, the newest first. It is the only way to reach records of stages that are in no gallery.
 */
export class RecordsScreen extends MenuScreen {
  readonly address = "records";
  private count = RECORDS_A_PAGE;

  protected head(): MenuHead {
    const isEmpty = this.context.records.dates().length === 0;
    return {
      kind: "list",
      heading: galleryText.records,
      lines: [isEmpty ? galleryText.noRecords : galleryText.recordsMean],
    };
  }

  protected rows(): MenuRow[] {
    const { context } = this;
    const all = context.records.dates();
    const rows = all
      .slice(0, this.count)
      .flatMap(({ file }) => context.records.summary(file) ?? [])
      .map((record) =>
        this.opens(record.file, record.name, () => openRecord(context, record.file), {
          value: record.byTurns
            ? summaryText(record)
            : raceText.playedAt(summaryText(record), speedLabel(record.tickMs)),
          detail: () =>
            joined([paceText(playStyleOf(record)), galleryText.setOn(localDay(record.date))], ". "),
        }),
      );
    const earlier = (): void => {
      this.menu.focusId = all[this.count]?.file;
      this.count += RECORDS_A_PAGE;
    };
    return all.length > this.count
      ? [...rows, { id: "earlier", group: "more", label: galleryText.earlier, choose: earlier }]
      : rows;
  }
}
