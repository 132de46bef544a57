// A link to a game's opening, and its record as a file.
import { useRef, useState } from "preact/hooks";
import { download } from "../storage/files.ts";
import { Button } from "../ui/controls.tsx";
import { capitalised } from "../ui/words.ts";
import type { GameState } from "./engine.ts";
import { fileNameOf, linkToGame } from "./saved.ts";

export function Share({ state }: { state: GameState }) {
  const link = new URL(linkToGame(state), location.href).href;
  const field = useRef<HTMLInputElement>(null);
  const [told, setTold] = useState("");
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setTold("Copied.");
    } catch {
      setTold("The link is selected: copy it from there.");
    }
  };
  return (
    <>
      <label class="field">
        Everyone who opens this link starts the same game
        <input ref={field} class="input" readOnly value={link} />
      </label>
      <div class="cluster">
        <Button look="primary" icon="link" onClick={() => void copy()}>
          Copy link
        </Button>
        <span role="status">{told}</span>
      </div>
      {location.protocol === "file:" && (
        <p class="soft small">
          This page is a file, so the link works wherever the file has the same path, such as on a
          shared drive.
        </p>
      )}
      {!state.setup.record && (
        <p>
          Or have them choose this under New game:
          <strong class="read-out">
            <mark>{state.setup.row ?? capitalised(state.title)}</mark>
          </strong>
        </p>
      )}
      <Button
        icon="download"
        onClick={() => download(fileNameOf(state.setup.game, state.title), state.record)}
      >
        Save my moves as a file
      </Button>
    </>
  );
}
