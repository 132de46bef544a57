// Picks out what is drawn at one step of the working.
import type { Step, Working } from "./engine.ts";

export interface Moment {
  converting: boolean;
  /** The tokens being read: the line as typed, and then its RPN. */
  input: string[];
  /** This stage's steps so far. The last is the one that has just happened. */
  steps: (Step & { output?: string[] })[];
  stack: string[];
  output: string[];
  action: string;
}

/** Step 0 is before the first token. The evaluation's steps follow the conversion's. */
export function momentAt({ conversion, evaluation, result }: Working, step: number): Moment {
  const converting = step <= conversion.length;
  const steps = converting
    ? conversion.slice(0, step)
    : evaluation.slice(0, step - conversion.length);
  const shared = {
    converting,
    steps,
    stack: steps.at(-1)?.stack ?? [],
    action: steps.at(-1)?.action ?? "Step forward to read the first token",
  };
  if (converting) {
    const input = conversion.slice(0, -1).map(({ token }) => token);
    return { ...shared, input, output: conversion[step - 1]?.output ?? [] };
  }
  const isDone = result !== null && steps.length === evaluation.length;
  return { ...shared, input: conversion.at(-1)?.output ?? [], output: isDone ? [result] : [] };
}
