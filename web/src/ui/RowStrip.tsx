// The row, with the player on it. A long row scrolls to follow them.
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "./classes.ts";
import { Confetti } from "./Confetti.tsx";
import { Frog } from "./Frog.tsx";
import { Icon } from "./Icon.tsx";
import { useWidthInRem, wantsMotion } from "./measure.ts";
import "./row-strip.css";

const CELL_REM = { least: 2, scrolling: 2.8, most: 6 };
/** On a wide screen, a row scrolls sooner than shrink its cells to show more than this. */
const MOST_IN_VIEW = 21;
const HOP_MS = 340;
const FALL_MS = 1150;

export interface Move {
  from: number;
  to: number;
  /** Whether the player then fell back to `pos`. */
  bad: boolean;
}

interface Props {
  /** A character a cell, with `X` for an X: `...X..X.`. */
  row: string;
  /** It may lie outside the row, where a faulty program has put it. */
  pos: number;
  /** How the player came here: each new object is played once. Without it they hop straight to `pos`. */
  move?: Move;
  /** Cells to ring, such as one being read. */
  ringed?: readonly number[];
}

export function RowStrip({ row, pos, move, ringed = [] }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const width = useWidthInRem(frame);
  // There is a place past the end to fall from, and one before the start if it is needed.
  const first = Math.min(pos, ...ringed) < 0 ? -1 : 0;
  const places = row.length + 1 - first;
  const fits = places <= MOST_IN_VIEW && width / places >= CELL_REM.least;
  const cellRem = fits
    ? Math.min(width / places, CELL_REM.most)
    : Math.max(CELL_REM.scrolling, width / 16);
  const inView = width / cellRem;
  const place = (cell: number) => Math.max(first, Math.min(cell, row.length));
  const camera = fits
    ? first - (inView - places) / 2
    : Math.max(first, Math.min(place(pos) - inView / 3, row.length + 1 - inView));

  const near = (cell: number) => span(place(cell - inView - 2), place(cell + inView + 2));
  const drawn = new Set([...near(place(pos)), ...near(move?.from ?? place(pos))]);
  const player = useJump(place(pos), move);
  return (
    <div ref={frame} class="row-strip" role="img" aria-label={describe(row, pos)}>
      {width > 0 && (
        <div
          class={move?.bad ? "row-world fallen" : "row-world"}
          style={{ "--cell": `${cellRem}rem`, "--camera": camera }}
        >
          {[...drawn].map((cell) => (
            <Cell
              key={cell}
              {...{ row, cell }}
              label={place(pos) === cell ? pos : cell}
              ringed={ringed.some((other) => place(other) === cell)}
              struck={move?.bad === true && place(move.to) === cell}
            />
          ))}
          <div ref={player} class="row-player" style={{ "--at": place(pos) }}>
            <Frog />
            {pos === row.length - 1 && move && <Confetti />}
          </div>
        </div>
      )}
    </div>
  );
}

function span(low: number, high: number): number[] {
  return Array.from(
    { length: Math.floor(high) - Math.floor(low) + 1 },
    (_, i) => Math.floor(low) + i,
  );
}

function describe(row: string, pos: number): string {
  const ahead = span(pos + 1, pos + 12).filter((cell) => row[cell] === "X");
  const hazards = ahead.length > 0 ? `The next X: cell ${ahead.join(", ")}.` : "No X is near.";
  return `A row of cells from 0 to ${row.length - 1}. The player is on cell ${pos}. ${hazards}`;
}

interface CellProps {
  row: string;
  cell: number;
  label: number;
  ringed: boolean;
  struck: boolean;
}

function Cell({ row, cell, label, ringed, struck }: CellProps) {
  const isLast = cell === row.length - 1;
  const kind = row[cell] === undefined ? "outside" : row[cell] === "X" ? "x" : "free";
  const look = classes("row-cell", kind, isLast && "goal", ringed && "ringed", struck && "struck");
  return (
    <div class={look} style={{ "--at": cell }}>
      <div>
        {kind === "x" && <Icon name="cross" />}
        {isLast && kind === "free" && <Icon name="flag" />}
      </div>
      {label}
    </div>
  );
}

/** Animates the player to `at`, and gives the ref to put on them. */
function useJump(at: number, move: Move | undefined) {
  const player = useRef<HTMLDivElement>(null);
  const before = useRef(at);
  useLayoutEffect(() => {
    const from = before.current;
    before.current = at;
    if (!wantsMotion() || (from === at && !move?.bad)) return;
    const frames = move?.bad ? fall(move.from - at, move.to - at) : hop(from - at, 0, 1);
    const animation = player.current?.animate(frames, move?.bad ? FALL_MS : HOP_MS);
    return () => animation?.cancel();
  }, [at, move]);
  return player;
}

/** Distances are in cells from where the player ends up. */
function pose(across: number, up: number, more = "rotate(0) scale(1)"): string {
  return `translate(${across * 100}%, ${-up * 100}%) ${more}`;
}

/** A parabola that takes this share of the animation. */
function hop(from: number, to: number, share: number): Keyframe[] {
  const height = Math.abs(to - from) > 1 ? 0.85 : 0.5;
  return span(0, 10).map((tenth) => {
    const t = tenth / 10;
    return { offset: t * share, transform: pose(from + (to - from) * t, height * 4 * t * (1 - t)) };
  });
}

function fall(from: number, to: number): Keyframe[] {
  return [
    ...hop(from, to, HOP_MS / FALL_MS),
    { offset: 0.4, transform: pose(to, 0, "rotate(-12deg) scale(1)"), easing: "ease-in" },
    { offset: 0.62, transform: pose(to, -0.9, "rotate(200deg) scale(0)") },
    { offset: 0.75, transform: pose(0, 1, "rotate(0) scale(0)") },
    { offset: 0.8, transform: pose(0, 0.9), easing: "ease-in" },
    { offset: 1, transform: pose(0, 0) },
  ];
}
