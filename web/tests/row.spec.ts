// The row game, against the binary.
import { paperone } from "./support/binary.ts";
import { announced, expect, expectAccessible, open, test } from "./support/page.ts";
import { button } from "./support/play.ts";

test("the exam's example is played by keyboard, with a fall on the way", async ({ page }) => {
  await open(page, "row");
  await expect(page.getByTestId("Cell")).toHaveText("0/7");
  await page.keyboard.type("12");
  await expect(announced(page)).toContainText("Bad move That landed on the X in cell 3");
  await expect(page.getByTestId("Cell")).toHaveText("0/7");
  await expectAccessible(page);
  await page.keyboard.type("2212");
  const result = page.getByRole("region", { name: "Result" });
  await expect(result).toContainText("You win!");
  await expect(result).toContainText("Turns taken: 6 (fewest possible: 4)");
  await expectAccessible(page);
});

test("a seed and the same moves give the same cells as the binary", async ({ page }) => {
  const moves = Array.from("2212112221212211");
  const args = ["row", "--seed", "3", "--length", "40"];
  const [, ...states] = paperone<{ pos: number; outcome: string }>(args, moves);
  expect(states.map(({ outcome }) => outcome)).toContain("bad_move");
  await open(page, "row?seed=3&length=40");
  for (const [turn, move] of moves.entries()) {
    await button(page, move === "1" ? "Hop 1" : "Jump 2").click();
    await expect(page.getByTestId("Turns")).toHaveText(String(turn + 1));
    await expect(page.getByTestId("Cell")).toHaveText(`${states[turn]?.pos ?? ""}/39`);
  }
  await page.reload();
  await expect(page.getByTestId("Turns")).toHaveText(String(moves.length));
});

for (const [reducedMotion, animations] of [
  ["no-preference", 1],
  ["reduce", 0],
] as const) {
  test(`a fall is animated only if motion is wanted: ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await open(page, "row?row=.X..");
    const player = page.locator(".row-player");
    await expect(player).toBeVisible();
    // The animation's clock is stopped, so that it cannot finish before it is counted.
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await page.keyboard.press("1");
    await expect(announced(page)).toContainText("Bad move");
    expect(await player.evaluate((element) => element.getAnimations().length)).toBe(animations);
  });
}

test("a row that cannot be won, or is too long, is refused", async ({ page }) => {
  await open(page, "row?seed=1&length=10001");
  await expect(page.getByRole("alert")).toContainText("the limit is 10000 cells");
  await button(page, "New game").click();
  await page.getByLabel("My own").check();
  await page.getByLabel("Cells").fill(".XX.");
  await button(page, "Start").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("two X side by side");
  await page.getByLabel("Cells").fill("_,x,_");
  await button(page, "Start").click();
  await expect(page.getByTestId("Cell")).toHaveText("0/2");
});
