// What the Answer view keeps: drafts, a teacher's own questions, and where the student was.
import * as v from "valibot";
import type { TextFile } from "../storage/files.ts";
import { stored } from "../storage/stored.ts";
import { languages, readPaper, type Language, type Source } from "./marking.ts";

export const FIRST_QUESTION = "row";

const texts = v.record(v.string(), v.string());

/** Each draft's code, by the name of its file. */
export const drafts = stored("drafts", { version: 1, schema: texts, initial: {} });

/** Each file's text by its name, which ends in `.toml` and so is never a built-in question's. */
export const ownQuestions = stored("questions", { version: 1, schema: texts, initial: {} });

export const place = stored<{ question: string; language: Language }>("answer", {
  version: 1,
  schema: v.object({ question: v.string(), language: v.picklist(languages) }),
  initial: { question: FIRST_QUESTION, language: "py" },
});

/** A record with one entry set, or taken out if there is nothing to keep. */
export function withEntry<T>(record: Record<string, T>, key: string, value?: T): Record<string, T> {
  const others = Object.entries(record).filter(([other]) => other !== key);
  return Object.fromEntries(value ? [...others, [key, value]] : others);
}

export function draftName(question: string, language: Language): string {
  return `${question}.${language}`;
}

export function saveDraft(name: string, code: string): void {
  drafts.value = withEntry(drafts.value, name, code);
}

export function sourceOf(name: string): Source {
  return { name, text: new Map(Object.entries(ownQuestions.value)).get(name) };
}

/** Keeps a question file and gives its name, or throws every mistake in it with its line. */
export async function keepQuestion({ name, text }: TextFile): Promise<string> {
  const kept = `${name.replace(/(\.toml)?(\.txt)?$/i, "")}.toml`;
  await readPaper({ name: kept, text });
  ownQuestions.value = withEntry(ownQuestions.value, kept, text);
  return kept;
}
