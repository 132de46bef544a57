// Exports every shelf as one zip file, and imports files or such a zip.
import { strToU8, unzipSync, zipSync } from "fflate";
import { answerShelves } from "../answer/shelves.ts";
import { classShelves } from "../class/shelves.ts";
import { gameShelf } from "../games/saved.ts";
import { progressShelf } from "../revise/progress.ts";
import {
  checkSize,
  decode,
  download,
  MAX_BYTES,
  readBytes,
  type TextFile,
} from "../storage/files.ts";
import { messageOf } from "../ui/words.ts";

/** The first two know their files by what is in them, so they are asked first. */
export const shelves = [gameShelf, progressShelf, ...answerShelves, ...classShelves];

export interface Receipt {
  name: string;
  imported: boolean;
  message: string;
}

export function exportAll(files: TextFile[]): void {
  const entries = new Map<string, Uint8Array>();
  for (const { name, text } of files) {
    let unique = name;
    for (let copy = 2; entries.has(unique); copy++)
      unique = name.replace(/(\.\w+)?$/, `-${copy}$1`);
    entries.set(unique, strToU8(text));
  }
  download("paperone-work.zip", zipSync(Object.fromEntries(entries)));
}

/** One bad file does not stop the others. */
export async function importAll(files: File[]): Promise<Receipt[]> {
  const receipts: Receipt[] = [];
  const refuse = (name: string) => (error: unknown) => {
    receipts.push({ name, imported: false, message: messageOf(error) });
  };
  for (const file of files) {
    // An export lists the latest work first, and what is imported last counts as latest.
    for (const [name, bytes] of (await unpack(file).catch(refuse(file.name)))?.reverse() ?? []) {
      await shelve(name, bytes).then(
        (message) => receipts.push({ name, imported: true, message }),
        refuse(name),
      );
    }
  }
  return receipts;
}

async function unpack(file: File): Promise<[string, Uint8Array][]> {
  const bytes = await readBytes(file);
  if (!/\.zip$/i.test(file.name)) return [[file.name, bytes]];
  let size = 0;
  let entries;
  try {
    entries = unzipSync(bytes, {
      // Folders are left out, as are the hidden files that macOS adds.
      filter: ({ name, originalSize }) =>
        (size += originalSize) <= MAX_BYTES && !/\/$|(^|\/)\./.test(name),
    });
  } catch {
    throw new Error("it cannot be opened as a zip file");
  }
  checkSize(file.name, size);
  if (Object.keys(entries).length === 0) throw new Error("it holds no files");
  return Object.entries(entries).map(([path, entry]) => [path.replace(/.*\//, ""), entry]);
}

async function shelve(name: string, bytes: Uint8Array): Promise<string> {
  const file = decode(name, bytes);
  for (const shelf of shelves) {
    const message = await shelf.take(file);
    if (message !== undefined) return message;
  }
  throw new Error("it is not a game record, revision progress or an answer");
}
