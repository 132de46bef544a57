// A worker that unpacks the engine and then answers one call at a time.
import * as bindings from "paperone-wasm";
import { unpack } from "../unpack.ts";
import type { Answer, Question } from "./messages.ts";

const calls = bindings as unknown as Partial<Record<string, (request: string) => string>>;

async function start(packed: string): Promise<void> {
  await bindings.default({ module_or_path: unpack(packed, "application/wasm") });
}

async function answer(started: Promise<void>, { name, request }: Question): Promise<Answer> {
  try {
    await started;
    const call = calls[name];
    if (!call) throw new Error(`there is no call named ${name}`);
    return { kind: "reply", json: call(request) };
  } catch (thrown) {
    // The bindings throw their own errors as bare strings.
    if (typeof thrown === "string") return { kind: "refusal", message: thrown };
    return { kind: "crash", message: String(thrown) };
  }
}

onmessage = ({ data: packed }: MessageEvent<string>) => {
  const started = start(packed);
  onmessage = async ({ data: question }: MessageEvent<Question>) => {
    postMessage(await answer(started, question));
  };
};
