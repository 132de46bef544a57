// The revision calls, and the shapes of their replies. Times are in seconds since 1970.
import { engineCall } from "../engine/calls.ts";

export interface Topic {
  id: string;
  title: string;
}

export interface Mode {
  mode: "cards" | "cram" | "drills";
  title: string;
  about: string;
  topics: Topic[];
}

export interface Saved {
  /** The text of the command line's progress file. */
  progress: string;
  now: number;
}

export interface Sitting {
  mode: Mode["mode"];
  seed: string;
  topic: string | null;
  began: Saved;
  entries: [entry: string, at: number][];
}

export interface Marking {
  right: boolean;
  verdict: string;
  /** Headings first. */
  working: string[][];
}

export interface SittingView {
  stage: "front" | "back" | "question" | "marked" | "summary";
  title: string;
  heading: string;
  done: number;
  total: number;
  topic: Topic | null;
  question: string | null;
  given: { label: string; value: string }[];
  how_to_answer: string | null;
  back: string | null;
  marking: Marking | null;
  summary: { right: number; asked: number; message: string[] } | null;
  notice: string | null;
  /** An empty entry is the Enter key. */
  choices: { entry: string; label: string; detail: string | null }[];
}

export const listModes = engineCall<null, Mode[]>("revise_modes");
export const outlookOf = engineCall<Saved, string>("revise_outlook");
export const viewOf = engineCall<Sitting, { view: SittingView; progress: string | null }>(
  "revise_view",
);
export const merge = engineCall<[fresh: string, saved: Saved], string>("revise_merge");
export const ankiDeck = engineCall<null, string>("revise_anki");

export function now(): number {
  return Math.floor(Date.now() / 1000);
}
