// The engine's calls for questions, marks and replays, and the shapes of their replies.
import { engineCall, slowLane } from "../engine/calls.ts";

export const languageNames = { cs: "C#", py: "Python", vb: "VB.NET" } as const;
export type Language = keyof typeof languageNames;
export const languages = Object.keys(languageNames) as Language[];

/** A question that ships, or the text of a teacher's own. */
export interface Source {
  name: string;
  text?: string;
}

export interface Listed {
  name: string;
  title: string;
  marks: number;
}

export interface Version {
  language: Language;
  given: string;
  model: string;
}

export interface Paper {
  title: string;
  statement: string;
  hints: string[];
  points: string[];
  versions: [Version, ...Version[]];
  disclaimer: string;
}

export interface Attempt {
  question: Source;
  language: Language;
  code: string;
}

export interface Scenario {
  given: Record<string, unknown>;
  entries: string[];
  arguments?: unknown[];
}

export interface Counterexample extends Scenario {
  expected: string;
  actual: string;
}

export interface Finding {
  reason: string;
  line: number | null;
  mistake: { name: string } | null;
  counterexample: Counterexample | null;
}

export type Verdict = "earned" | "lost" | "unsure";

export interface Point extends Finding {
  id: number;
  title: string;
  verdict: Verdict;
}

export interface Note {
  line: number | null;
  text: string;
}

export interface Report {
  total: number;
  out_of: number;
  points: Point[];
  cap: Finding | null;
  repairs: Note[];
  advice: Note[];
}

export interface Mark {
  headline: string;
  report: Report;
}

export interface TraceRow {
  line: number;
  given: boolean;
  changed: Partial<Record<string, string>>;
  output: string | null;
}

export interface Run {
  scenario: Scenario;
  replay: {
    columns: string[];
    rows: TraceRow[];
    truncated: boolean;
    error: Note | null;
    board: { row: string; positions: number[] } | null;
  };
}

export const listQuestions = engineCall<null, Listed[]>("question_list");
export const readPaper = engineCall<Source, Paper>("question_paper");
export const findFaults = engineCall<Source, string[]>("question_faults", slowLane);
export const markAnswer = engineCall<Attempt, Mark>("answer_mark", slowLane);
export const replayAnswer = engineCall<Attempt & { scenario?: Scenario }, Run>(
  "answer_replay",
  slowLane,
);
