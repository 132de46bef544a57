// The pupil-by-point grid.
import { useState } from "preact/hooks";
import type { Paper } from "../answer/marking.ts";
import { VerdictSign, verdictLooks } from "../answer/Points.tsx";
import { Button } from "../ui/controls.tsx";
import type { Line, Marked, Results } from "./marking.ts";

/** A year group fits, and a far larger pile does not freeze the page. */
const LINES_AT_ONCE = 250;

interface Props {
  paper: Paper;
  answers: Marked[];
  results: Results;
  lines: Line[];
  onOpen: (index: number) => void;
}

export function Grid({ paper: { points }, answers, results, lines, onOpen }: Props) {
  const [shown, setShown] = useState(LINES_AT_ONCE);
  return (
    <>
      <div class="class-grid" role="group" aria-label="Grid" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>Name</th>
              {points.map((point, index) => (
                <th key={index} title={point}>
                  {index + 1}
                </th>
              ))}
              <th>Mark</th>
            </tr>
          </thead>
          <tbody>
            {lines.slice(0, shown).map((line) => (
              <Row
                key={line.index}
                name={answers[line.index]?.name}
                marks={points.length}
                {...{ line, onOpen }}
              />
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">Earned by</th>
              {results.earned.map((earned, index) => (
                <td key={index}>{earned}</td>
              ))}
              <td>of {results.marked}</td>
            </tr>
          </tfoot>
        </table>
      </div>
      {lines.length > shown && (
        <Button onClick={() => setShown(shown + LINES_AT_ONCE)}>
          Show more ({lines.length - shown} to go)
        </Button>
      )}
    </>
  );
}

interface RowProps extends Pick<Props, "onOpen"> {
  name?: string;
  marks: number;
  line: Line;
}

function Row({
  name,
  marks,
  line: { index, verdicts, total, changed, remarks },
  onOpen,
}: RowProps) {
  const tone = total === null ? "bad" : verdicts.includes("unsure") ? "warn" : "";
  return (
    <tr>
      <th scope="row">
        <button onClick={() => onOpen(index)}>{name}</button>
        {remarks.map((remark) => (
          <span key={remark} class={`badge ${tone}`}>
            {remark}
          </span>
        ))}
      </th>
      {verdicts.map((verdict, point) => (
        <td
          key={point}
          class={`${verdictLooks[verdict].tone} ${changed.includes(point + 1) ? "changed" : ""}`}
        >
          <VerdictSign {...{ verdict }} />
        </td>
      ))}
      {total === null ? <td colSpan={marks + 1} /> : <td>{`${total}/${marks}`}</td>}
    </tr>
  );
}
