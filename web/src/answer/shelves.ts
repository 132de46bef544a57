// The work that the Answer view offers for export and import.
import type { TextFile } from "../storage/files.ts";
import type { Shelf } from "../storage/shelf.ts";
import { listQuestions } from "./marking.ts";
import { drafts, keepQuestion, ownQuestions, saveDraft } from "./store.ts";

function asFiles(texts: Record<string, string>): TextFile[] {
  return Object.entries(texts).map(([name, text]) => ({ name, text }));
}

async function takeDraft({ name, text }: TextFile): Promise<string | undefined> {
  const question = /^(.*)\.(cs|py|vb)$/.exec(name)?.[1];
  if (question === undefined) return undefined;
  const advice = "to use it, choose its question under Answer and open it there";
  const builtIn = await listQuestions(null);
  if (!question.endsWith(".toml") && !builtIn.some((listed) => listed.name === question)) {
    throw new Error(`it is not named after a question, as row.py is: ${advice}`);
  }
  const code = text.replace(/\r\n?/g, "\n");
  if ((drafts.value[name] ?? code) !== code) {
    throw new Error(`it differs from the draft that is here, which is kept: ${advice}`);
  }
  saveDraft(name, code);
  return "it is now a draft";
}

export const answerShelves: Shelf[] = [
  {
    title: "Drafts",
    about: "Your answers, as code files that `paperone mark` reads.",
    files: () => asFiles(drafts.value),
    take: takeDraft,
  },
  {
    title: "Your own questions",
    about: "Question files, which `paperone mark` takes in place of a question's name.",
    files: () => asFiles(ownQuestions.value),
    async take(file) {
      // Rule sets are TOML too, but have no marking points.
      if (!/\.toml$/i.test(file.name) || !/^\s*\[\[\s*point/m.test(file.text)) return undefined;
      await keepQuestion(file);
      return "it is now among the questions";
    },
  },
];
