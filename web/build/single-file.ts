// A Vite plugin that puts the script, the styles and the engine into one HTML file.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

/** The browser itself then refuses any request, and any script but ours. */
function securityPolicy(script: string): string {
  const hash = createHash("sha256").update(script).digest("base64");
  return [
    "default-src 'none'",
    `script-src 'sha256-${hash}' 'wasm-unsafe-eval'`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** The licence of each package that is bundled. They ask to travel with every copy. */
function licences(modules: Iterable<string>): string {
  const packages = new Map<string, string>();
  for (const module of modules) {
    const [folder, name] = /^.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(module) ?? [];
    if (folder && name) packages.set(name, folder);
  }
  const notices = [...packages].flatMap(([name, folder]) =>
    readdirSync(folder)
      .filter((file) => /^licen[cs]e/i.test(file))
      .map((file) => `${name}\n\n${readFileSync(join(folder, file), "utf8")}\n`),
  );
  return notices.sort().join("");
}

export function singleFile(paths: { template: string; engine: string }): Plugin {
  return {
    name: "single-file",
    enforce: "post",
    generateBundle(_options, bundle) {
      let script = "";
      let styles = "";
      for (const [name, file] of Object.entries(bundle)) {
        if (file.type === "chunk") script += file.code;
        else if (name.endsWith(".css")) styles += Buffer.from(file.source).toString();
        else this.error(`${name} cannot be put inside the page`);
        Reflect.deleteProperty(bundle, name);
      }
      // Either of these would change where the HTML parser ends the script.
      script = script.replace(/<(?=\/script|!--)/gi, "\\x3C");
      const engine = gzipSync(readFileSync(paths.engine), { level: 9 }).toString("base64");
      const parts: Record<string, string> = {
        policy: `<meta http-equiv="Content-Security-Policy" content="${securityPolicy(script)}">`,
        styles: `<style>${styles}</style>`,
        engine: `<script type="application/gzip" id="engine">${engine}</script>`,
        script: `<script>${script}</script>`,
        licences: `<!--\n${licences(this.getModuleIds()).replaceAll("--", "- -")}-->`,
      };
      const source = readFileSync(paths.template, "utf8").replace(
        /<!-- (\w+) -->/g,
        (comment, name: string) => parts[name] ?? comment,
      );
      this.emitFile({ type: "asset", fileName: "paperone.html", source });
    },
  };
}
