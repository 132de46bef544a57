// The parts that both games draw: figures, aids, lists and the latest message.
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../ui/controls.tsx";
import { Notice, type Tone } from "../ui/Notice.tsx";
import type { GameState, GameView } from "./engine.ts";
import type { Game } from "./use-game.ts";

interface FigureProps {
  name: string;
  change?: ComponentChildren;
  children: ComponentChildren;
}

/** One entry of a `<dl class="figures">`. */
export function Figure({ name, change, children }: FigureProps) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <span data-testid={name}>{children}</span>
        {change}
      </dd>
    </div>
  );
}

/** Buttons for the commands, which cost no turn. */
export function Aids({ game, cramped }: { game: Game<GameState>; cramped?: boolean }) {
  const label = cramped ? "if-room" : undefined;
  return (
    <>
      <Button icon="bulb" onClick={() => game.enter("hint")}>
        Hint
      </Button>
      <Button icon="undo" onClick={() => game.enter("undo")}>
        <span class={label}>Undo</span>
      </Button>
      <Button icon="flag" onClick={() => game.enter("quit")}>
        <span class={label}>Give up</span>
      </Button>
    </>
  );
}

export function Message({ view, tone, isNews }: { view: GameView; tone: Tone; isNews: boolean }) {
  const box = useRef<HTMLDivElement>(null);
  // On a phone it is below the keys, and may be just off the screen.
  useEffect(() => {
    if (isNews && !view.over) box.current?.scrollIntoView({ block: "nearest" });
  }, [view]);
  if (view.message.length === 0) return null;
  return (
    <div ref={box} class="message">
      <Notice tone={view.event ? "info" : tone}>
        {view.message.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </Notice>
    </div>
  );
}

export function Bullets({ lines }: { lines: string[] }) {
  return (
    <ul class="bullets">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
