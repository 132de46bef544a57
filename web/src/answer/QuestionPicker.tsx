// Chooses among the questions that ship, and opens a teacher's own.
import { useState } from "preact/hooks";
import { useEngine } from "../engine/calls.ts";
import { readText } from "../storage/files.ts";
import { Button, FileButton } from "../ui/controls.tsx";
import { Notice, type Tone } from "../ui/Notice.tsx";
import { messageOf } from "../ui/words.ts";
import { findFaults, listQuestions } from "./marking.ts";
import { FIRST_QUESTION, keepQuestion, ownQuestions, sourceOf, withEntry } from "./store.ts";
import "./question.css";

interface Props {
  name: string;
  onChange: (name: string) => void;
}

export function QuestionPicker({ name, onChange }: Props) {
  const builtIn = useEngine(listQuestions, null).reply ?? [];
  const own = Object.keys(ownQuestions.value);
  const isOwn = own.includes(name);
  const faults = useEngine(findFaults, isOwn ? sourceOf(name) : undefined);
  const [refusal, setRefusal] = useState<{ file: string; mistakes: string[] }>();

  const choose = (chosen: string) => {
    setRefusal(undefined);
    onChange(chosen);
  };
  const open = async ([file]: File[]) => {
    if (!file) return;
    try {
      choose(await keepQuestion(await readText(file)));
    } catch (error) {
      setRefusal({ file: file.name, mistakes: messageOf(error).split("\n") });
    }
  };
  const forget = () => {
    ownQuestions.value = withEntry(ownQuestions.value, name);
    choose(FIRST_QUESTION);
  };
  return (
    <>
      <div class="cluster question-picker">
        <select
          class="input"
          aria-label="Question"
          value={name}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {builtIn.map((listed) => (
            <option key={listed.name} value={listed.name}>
              {listed.title} ({listed.marks} marks)
            </option>
          ))}
          {own.map((file) => (
            <option key={file}>{file}</option>
          ))}
        </select>
        <FileButton accept=".toml,.txt" onFiles={(files) => void open(files)}>
          Own question
        </FileButton>
        {isOwn && <Button look="quiet" icon="bin" aria-label={`Forget ${name}`} onClick={forget} />}
      </div>
      {refusal && (
        <Mistakes tone="bad" lead={`${refusal.file} cannot be used:`} lines={refusal.mistakes} />
      )}
      {!faults.pending && !!faults.reply?.length && (
        <Mistakes tone="warn" lead={`${name} may give wrong marks:`} lines={faults.reply} />
      )}
    </>
  );
}

function Mistakes({ tone, lead, lines }: { tone: Tone; lead: string; lines: string[] }) {
  return (
    <div class="question-mistakes">
      <Notice tone={tone} alert>
        <strong>{lead}</strong>
        <ul>
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </Notice>
    </div>
  );
}
