// Light or dark: the device's choice, until the user makes one.
import { computed, effect, signal } from "@preact/signals";
import * as v from "valibot";
import { stored } from "../storage/stored.ts";

const chosen = stored("theme", {
  version: 1,
  schema: v.nullable(v.picklist(["light", "dark"])),
  initial: null,
});

const darkDevice = matchMedia("(prefers-color-scheme: dark)");
const deviceIsDark = signal(darkDevice.matches);
darkDevice.addEventListener("change", ({ matches }) => (deviceIsDark.value = matches));

export const theme = computed(() => chosen.value ?? (deviceIsDark.value ? "dark" : "light"));
effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

export function switchTheme(): void {
  chosen.value = theme.value === "dark" ? "light" : "dark";
}
