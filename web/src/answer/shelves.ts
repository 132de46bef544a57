// The work that the Answer view offers for export and import.
import type { Shelf } from "../storage/shelf.ts";

export const answerShelves: Shelf[] = [];
