import type { App } from "../app/app.js";
import type { Screen } from "../app/screens/screen.js";
import type { View } from "../app/view.js";
import { savedGameText } from "../text/saved-games.js";
import { HistoryPacer } from "./history-pacer.js";

/** The addresses of the screens that are open above the title. Null stands for a screen that cannot be reopened. */
type Trail = readonly (string | null)[];

/** Gives each open screen an entry in the browser's history, so that Back, Forward and a reload move among them. */
export class Navigation {
  private readonly app: App;
  private readonly reopen: (address: string) => Screen | undefined;
  private readonly refresh: () => void;
  /** The trail that is stored in the current history entry. */
  private written: Trail = [];
  /** The screens that Back closed, by their place in the trail, so that Forward finds a match as it was left. */
  private left: (Screen | undefined)[] = [];
  /** The address bar shows the link in place of the screen's own address, so that it can be passed on. */
  private link: { readonly address: string | undefined; readonly code: string } | undefined;
  private readonly pacer: HistoryPacer;
  /** The browser has been told to go back, and nothing is written until it has. */
  private isGoingBack = false;

  constructor(app: App, reopen: Navigation["reopen"], refresh: () => void) {
    this.app = app;
    this.reopen = reopen;
    this.refresh = refresh;
    this.pacer = new HistoryPacer(refresh);
  }

  start(): void {
    addEventListener("popstate", () => this.arrive());
    this.arrive();
  }

  openedByLink(screen: Screen, code: string): void {
    this.link = { address: screen.address, code };
  }

  /** Makes the history agree with the app. */
  follow({ screen }: View): void {
    const { link } = this;
    if (this.isGoingBack) return;
    const trail = this.trail();
    const depth = this.written.length;
    // Once play has begun, the address must name that game, and not the link, which opens a new one.
    const isPlayed = screen.kind === "game" && !screen.playback && screen.board.tick > 0;
    const isLinkSpent = isPlayed && link !== undefined && link.address === trail.at(-1);
    const agrees = trail.length === depth && String(trail) === String(this.written) && !isLinkSpent;
    if (agrees || this.pacer.mustWait()) return;
    if (isLinkSpent) this.link = undefined;
    if (trail.length < depth) {
      this.isGoingBack = true;
      this.pacer.count();
      history.go(trail.length - depth);
      return;
    }
    if (isLinkSpent || String(trail.slice(0, depth)) !== String(this.written))
      this.write("replaceState", trail.slice(0, depth));
    for (let next = depth + 1; next <= trail.length; next++) {
      this.left = [];
      this.write("pushState", trail.slice(0, next));
    }
  }

  private trail(): Trail {
    return this.app.trail.slice(1).map(({ address }) => address ?? null);
  }

  private write(how: "pushState" | "replaceState", trail: Trail): void {
    const own = trail.findLast(Boolean);
    const address = own && own === this.link?.address ? this.link.code : own;
    this.pacer.count();
    this.written = trail;
    // The address is written whole, since a path alone that begins with `//` would be read as another host.
    const url = new URL(location.href);
    url.hash = address ?? "";
    history[how]({ trail }, "", url);
  }

  /** Handles the browser's arrival at a history entry: one of ours, or an address that was typed or followed. */
  private arrive(): void {
    const stored: Trail | undefined = history.state?.trail;
    const fragment = location.hash.slice(1);
    const isOwnDoing = this.isGoingBack;
    this.isGoingBack = false;
    if (stored) this.written = stored;
    else this.write("replaceState", []);
    try {
      if (!stored) this.goTo(fragment ? [fragment] : [], 0);
      else if (!isOwnDoing) this.goTo(stored, this.sharedWith(stored));
    } finally {
      this.refresh();
    }
  }

  /** How many of the open screens are in this trail too. */
  private sharedWith(wanted: Trail): number {
    const open = this.trail();
    const differs = wanted.findIndex((address, place) => address !== open[place]);
    return differs < 0 ? wanted.length : differs;
  }

  private goTo(wanted: Trail, kept: number): void {
    const { app } = this;
    const fragment = location.hash.slice(1);
    const isBack = kept === wanted.length;
    document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
    if (isBack) Object.assign(this.left, app.trail.slice(1));
    else if (!history.state.trail.length || kept < app.trail.length - 1) this.left = [];
    app.backTo(kept + 1, performance.now());
    for (let place = kept; place < wanted.length; place++) {
      const address = wanted[place];
      let screen = this.left[place] ?? (address ? this.reopen(address) : undefined);
      // What a link opened may not have been stored, but the link is still in the address bar.
      if (!screen && address && address !== fragment && place === wanted.length - 1) {
        screen = this.reopen(fragment);
        if (screen) app.withdraw(savedGameText.notHere);
      }
      if (!screen) break;
      app.push(screen, performance.now());
    }
    // Only a screen that Back closed can be shown again. One that closes itself is finished.
    this.left = this.left.map((screen) => (screen && app.trail.includes(screen) ? undefined : screen));
  }
}
