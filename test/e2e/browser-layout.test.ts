import { describe, expect, test } from "vitest";
import { BROWSER } from "../support/browser.js";
import { SOAK } from "../support/chance.js";
import { axeIn, layoutFaults } from "../support/layout.js";
import { servedPage } from "../support/page.js";
import { LONG_NAME, TOUR_START, tour } from "../support/tour.js";

/** Both languages meet the tightest sizes, and share out the rest. A soak gives each language all of them. */
const SIZES = {
  phones: { en: "320x454 800x280 568x320 667x375 390x844", ko: "320x454 800x280 375x553 1024x768" },
  windows: { en: "1920x1080 800x600 900x521", ko: "1280x640 500x640" },
};

describe.skipIf(!BROWSER)("every screen and dialog is whole, and passes axe-core", () => {
  const { visit } = servedPage();

  test.each([
    { locale: "en", device: "phones", colorScheme: "light", withAxe: SOAK > 1 },
    { locale: "ko", device: "phones", colorScheme: "dark", withAxe: true },
    { locale: "en", device: "windows", colorScheme: "light", withAxe: true },
    { locale: "ko", device: "windows", colorScheme: "dark", withAxe: SOAK > 1 },
  ])(
    "in $locale, on $device",
    async ({ locale, device, colorScheme, withAxe }) => {
      const { en, ko } = SIZES[device];
      const sizes = [...new Set((SOAK > 1 ? `${en} ${ko}` : SIZES[device][locale]).split(" "))];
      const isPhone = device === "phones";
      const page = await visit(TOUR_START, { locale, colorScheme, isMobile: isPhone, hasTouch: isPhone });
      const axeFaults = withAxe ? await axeIn(page) : () => [];
      const faults = [];
      await tour(page, async (screen) => {
        for (const size of sizes) {
          const [width, height] = size.split("x").map(Number);
          await page.setViewportSize({ width, height });
          const found = await page.evaluate(layoutFaults, LONG_NAME.slice(0, 12));
          faults.push(...found.map((fault) => `${screen} at ${size}: ${fault}`));
        }
        faults.push(...(await axeFaults()).map((fault) => `${screen}: ${fault}`));
        // The next screen starts at the size that this one ended at, which saves a resize.
        sizes.reverse();
      });
      expect(faults).toEqual([]);
    },
    180_000,
  );
});
