// Seeds, which are the page's only randomness.
import { TextField } from "./controls.tsx";

/** A seed that is short enough to read out to a class. */
export function freshSeed(): string {
  return String(Math.floor(Math.random() * 1_000_000));
}

export function seedOrFresh(typed: string): string {
  return typed.trim() || freshSeed();
}

export function SeedField(props: { value: string; onInput: (value: string) => void }) {
  return <TextField label="Seed" placeholder="Any" inputMode="numeric" {...props} />;
}
