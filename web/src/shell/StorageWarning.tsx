// Says when work is not being saved, and why.
import { troubles, type Trouble } from "../storage/stored.ts";
import { Notice } from "../ui/Notice.tsx";
import { linkTo } from "./route.ts";

const explanations: Record<Trouble, string> = {
  blocked: "This browser blocks storage, so your work lasts only until you close the page.",
  full: "This browser's storage is full, so your latest work is not saved.",
  newer:
    "Some work here was saved by a newer paperone. It is left as it is, and nothing is saved over it.",
  damaged:
    "Some work saved here cannot be read. Nothing is saved over it until you wipe this computer.",
};

export function StorageWarning() {
  return (
    <>
      {[...new Set(Object.values(troubles.value))].map((trouble) => (
        <Notice key={trouble} tone="warn" alert>
          {explanations[trouble]} <a href={linkTo("work")}>Export your work</a> to keep it.
        </Notice>
      ))}
    </>
  );
}
