// Single keys that press a view's buttons.
import { useLayoutEffect } from "preact/hooks";

/** Keys are given in lower case. They are left alone while typing in a field or in a dialog. */
export function useShortcuts(actions: Partial<Record<string, () => void>>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const action = actions[event.key.toLowerCase()];
      if (!action || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      if (event.target instanceof Element && event.target.closest("input, select, dialog")) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
