// The queue as a conveyor belt, which winds into more lines as the screen narrows.
import { useRef } from "preact/hooks";
import { classes } from "../ui/classes.ts";
import { Icon } from "../ui/Icon.tsx";
import { useWidthInRem } from "../ui/measure.ts";
import "./belt.css";
import { Shredder } from "./Shredder.tsx";

const CELL_REM = { leastOnPhone: 2.6, least: 3.2, most: 5.4 };
const PHONE_REM = 30;
/** The distance between lines of the belt, in cells. */
const PITCH = 1.2;

interface Props {
  /** Front first. */
  targets: (number | null)[];
  /** How many times the belt has moved. With it, each slip keeps its element as it travels. */
  moves: number;
  lost?: boolean;
  /** Winds the belt sooner than the screen would. */
  maxColumns?: number;
  /** The slots that the line being typed would clear. */
  aimed?: number[];
  /** The targets that a hint has pointed out. */
  hinted?: number[];
  /** The slots that have just been cleared, and what they held. */
  burst?: { slots: number[]; text: string };
}

/** Lays out the shredder, at place 0, and the slots behind it. */
function layOut(targets: Props["targets"], width: number, maxColumns: number) {
  const places = targets.length + 1;
  const widening = Math.max(1, ...targets.map((target) => String(target ?? 0).length / 4));
  const least = widening * (width < PHONE_REM ? CELL_REM.leastOnPhone : CELL_REM.least);
  const lines = Math.ceil(places / Math.max(2, Math.min(Math.floor(width / least), maxColumns)));
  const columns = Math.ceil(places / lines);
  const at = (place: number) => {
    const line = Math.floor(place / columns);
    const along = place % columns;
    return { x: line % 2 === 0 ? along : columns - 1 - along, y: line * PITCH };
  };
  const cellRem = Math.min(width / columns, CELL_REM.most);
  return { columns, height: (lines - 1) * PITCH + 1, cellRem, at };
}

export function Belt({
  targets,
  moves,
  lost = false,
  maxColumns = Infinity,
  aimed,
  hinted,
  burst,
}: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const width = useWidthInRem(frame);
  const { columns, height, cellRem, at } = layOut(targets, width, maxColumns);
  const position = (slot: number) => ({ "--x": at(slot + 1).x, "--y": at(slot + 1).y });
  const places = [at(0), ...targets.map((_, slot) => at(slot + 1))];
  const heading = (slot: number) => {
    const [here, next] = [at(slot + 1), at(slot)];
    return Math.atan2(next.y - here.y, next.x - here.x);
  };
  return (
    <div ref={frame} class="belt-frame">
      {width > 0 && (
        <div
          class={classes("belt", lost && "lost", !!burst?.slots.length && "after-hit")}
          style={{ "--cell": `${cellRem}rem`, "--columns": columns, "--height": height }}
        >
          <svg class="belt-track" viewBox={`0 0 ${columns} ${height}`} aria-hidden="true">
            <Track places={places} moves={moves} />
          </svg>
          <div class="belt-place belt-front" style={position(0)} />
          <ol aria-label="Targets, front first">
            {targets.map((target, slot) => (
              <li key={moves + slot} class="belt-place" style={position(slot)}>
                {target === null ? (
                  <Empty heading={heading(slot)} />
                ) : (
                  <Slip
                    text={String(target)}
                    look={classes(
                      slot < 3 && "near",
                      slot === 0 && "front",
                      aimed?.includes(slot) && "aimed",
                      hinted?.includes(target) && "hinted",
                    )}
                  />
                )}
              </li>
            ))}
          </ol>
          {burst?.slots.map((slot) => (
            <div
              key={`${moves} ${slot}`}
              class="belt-place burst"
              style={position(slot)}
              aria-hidden
            >
              <Slip text={burst.text} look="aimed" />
            </div>
          ))}
          <div class="belt-place" style={position(-1)}>
            <Shredder hungry={targets[0] !== null} />
          </div>
        </div>
      )}
    </div>
  );
}

/** A rounded strip from each place to the next, under a tread, with an arrow at each bend. */
function Track({ places, moves }: { places: { x: number; y: number }[]; moves: number }) {
  const bends = places.filter(({ y }, place) => y > (places[place - 1]?.y ?? y));
  const centres = places.map(({ x, y }) => `${x + 0.5},${y + 0.5}`);
  return (
    <>
      {places.map(({ x, y }, place) => {
        const next = places[place + 1] ?? { x, y };
        const size = { width: Math.abs(next.x - x) + 1, height: next.y - y + 1 };
        return <rect key={place} x={Math.min(x, next.x)} y={y} rx={0.24} {...size} />;
      })}
      <polyline
        points={centres.join(" ")}
        pathLength={places.length - 1}
        style={{ "--moves": moves }}
      />
      <path d={bends.map(({ x, y }) => `M${x + 0.34} ${y - 0.03}l.16-.13.16.13`).join("")} />
    </>
  );
}

function Slip({ text, look }: { text: string; look: string }) {
  return (
    <span class={`slip ${look}`} style={{ "--digits": text.length }}>
      {text}
    </span>
  );
}

function Empty({ heading }: { heading: number }) {
  return (
    <span class="belt-arrow" style={{ rotate: `${heading}rad` }}>
      <Icon name="forward" />
      <span class="visually-hidden">empty</span>
    </span>
  );
}
