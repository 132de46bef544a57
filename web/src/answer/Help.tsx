// The hints, one at a time, and only then the marking points and the model answer.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/controls.tsx";
import { Prose } from "../ui/Prose.tsx";
import { Listing } from "./Listing.tsx";
import type { Paper, Version } from "./marking.ts";

export function Help({ paper: { hints, points }, version }: { paper: Paper; version: Version }) {
  const [shown, setShown] = useState(0);
  const section = useRef<HTMLElement>(null);
  // A screen reader goes to what has just been shown.
  useLayoutEffect(() => {
    [...(section.current?.querySelectorAll<HTMLElement>("[tabindex]") ?? [])].at(-1)?.focus();
  }, [shown]);
  const showNext = () => setShown(shown + 1);
  return (
    <section ref={section} class="answer-help stack tight" aria-label="Help">
      {hints.slice(0, shown).map((hint, index) => (
        <p key={index} class="answer-hint" tabIndex={-1}>
          <b>Hint {index + 1}.</b> <Prose text={hint} />
        </p>
      ))}
      {shown <= hints.length ? (
        <div class="cluster">
          <Button icon={shown < hints.length ? "bulb" : "search"} onClick={showNext}>
            {shown < hints.length
              ? `Show hint ${shown + 1} of ${hints.length}`
              : "Show the model answer"}
          </Button>
        </div>
      ) : (
        <div class="sheet stack tight">
          <h2 tabIndex={-1}>Model answer</h2>
          <div class="code-frame">
            <Listing language={version.language} code={version.model} />
          </div>
          <h3>One mark each</h3>
          <ol>
            {points.map((point) => (
              <li key={point}>
                <Prose text={point} />
              </li>
            ))}
          </ol>
        </div>
      )}
    </section>
  );
}
