// Runs the command line, whose results the page must match.
import { execFileSync } from "node:child_process";
import { binaryPath } from "./places.ts";

/** Runs `paperone ARGS --json` on these lines of input, and parses each line that it prints. */
export function paperone<Line>(args: string[], input: string[] = []): Line[] {
  const printed = execFileSync(binaryPath, [...args, "--json"], {
    input: input.map((line) => `${line}\n`).join(""),
    encoding: "utf8",
  });
  return printed
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line) as Line);
}
