// Where the page, the binary and the browser are.
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const repository = resolve(import.meta.dirname, "../../..");
export const pagePath = join(repository, "dist/paperone.html");
export const pageUrl = pathToFileURL(pagePath).href;
export const binaryPath = process.env.PAPERONE_BINARY ?? join(repository, "target/debug/paperone");

/** The address of a view, such as `targets?seed=7`. */
export function address(route = ""): string {
  return `${pageUrl}#/${route}`;
}

export function chromiumPath(): string {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((bin) => join(bin, "chromium"));
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error("Put chromium on PATH, or set CHROMIUM to a Chrome's path.");
  return found;
}
