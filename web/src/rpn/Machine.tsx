// The tokens being read, the stack and the output, at one step.
import { classes } from "../ui/classes.ts";
import { Tile } from "../ui/Tile.tsx";
import type { Moment } from "./moment.ts";

export function Machine({ moment }: { moment: Moment }) {
  const { converting, input, steps, stack, output, action } = moment;
  const reading = steps.length - 1;
  return (
    <div class="machine">
      <h2>
        <span class="badge info">Stage {converting ? 1 : 2} of 2</span>{" "}
        {converting ? "Convert to RPN" : "Work out the RPN"}
      </h2>
      <div class="machine-input">
        <h3>{converting ? "Infix" : "RPN"}</h3>
        <p class="tiles">
          {input.map((token, place) => (
            <Tile
              key={place}
              text={token}
              look={classes(place < reading && "done", place === reading && "now")}
            />
          ))}
        </p>
      </div>
      <div class="machine-stack">
        <h3>{converting ? "Operators" : "Values"}</h3>
        <p class="tiles" data-testid="stack">
          {stack.map((item, depth) => (
            <Tile key={`${depth} ${item}`} text={item} />
          ))}
        </p>
      </div>
      <p class="machine-action">{action}</p>
      <div class="machine-output">
        <h3>{converting ? "Output" : "Result"}</h3>
        <p class="tiles" data-testid="output">
          {output.map((item, place) => (
            <Tile key={`${place} ${item}`} text={item} look={classes(!converting && "result")} />
          ))}
          {!converting && output.length === 0 && <Tile text="?" look="done" />}
        </p>
      </div>
    </div>
  );
}
