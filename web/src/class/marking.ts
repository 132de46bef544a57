// The engine's calls for a class, and the shapes of their replies.
import type { Language, Report, Source, Verdict } from "../answer/marking.ts";
import { engineCall, slowLane } from "../engine/calls.ts";
import type { Dropped, Options, Overrides } from "./store.ts";

export interface Submission {
  name: string;
  file: string;
  row: number | null;
  language: Language | null;
  code: string;
  problem: { message: string; choice: keyof Options | null } | null;
}

export interface Marked extends Submission {
  report: Report | null;
  overrides?: Overrides;
}

export interface Sheet {
  columns: { letters: string; label: string }[];
}

export interface Class {
  submissions: Submission[];
  notes: string[];
  sheets: Sheet[];
}

export interface Line {
  index: number;
  total: number | null;
  verdicts: Verdict[];
  capped: boolean;
  changed: number[];
  remarks: string[];
}

export interface CommonMistake {
  name: string;
  answers: number[];
}

export interface Results {
  headline: string;
  lines: Line[];
  marked: number;
  earned: number[];
  mistakes: CommonMistake[];
}

export interface Pile<Answer> {
  question: Source;
  answers: Answer[];
}

export const readClass = engineCall<
  { files: Dropped[]; options: Options },
  { class: Class; wanted: string[] }
>("class_read", slowLane);
export const tally = engineCall<Pile<Marked>, Results>("class_results", slowLane);
export const exportMarks = engineCall<Pile<Marked>, string>("class_export", slowLane);

const markPile = engineCall<Pile<Submission>, Marked[]>("class_mark", slowLane);
const abandon = engineCall<Submission, Marked>("class_abandon", slowLane);

/** Few enough for progress to flow, and enough that the question is not read for each. */
const BATCH = 20;

export async function markClass(
  { question, answers }: Pile<Submission>,
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<Marked[]> {
  // An answer that stops the engine must not cost its neighbours their marks.
  const markAlone = (answer: Submission) =>
    markPile({ question, answers: [answer] }, signal).catch(async () => [
      await abandon(answer, signal),
    ]);
  const marked: Marked[] = [];
  while (marked.length < answers.length) {
    onProgress(marked.length);
    const batch = answers.slice(marked.length, marked.length + BATCH);
    const reports = await markPile({ question, answers: batch }, signal).catch(async () =>
      (await Promise.all(batch.map(markAlone))).flat(),
    );
    marked.push(...reports);
  }
  return marked;
}

export function placeOf({ file, row }: Submission): string {
  return row === null ? file : `${file}, row ${row}`;
}
