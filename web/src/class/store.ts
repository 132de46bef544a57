// What the Class view keeps: the files as they were handed in, and the teacher's overrides.
// Marks are not kept, since they are soon worked out again.
import * as v from "valibot";
import { languages, type Source } from "../answer/marking.ts";
import { FIRST_QUESTION } from "../answer/store.ts";
import { stored } from "../storage/stored.ts";

export const FORMAT_VERSION = 1;

const text = v.optional(v.string());

/** `bytes` has a character for each byte. A file that is no answer has neither it nor a `fault`. */
const dropped = v.object({ path: v.string(), bytes: text, fault: text });
const options = v.object({
  language: v.optional(v.picklist(languages)),
  name_column: text,
  answer_column: text,
});
const oneAnswersOverrides = v.object({
  points: v.record(v.pipe(v.string(), v.regex(/^\d{1,4}$/)), v.picklist(["earned", "lost"])),
  cap_lifted: v.boolean(),
});

export const handInSchema = v.object({ question: v.string(), files: v.array(dropped), options });
export const overridesSchema = v.record(v.string(), oneAnswersOverrides);

export type Dropped = v.InferOutput<typeof dropped>;
export type Options = v.InferOutput<typeof options>;
export type Overrides = v.InferOutput<typeof oneAnswersOverrides>;
export type HandIn = v.InferOutput<typeof handInSchema>;

export const handIn = stored<HandIn>("class", {
  version: FORMAT_VERSION,
  schema: handInSchema,
  initial: { question: FIRST_QUESTION, files: [], options: {} },
});

/** Kept apart from the files, so that a class too large to store cannot cost the teacher these. */
export const overrides = stored("overrides", {
  version: FORMAT_VERSION,
  schema: overridesSchema,
  initial: {},
});

export function changeHandIn(change: Partial<HandIn>): void {
  handIn.value = { ...handIn.value, ...change };
}

export function clearClass(): void {
  changeHandIn({ files: [], options: {} });
  overrides.value = {};
}

/** A decision belongs to the code that the teacher read, and lapses if the pupil hands in other code. */
export function overrideKey(
  question: Source,
  { name, code }: { name: string; code: string },
): string {
  return JSON.stringify([question.name, name, fingerprint(code.trim())]);
}

/** FNV-1a. */
function fingerprint(code: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < code.length; i++) hash = Math.imul(hash ^ code.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}
