// A line with the stretch that is at fault picked out.

/** The span counts characters, as the engine does, and not UTF-16 units. */
export interface Problem {
  reason: string;
  start: number;
  end: number;
}

export function Fault({ line, problem }: { line: string; problem: Problem }) {
  const characters = Array.from(line);
  const part = (start: number, end?: number) => characters.slice(start, end).join("");
  return (
    <code class="fault">
      {part(0, problem.start)}
      <mark>{part(problem.start, problem.end) || " "}</mark>
      {part(problem.end)}
    </code>
  );
}
