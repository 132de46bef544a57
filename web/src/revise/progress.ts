// The cards' schedule, stored as the text of the command line's progress file.
import * as v from "valibot";
import { linkTo } from "../shell/route.ts";
import type { Shelf } from "../storage/shelf.ts";
import { stored } from "../storage/stored.ts";
import { merge, now, outlookOf, type Saved } from "./engine.ts";

const progress = stored("progress", { version: 1, schema: v.string(), initial: "" });

export function savedProgress(): Saved {
  return { progress: progress.value, now: now() };
}

/** Merging keeps what another tab has reviewed meanwhile. */
export async function addProgress(fresh: string): Promise<void> {
  progress.value = await merge([fresh, savedProgress()]);
}

export const progressShelf: Shelf = {
  title: "Revision",
  about: "When each card is next due, in the file that `paperone revise` keeps.",
  files: () =>
    progress.value ? [{ name: "progress.json", text: progress.value, link: linkTo("revise") }] : [],
  async take({ text }) {
    if (!text.includes('"paperone-progress"')) return undefined;
    await addProgress(text);
    return `Added to your revision. ${await outlookOf(savedProgress())}`;
  },
};
