// Chooses a row: generated, the exam's, or typed in.
import { useState } from "preact/hooks";
import { ChooserForm } from "../games/ChooserForm.tsx";
import type { ChooserProps } from "../games/GameFrame.tsx";
import { Choice, TextField } from "../ui/controls.tsx";
import { SeedField, seedOrFresh } from "../ui/seed.tsx";

const sources = [
  { value: "random", label: "Random" },
  { value: "exam", label: "The exam's" },
  { value: "typed", label: "My own" },
] as const;

export function RowChooser({ current, start }: ChooserProps) {
  const [source, setSource] = useState<(typeof sources)[number]["value"]>("random");
  const [length, setLength] = useState(current.length ?? "");
  const [seed, setSeed] = useState("");
  const [row, setRow] = useState(current.row ?? "");
  const choices = () => ({
    random: { seed: seedOrFresh(seed), length: length.trim() || null },
    exam: {},
    typed: { row },
  });
  return (
    <ChooserForm onStart={() => start(choices()[source])}>
      <Choice legend="Row" options={sources} value={source} onChange={setSource} />
      {source === "random" && (
        <>
          <TextField
            label="Length"
            placeholder="The usual"
            inputMode="numeric"
            value={length}
            onInput={setLength}
          />
          <SeedField value={seed} onInput={setSeed} />
        </>
      )}
      {source === "typed" && (
        <TextField
          label="Cells: X, or a dot for a free one"
          placeholder="..X..X."
          large
          value={row}
          onInput={setRow}
        />
      )}
    </ChooserForm>
  );
}
