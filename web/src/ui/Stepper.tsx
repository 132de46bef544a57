// Steps forwards and back through a sequence, by hand or on a timer.
import { useEffect, useState } from "preact/hooks";
import { Button } from "./controls.tsx";
import type { IconName } from "./Icon.tsx";
import "./stepper.css";

interface Props {
  /** From 0 to `last`. */
  step: number;
  last: number;
  onStep: (step: number) => void;
  /** Milliseconds for each step while playing. */
  pace?: number;
  autoplay?: boolean;
}

export function Stepper({ step, last, onStep, pace = 1100, autoplay = false }: Props) {
  const [playing, setPlaying] = useState(autoplay);
  useEffect(() => {
    if (step >= last) setPlaying(false);
    if (!playing || step >= last) return;
    const timer = setTimeout(() => onStep(step + 1), pace);
    return () => clearTimeout(timer);
  }, [playing, step, last]);

  const goTo = (wanted: number) => {
    setPlaying(false);
    if (wanted !== step && wanted >= 0 && wanted <= last) onStep(wanted);
  };
  const togglePlaying = () => {
    if (!playing) onStep(step >= last ? 0 : step + 1);
    setPlaying(!playing);
  };
  // A button that is really disabled would drop the keyboard's focus at either end.
  const jump = (label: string, icon: IconName, to: number, look?: string) => (
    <Button
      {...{ icon, look }}
      aria-label={label}
      aria-disabled={to === step || to < 0 || to > last}
      onClick={() => goTo(to)}
    />
  );
  return (
    <div
      class="stepper"
      role="group"
      aria-label="Steps"
      onKeyDown={({ key, target }) => {
        const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
        if (by && target instanceof HTMLButtonElement) goTo(step + by);
      }}
    >
      {jump("First step", "first", 0)}
      {jump("Step back", "back", step - 1)}
      {jump("Step forward", "forward", step + 1, "primary")}
      {jump("Last step", "last", last)}
      <Button
        icon={playing ? "pause" : "play"}
        aria-label={playing ? "Pause" : "Play"}
        onClick={togglePlaying}
      />
      <label>
        <input
          type="range"
          aria-label="Step"
          min={0}
          max={last}
          value={step}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true">
          {step}/{last}
        </span>
      </label>
    </div>
  );
}
