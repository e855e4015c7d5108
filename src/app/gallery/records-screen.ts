import { galleryText } from "../../text/gallery.js";
import { joined } from "../../text/text.js";
import { paceText, summaryText } from "../labels.js";
import type { MenuRow } from "../screens/menu.js";
import { type MenuHead, MenuScreen } from "../screens/menu-screen.js";
import { openRecord } from "./challenge-screen.js";

/** Every record, the newest first. It is the way to those of stages that are in no gallery. */
export class RecordsScreen extends MenuScreen {
  readonly address = "records";

  protected head(): MenuHead {
    const isEmpty = this.context.records.summaries().length === 0;
    return {
      kind: "list",
      heading: galleryText.records,
      lines: [isEmpty ? galleryText.noRecords : galleryText.recordsMean],
    };
  }

  protected rows(): MenuRow[] {
    const { context } = this;
    return context.records
      .summaries()
      .sort((a, b) => (a.date < b.date ? 1 : -1))
      .map((record) =>
        this.opens(record.file, record.name, () => openRecord(context, record.file), {
          value: summaryText(record),
          detail: () => joined([paceText(record), galleryText.setOn(record.date.slice(0, 10))], ". "),
        }),
      );
  }
}
