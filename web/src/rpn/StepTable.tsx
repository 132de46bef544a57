// The table that a student would draw, filled in as far as the present step.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Moment } from "./moment.ts";

export function StepTable({ moment: { converting, steps } }: { moment: Moment }) {
  const sheet = useRef<HTMLElement>(null);
  useLayoutEffect(() => sheet.current?.scrollTo(0, sheet.current.scrollHeight), [steps.length]);
  return (
    <section ref={sheet} class="sheet step-table" tabIndex={0} aria-label="The steps so far">
      <table>
        <thead>
          <tr>
            <th>Token</th>
            <th>Stack, top last</th>
            {converting && <th>Output</th>}
          </tr>
        </thead>
        <tbody>
          {steps.length === 0 && (
            <tr class="soft">
              <td colSpan={3}>Each step adds a row.</td>
            </tr>
          )}
          {steps.map(({ token, stack, output }, row) => (
            <tr key={row} aria-current={row === steps.length - 1 && "step"}>
              <td>{token}</td>
              <td>{stack.join(" ")}</td>
              {output && <td>{output.join(" ")}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
