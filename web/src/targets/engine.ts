// Target Clear's calls, and the shapes of their replies.
import { engineCall, slowLane } from "../engine/calls.ts";
import type { GameState, GameView } from "../games/engine.ts";
import type { Problem } from "../ui/Fault.tsx";

export interface Turn {
  entry: string;
  outcome: "hit" | "miss" | "pass" | "typo";
  rpn: string[];
  value: string | null;
  /** Slots, counted before the belt moved. */
  cleared: number[];
  points: number;
  problem: Problem | null;
}

/** It has a turn's fields when the latest line was one. */
export interface TargetsView extends GameView, Partial<Turn> {
  targets: (number | null)[];
  numbers: number[];
  score: number;
  ending?: "lost" | "won" | "turn_limit" | "quit";
  hint?: { reachable: number[]; target?: number; numbers?: number[] };
  turn_limit?: number;
}

export interface TargetsState extends GameState {
  view: TargetsView;
  /** How long the nearest target can wait. */
  warning: string | null;
  signs: string[];
  /** The exam's rules have no commands, and work in floating point. */
  exam: boolean;
  /** Latest first, each with its number. */
  history: [number, Turn][];
}

export interface Preview {
  used: boolean[];
  turn: Turn | null;
  forecast: string;
  unfinished: boolean;
}

export interface Best {
  score: number;
  entries: string[];
}

export const ruleSets = engineCall<null, { name: string; about: string }[]>("rule_sets");
export const previewLine = engineCall<{ record: string; line: string }, Preview>("targets_preview");
export const findPar = engineCall<string, Best | null>("targets_par", slowLane);
