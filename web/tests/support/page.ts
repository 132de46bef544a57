// What every test of the page shares.
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { address, pageUrl } from "./places.ts";

export { expect };

/** A test that also fails if the page makes a request, throws or logs an error. */
export const test = base.extend<{ faults: string[] }>({
  faults: [
    async ({ context }, use) => {
      const faults: string[] = [];
      context.on("request", (request) => {
        const url = request.url();
        if (!url.startsWith(pageUrl) && !/^(blob|data):/.test(url)) faults.push(`Request: ${url}`);
      });
      context.on("weberror", (thrown) => faults.push(String(thrown.error())));
      // A request that the security policy stops shows up only here.
      context.on("console", (message) => {
        if (message.type() === "error") faults.push(message.text());
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export async function open(page: Page, route = ""): Promise<void> {
  await page.goto(address(route));
}

/** What a screen reader was last told. */
export function announced(page: Page): Locator {
  return page.locator("#announcer");
}

/** Clicks something that saves a file, and gives the file's path and name. */
export async function downloadFrom(button: Locator): Promise<{ path: string; name: string }> {
  const [file] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return { path: await file.path(), name: file.suggestedFilename() };
}

/** Checks what is showing: no axe violations and no sideways scroll, light and dark, small and large. */
export async function expectAccessible(page: Page): Promise<void> {
  const conditions = [
    { colorScheme: "dark", width: 360, height: 740 },
    { colorScheme: "light", width: 1280, height: 720 },
  ] as const;
  for (const { colorScheme, width, height } of conditions) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height });
    // The usual mode opens a second tab, and the page has no frames that would need it.
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary ?? ""}`),
    );
    expect(found, `${colorScheme}, ${width} px`).toEqual([]);
    const drawn = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(drawn, "the page's width").toBeLessThanOrEqual(width);
  }
}
