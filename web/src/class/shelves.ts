// The work that the Class view offers for export and import.
import * as v from "valibot";
import type { TextFile } from "../storage/files.ts";
import type { Shelf } from "../storage/shelf.ts";
import { FORMAT_VERSION, handIn, handInSchema, overrides, overridesSchema } from "./store.ts";

const FORMAT = "paperone-class";
const label = v.object({ format: v.literal(FORMAT), version: v.number() });
const contents = v.object({ class: handInSchema, overrides: overridesSchema });

function files(): TextFile[] {
  if (handIn.value.files.length === 0) return [];
  const saved = {
    format: FORMAT,
    version: FORMAT_VERSION,
    class: handIn.value,
    overrides: overrides.value,
  };
  return [{ name: "class.json", text: JSON.stringify(saved) }];
}

function take({ text }: TextFile): string | undefined {
  let saved: unknown;
  try {
    saved = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (!v.is(label, saved)) return undefined;
  if (saved.version > FORMAT_VERSION) throw new Error("it was saved by a newer paperone");
  const read = v.safeParse(contents, saved);
  if (!read.success) throw new Error("it is damaged");
  const here = handIn.value.files;
  if (here.length > 0 && JSON.stringify(here) !== JSON.stringify(read.output.class.files)) {
    throw new Error("it would replace the class that is here: clear that first");
  }
  handIn.value = read.output.class;
  overrides.value = { ...read.output.overrides, ...overrides.value };
  return "it is now under Class";
}

export const classShelves: Shelf[] = [
  {
    title: "Class",
    about: "The class's answers and your overrides, for carrying on at another computer.",
    files,
    take: (file) => new Promise((resolve) => resolve(take(file))),
  },
];
