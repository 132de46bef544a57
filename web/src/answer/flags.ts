// Which lines of an answer its report has something to say about.
import type { Report, Verdict } from "./marking.ts";

export interface Flag {
  line: number;
  tone: "bad" | "warn" | "info";
  /** What stands in the margin: a point's number, or a sign. */
  sign: string;
  message: string;
}

/** The gravest first. `verdicts` are a teacher's, and a point that they give has no flag. */
export function flagsOf(report: Report, verdicts?: Verdict[]): Flag[] {
  const flags: Flag[] = [];
  const add = (line: number | null, flag: Omit<Flag, "line">) => {
    if (line !== null) flags.push({ line, ...flag });
  };
  report.points.forEach(({ id, verdict, line, reason }, index) => {
    if (verdict === "earned" || (verdicts?.[index] ?? verdict) === "earned") return;
    const tone = verdict === "lost" ? "bad" : "warn";
    add(line, { tone, sign: String(id), message: `Point ${id}: ${reason}` });
  });
  if (report.cap) add(report.cap.line, { tone: "bad", sign: "!", message: report.cap.reason });
  for (const { line, text } of report.repairs) {
    add(line, { tone: "info", sign: "·", message: `Put right at no cost: ${text}` });
  }
  return flags;
}
