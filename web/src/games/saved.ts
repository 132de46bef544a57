// The latest games, each kept under the link that starts it.
import * as v from "valibot";
import { linkTo } from "../shell/route.ts";
import type { Shelf } from "../storage/shelf.ts";
import { stored } from "../storage/stored.ts";
import { gameTitles, resumeGame, type GameName, type GameState } from "./engine.ts";

const GAMES_KEPT = 30;

const savedGame = v.object({
  game: v.picklist(["targets", "row"]),
  /** Blank once an import has taken its place. It can then only be exported. */
  link: v.string(),
  title: v.string(),
  record: v.string(),
  stage: v.picklist(["dealt", "playing", "over"]),
});

/** Latest first. */
const games = stored("games", { version: 1, schema: v.array(savedGame), initial: [] });

export function linkToGame({ setup: { game, ...choices } }: GameState): string {
  return linkTo(game, choices);
}

export function latestGame(game: GameName) {
  return games.value.find((saved) => saved.game === game);
}

export function savedRecord(state: GameState): string | undefined {
  return games.value.find(({ link }) => link === linkToGame(state))?.record;
}

export function remember(state: GameState): void {
  const { setup, title, record, opening, view } = state;
  const link = linkToGame(state);
  const stage = record === opening ? "dealt" : view.over ? "over" : "playing";
  // A game that was only dealt makes way for the next of its kind.
  const others = games.value.filter(
    (saved) => saved.link !== link && !(saved.stage === "dealt" && saved.game === setup.game),
  );
  games.value = [{ game: setup.game, link, title, record, stage } as const, ...others].slice(
    0,
    GAMES_KEPT,
  );
}

export function fileNameOf(game: GameName, title: string): string {
  return `${game}-${title.replace(/[^\p{L}\p{N}]+/gu, "-")}.json`;
}

export const gameShelf: Shelf = {
  title: "Games",
  about: `Your latest ${GAMES_KEPT} games, as records that \`paperone resume\` reads.`,
  files: () =>
    games.value
      .filter(({ stage }) => stage !== "dealt")
      .map(({ game, title, record, link }) => ({
        name: fileNameOf(game, title),
        text: record,
        link,
      })),
  async take({ text }) {
    if (!text.includes('"paperone-game"')) return undefined;
    const state = await resumeGame(text);
    games.value = games.value.map((saved) =>
      saved.link === linkToGame(state) && saved.record !== state.record
        ? { ...saved, link: "" }
        : saved,
    );
    remember(state);
    return `${gameTitles[state.setup.game]} (${state.title}) is ready at turn ${state.view.turn}.`;
  },
};
