// Takes in the files and folders that a teacher drops or chooses.
import { readBytes } from "../storage/files.ts";
import { messageOf } from "../ui/words.ts";
import { readClass } from "./marking.ts";
import { changeHandIn, handIn, type Dropped } from "./store.ts";

/** Files by their paths, which start with the folder that was dropped, if one was. */
type Files = Map<string, File>;

export function chosenFiles(files: File[]): Files {
  return new Map(files.map((file) => [file.webkitRelativePath || file.name, file]));
}

export async function droppedFiles({ items, files }: DataTransfer): Promise<Files> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return chosenFiles([...files]);
  return new Map((await Promise.all(entries.map(filesUnder))).flat());
}

async function filesUnder(entry: FileSystemEntry): Promise<[string, File][]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const children: FileSystemEntry[] = [];
  // A reader gives a hundred entries at a time.
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (more.length === 0) return (await Promise.all(children.map(filesUnder))).flat();
    children.push(...more);
  }
}

/** Adds files to the class, in place of any with the same paths. Only those that may be answers are read. */
export async function addFiles(files: Files): Promise<void> {
  const unread = [...files.keys()].map((path) => ({ path }));
  const wanted = new Set((await readClass({ files: unread, options: {} })).wanted);
  const added: Dropped[] = [];
  for (const [path, file] of files)
    added.push(wanted.has(path) ? await read(path, file) : { path });
  const kept = handIn.value.files.filter(({ path }) => !files.has(path));
  const order = new Intl.Collator("en", { numeric: true });
  changeHandIn({ files: [...kept, ...added].sort((a, b) => order.compare(a.path, b.path)) });
}

async function read(path: string, file: File): Promise<Dropped> {
  try {
    return {
      path,
      bytes: Array.from(await readBytes(file), (byte) => String.fromCharCode(byte)).join(""),
    };
  } catch (error) {
    return { path, fault: messageOf(error) };
  }
}
