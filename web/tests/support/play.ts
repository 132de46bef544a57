// Plays the games as a user does, and reads what they show.
import type { Locator, Page } from "@playwright/test";
import { expect } from "./page.ts";

/** A line of `paperone targets --json`. */
export interface Position {
  turn: number;
  targets: (number | null)[];
  numbers: number[];
  score: number;
  over: boolean;
}

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole("button", { name, exact: true });
}

export function slots(page: Page): Locator {
  return page.getByRole("list", { name: "Targets, front first" }).getByRole("listitem");
}

export function tiles(page: Page): Locator {
  return page.getByRole("group", { name: "Numbers allowed" }).getByRole("button");
}

export async function typeLine(page: Page, line: string): Promise<void> {
  await page.getByLabel("Expression").fill(line);
  await page.getByLabel("Expression").press("Enter");
}

export async function expectPosition(page: Page, position: Position | undefined): Promise<void> {
  if (!position) throw new Error("the binary printed too few lines");
  await expect(page.getByTestId("Turns")).toHaveText(new RegExp(`^${position.turn}(/|$)`));
  await expect(page.getByTestId("Score")).toHaveText(String(position.score));
  await expect(slots(page)).toHaveText(position.targets.map((slot) => String(slot ?? "empty")));
  await expect(tiles(page)).toHaveText(position.over ? [] : position.numbers.map(String));
}

export async function importFiles(page: Page, files: Record<string, string | Buffer>) {
  await page.getByRole("link", { name: "Saved" }).click();
  await page.getByLabel("Import").setInputFiles(
    Object.entries(files).map(([name, contents]) => ({
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(contents),
    })),
  );
}
