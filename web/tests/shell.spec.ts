// The frame around the views.
import { expect, expectAccessible, open, test } from "./support/page.ts";

test("the engine answers", async ({ page }) => {
  await open(page);
  await expect(page.getByRole("heading")).toHaveText("3*8-1 = 23");
  await expectAccessible(page);
});
