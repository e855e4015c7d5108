import { galleryText } from "../../text/gallery.js";
import { type Text, verbatim } from "../../text/text.js";
import { asBriefNotice } from "../notices.js";
import type { MenuRow } from "../screens/menu.js";
import type { Context } from "../screens/screen.js";

type Ask = (label: Text, text: string, answer: (text: string) => void) => void;

/** What can be done with an entry of My stages, be it a stage or a campaign. */
export function entryRows(context: Context, id: string, ask: Ask): MenuRow[] {
  const { myStages, language } = context;
  const list = myStages.list();
  const place = list.findIndex((entry) => entry.id === id);
  const name = list[place]?.name;
  if (!name) return [];
  const position: MenuRow = {
    id: "position",
    label: galleryText.position,
    value: verbatim(`${place + 1} / ${list.length}`),
    change: (by) => myStages.move(id, by),
  };
  const rows: MenuRow[] = [
    {
      id: "rename",
      label: galleryText.rename,
      choose: () => ask(galleryText.name, name[language], (text) => myStages.rename(id, text, language)),
    },
    { id: "copy", label: galleryText.copy, choose: () => myStages.copy(id) && context.close() },
    ...(list.length > 1 ? [position] : []),
    {
      id: "delete",
      label: galleryText.delete,
      detail: () => galleryText.deleteMeans,
      choose: () => {
        myStages.remove(id);
        context.close();
        context.tell(asBriefNotice(galleryText.wasDeleted(name)));
      },
    },
  ];
  return rows.map((row) => ({ ...row, group: "entry" }));
}
