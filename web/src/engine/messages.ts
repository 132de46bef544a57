// What the page and a worker say to each other, after the page has sent the packed engine.

export interface Question {
  name: string;
  /** JSON. */
  request: string;
}

export type Answer =
  | { kind: "reply"; json: string }
  /** The engine refused the request, and is fit for the next. */
  | { kind: "refusal"; message: string }
  /** The engine stopped, and must be started afresh. */
  | { kind: "crash"; message: string };
