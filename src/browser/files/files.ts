// What goes into and out of the page. The first screen needs none of it, so it loads afterwards.
export { downloadData, openFile, openLink } from "./opening.js";
export { share } from "./sharing.js";
