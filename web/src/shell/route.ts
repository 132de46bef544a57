// Which view is showing. It lives after the `#`, which works from file:// and is never sent anywhere.
import { signal } from "@preact/signals";

export interface Route {
  view: string;
  params: URLSearchParams;
}

type Params = Partial<Record<string, string | null>>;

function current(): Route {
  const [, view = "", query = ""] = /^#?\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { view, params: new URLSearchParams(query) };
}

export const route = signal(current());
addEventListener("hashchange", () => (route.value = current()));

/** The `href` of a view. */
export function linkTo(view: string, params: Params = {}): string {
  const given = Object.entries(params).filter((pair): pair is [string, string] => !!pair[1]);
  return `#/${view}${given.length > 0 ? "?" : ""}${new URLSearchParams(given).toString()}`;
}

/** Goes to a link without adding to the browser's history. */
export function replaceLink(link: string): void {
  if (link === location.hash) return;
  history.replaceState(null, "", link);
  route.value = current();
}

export function replaceParams(params: Params): void {
  replaceLink(linkTo(route.peek().view, params));
}
