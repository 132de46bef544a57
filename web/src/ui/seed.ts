// The page's only randomness.

/** A seed that is short enough to read out to a class. */
export function freshSeed(): string {
  return String(Math.floor(Math.random() * 1_000_000));
}
