// The form in which a new game is chosen.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/controls.tsx";
import { ErrorNotice } from "../ui/Notice.tsx";
import { messageOf } from "../ui/words.ts";

interface Props {
  onStart: () => Promise<void>;
  children: ComponentChildren;
}

export function ChooserForm({ onStart, children }: Props) {
  const [error, setError] = useState<string>();
  return (
    <form
      class="stack"
      onInput={() => setError(undefined)}
      onSubmit={(event) => {
        event.preventDefault();
        onStart().catch((thrown: unknown) => setError(messageOf(thrown)));
      }}
    >
      {children}
      <ErrorNotice message={error} />
      <Button type="submit" look="primary large" icon="play">
        Start
      </Button>
    </form>
  );
}
