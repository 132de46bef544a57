// Which view is showing. It lives after the `#`, which works from file:// and is never sent anywhere.
import { signal } from "@preact/signals";

export interface Route {
  view: string;
  params: URLSearchParams;
}

type Params = Record<string, string | undefined>;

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

/** Changes the address of the view that is showing, without adding to the browser's history. */
export function replaceParams(params: Params): void {
  history.replaceState(null, "", linkTo(route.peek().view, params));
  route.value = current();
}
