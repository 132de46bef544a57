// Measures the page's size, and the time from opening it to a game that can be played.
import { statSync } from "node:fs";
import { test, type Browser } from "@playwright/test";
import { address, pagePath } from "../tests/support/places.ts";

const RUNS = 15;

const scenes = [
  { name: "first screen drawn", route: "", awaited: ".hero" },
  // The tiles are drawn from the engine's first reply, so the whole engine is running by then.
  { name: "game playable", route: "targets?seed=7", awaited: ".pad-numbers button" },
];

/** Milliseconds from the start of navigation to the frame after `awaited` appears. */
async function timeOnce(browser: Browser, route: string, awaited: string): Promise<number> {
  // A new profile each time, so that nothing is cached or already compiled.
  const page = await browser.newPage();
  await page.addInitScript((selector) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => performance.mark("ready")));
    });
    observer.observe(document, { childList: true, subtree: true });
  }, awaited);
  await page.goto(address(route));
  const ready = await page.waitForFunction(
    () => performance.getEntriesByName("ready")[0]?.startTime,
  );
  const milliseconds = Number(await ready.jsonValue());
  await page.close();
  return Math.round(milliseconds);
}

test("size and start-up", async ({ browser }) => {
  console.log(`size: ${statSync(pagePath).size} bytes (goal: under 2000000)`);
  for (const { name, route, awaited } of scenes) {
    const times: number[] = [];
    while (times.length < RUNS) times.push(await timeOnce(browser, route, awaited));
    times.sort((a, b) => a - b);
    const [fastest = 0, median = 0, slowest = 0] = [times[0], times[RUNS >> 1], times.at(-1)];
    console.log(`${name}: median ${median} ms, from ${fastest} to ${slowest} (goal: 500)`);
  }
});
