// Saved work: export it, import it, or wipe it from a shared computer.
import { useState } from "preact/hooks";
import { announce } from "../shell/announce.tsx";
import { replaceParams, route } from "../shell/route.ts";
import { download } from "../storage/files.ts";
import type { Shelf } from "../storage/shelf.ts";
import { wipeStorage } from "../storage/stored.ts";
import { Button, FileButton } from "../ui/controls.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Prose } from "../ui/Prose.tsx";
import { ViewHeading } from "../ui/ViewHeading.tsx";
import { sentence } from "../ui/words.ts";
import { exportAll, importAll, shelves, type Receipt } from "./archive.ts";
import "./work.css";

function wipe(): void {
  wipeStorage();
  replaceParams({ wiped: "yes" });
  // Only a reload is sure to forget what the views hold in memory.
  location.reload();
}

export function WorkView() {
  const [receipts, setReceipts] = useState<Receipt[]>([]);
  const [confirming, setConfirming] = useState(false);
  const files = shelves.flatMap((shelf) => shelf.files());
  const importFiles = async (chosen: File[]) => {
    const results = await importAll(chosen);
    setReceipts(results);
    announce(results.map(({ name, message }) => `${name}: ${sentence(message)}`).join(" "));
  };
  return (
    <>
      <ViewHeading title="Saved work" about="It stays in this browser, and is never sent anywhere.">
        <Button
          look="primary"
          icon="download"
          disabled={files.length === 0}
          onClick={() => exportAll(files)}
        >
          Export everything
        </Button>
        <FileButton multiple onFiles={(chosen) => void importFiles(chosen)}>
          Import
        </FileButton>
      </ViewHeading>
      {route.value.params.has("wiped") && files.length === 0 && (
        <Notice tone="good" alert>
          Wiped. None of your work is left in this browser.
        </Notice>
      )}
      {receipts.map(({ name, imported, message }, place) => (
        <Notice key={place} tone={imported ? "good" : "bad"}>
          <strong>{name}</strong>
          {imported ? "" : " was not imported"}: {sentence(message)}
        </Notice>
      ))}
      <div class="shelves">
        {shelves.map((shelf) => (
          <ShelfSheet key={shelf.title} shelf={shelf} />
        ))}
        <section class="sheet stack tight wiping">
          <h2>On a shared computer?</h2>
          <p>Export your work, then wipe it so that the next person cannot see it.</p>
          <Button look="danger" icon="bin" onClick={() => setConfirming(true)}>
            Wipe this computer
          </Button>
        </section>
      </div>
      {confirming && (
        <Dialog title="Wipe all your work?" onClose={() => setConfirming(false)}>
          <p>Your games, drafts and progress will be removed from this browser for good.</p>
          <div class="cluster">
            <Button onClick={() => setConfirming(false)}>Keep it</Button>
            <Button look="danger" icon="bin" onClick={wipe}>
              Wipe it all
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function ShelfSheet({ shelf }: { shelf: Shelf }) {
  const files = shelf.files();
  return (
    <section class="sheet stack tight" aria-label={shelf.title}>
      <h2>{shelf.title}</h2>
      <p class="soft small">
        <Prose text={shelf.about} />
      </p>
      {files.length === 0 && <p class="shelf-empty">Nothing yet</p>}
      {files.map(({ name, text, link }, place) => (
        <div key={place} class="shelf-file">
          {link ? <a href={link}>{name}</a> : <span>{name}</span>}
          <Button
            look="quiet"
            icon="download"
            aria-label={`Export ${name}`}
            onClick={() => download(name, text)}
          />
        </div>
      ))}
    </section>
  );
}
