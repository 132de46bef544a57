// How a view's work joins in with exporting and importing.
import type { TextFile } from "./files.ts";

export interface ShelvedFile extends TextFile {
  /** Where on the page this work opens. */
  link?: string;
}

export interface Shelf {
  title: string;
  /** A line on what its files are, and which `command` reads them. */
  about: string;
  /** The work as it stands, in the command line's formats. Stored values read here are watched. */
  files(): ShelvedFile[];
  /**
   * Imports a file and says what it did, in a sentence.
   * It gives `undefined` for another shelf's file, and throws if its own cannot be used.
   */
  take(file: TextFile): Promise<string | undefined>;
}
