// The end of a game: the result, the review, and what to do next.
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useEngine } from "../engine/calls.ts";
import { announce } from "../shell/announce.tsx";
import { Button } from "../ui/controls.tsx";
import { ErrorNotice } from "../ui/Notice.tsx";
import { summarise, type Choices, type GameState } from "./engine.ts";
import { Bullets } from "./panels.tsx";
import type { Game } from "./use-game.ts";

interface Props {
  game: Game<GameState>;
  state: GameState;
  canUndo: boolean;
  /** The choices for another game like this one. */
  another: () => Choices;
  children?: ComponentChildren;
}

export function Ending({ game, state, canUndo, another, children }: Props) {
  const { reply: summary, error } = useEngine(summarise, state.record);
  const panel = useRef<HTMLElement>(null);
  // The controls that held the focus have gone. A button would catch a stray Enter.
  useEffect(() => panel.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    if (summary) announce([summary.headline, summary.result, ...summary.review].join(" "));
  }, [summary]);
  return (
    <section ref={panel} class="sheet stack ending" tabIndex={-1} aria-label="Result">
      <ErrorNotice message={error} />
      {!summary && !error && <p class="busy">Reviewing your game…</p>}
      {summary && (
        <div class="stack tight">
          <h2>{summary.headline}</h2>
          <p>
            <mark>{summary.result}</mark>
          </p>
          {summary.review.length > 0 && <Bullets lines={summary.review} />}
        </div>
      )}
      <div class="cluster">
        <Button look="primary" icon="play" onClick={() => void game.start(another())}>
          Play another
        </Button>
        <Button icon="first" onClick={() => void game.start(state.setup)}>
          Same game again
        </Button>
        {state.view.event === "quit" && <Button onClick={game.carryOn}>Carry on</Button>}
        {state.view.event !== "quit" && canUndo && (
          <Button icon="undo" onClick={() => game.enter("undo")}>
            Undo
          </Button>
        )}
      </div>
      {children}
    </section>
  );
}
