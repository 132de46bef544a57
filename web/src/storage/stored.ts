// Values that survive a reload. Each is kept in localStorage as `{ version, data }`.
import { signal } from "@preact/signals";
import * as v from "valibot";

const PREFIX = "paperone.";
const envelope = v.object({ version: v.number(), data: v.unknown() });

export type Trouble = "blocked" | "full" | "newer" | "damaged";

/** Why each value that is not being saved is not. It is held in memory instead. */
export const troubles = signal<Readonly<Record<string, Trouble>>>({});

/** Reading `value` in a component redraws it on a change, and setting it saves it. */
export interface Stored<T> {
  value: T;
}

interface Format<T> {
  version: number;
  schema: v.GenericSchema<unknown, T>;
  initial: T;
}

function report(key: string, trouble?: Trouble): void {
  const { [key]: before, ...others } = troubles.peek();
  if (before !== trouble) troubles.value = trouble ? { ...others, [key]: trouble } : others;
}

function load<T>(key: string, format: Format<T>): { data: T } | Trouble {
  let text;
  try {
    text = localStorage.getItem(key);
  } catch {
    return "blocked";
  }
  if (text === null) return { data: format.initial };
  try {
    const { version, data } = v.parse(envelope, JSON.parse(text));
    return version > format.version ? "newer" : { data: v.parse(format.schema, data) };
  } catch {
    return "damaged";
  }
}

function save(key: string, text: string): Trouble | undefined {
  try {
    localStorage.setItem(key, text);
    return undefined;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError"
      ? "full"
      : "blocked";
  }
}

/** Declares a stored value. Call it once, at the top of a module. */
export function stored<T>(name: string, format: Format<T>): Stored<T> {
  const key = PREFIX + name;
  const current = signal(format.initial);
  const refresh = () => {
    const found = load(key, format);
    report(key, typeof found === "string" ? found : undefined);
    if (typeof found !== "string") current.value = found.data;
  };
  refresh();
  // Another tab has changed it, or wiped everything.
  addEventListener("storage", (event) => {
    if (event.key === key || event.key === null) refresh();
  });
  return {
    get value() {
      return current.value;
    },
    set value(data) {
      current.value = data;
      const trouble = troubles.peek()[key];
      // What this page cannot read, it does not overwrite.
      if (trouble === "newer" || trouble === "damaged") return;
      report(key, save(key, JSON.stringify({ version: format.version, data })));
    },
  };
}

/** Removes all that paperone has stored. Other pages on the same host keep theirs. */
export function wipeStorage(): void {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) localStorage.removeItem(key);
    }
  } catch {
    // Storage is blocked, so it holds nothing.
  }
}
