// The work that the Class view offers for export and import.
import type { Shelf } from "../storage/shelf.ts";

export const classShelves: Shelf[] = [];
