// The one script that the page holds as plain text. It unpacks the main script and runs it.
import { unpack } from "./unpack.ts";

async function boot(): Promise<void> {
  const packed = document.getElementById("main-script")?.textContent ?? "";
  const script = document.createElement("script");
  script.text = await unpack(packed, "text/javascript").text();
  document.body.append(script);
}

boot().catch((error: unknown) => {
  document.body.append(
    `paperone cannot start: this browser is too old, or the file is damaged. (${String(error)})`,
  );
});
