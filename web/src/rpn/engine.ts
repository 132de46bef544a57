// The call that gives an expression's working.
import { engineCall } from "../engine/calls.ts";
import { linkTo } from "../shell/route.ts";
import type { Problem } from "../ui/Fault.tsx";

export interface Step {
  token: string;
  /** Bottom first. */
  stack: string[];
  action: string;
}

export interface Working {
  /** A step for each token, and a last one that empties the stack. None if the line is malformed. */
  conversion: (Step & { output: string[] })[];
  /** As far as the result, or the problem. */
  evaluation: Step[];
  result: string | null;
  problem: Problem | null;
}

export const workOut = engineCall<{ line: string; float: boolean }, Working>("rpn_working");

export function linkToWorking(line: string, float: boolean): string {
  return linkTo("rpn", { line, arithmetic: float ? "float" : null });
}
