// The calls that both games share, and the shapes of their replies.
import { engineCall, slowLane } from "../engine/calls.ts";

export type GameName = "targets" | "row";

export const gameTitles: Record<GameName, string> = {
  targets: "Target Clear",
  row: "The row game",
};

/** The choices that start a game: `seed`, `rules`, `row` and so on, as in a link. */
export type Choices = Partial<Record<string, string | null>>;
export type Setup = Choices & { game: GameName };

export interface GameView {
  turn: number;
  over: boolean;
  event?: "help" | "hint" | "undo" | "quit";
  message: string[];
}

export interface GameState {
  view: GameView;
  title: string;
  help: string[];
  setup: Setup;
  /** The command line's save file. It is never parsed here, which would round its seed. */
  record: string;
  /** The record before any entry. */
  opening: string;
}

export interface Summary {
  headline: string;
  result: string;
  review: string[];
}

export const startGame = engineCall<Setup, GameState>("game_start");
export const enterLine = engineCall<{ record: string; line?: string }, GameState>("game_enter");
export const resumeGame = engineCall<string, GameState>("game_resume");
export const summarise = engineCall<string, Summary>("game_summary", slowLane);
