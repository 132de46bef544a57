// The code editor. It closes no brackets and suggests no names: the exam is written by hand.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { lintGutter, setDiagnostics, type Diagnostic } from "@codemirror/lint";
import type { Extension, Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Flag } from "./flags.ts";
import type { Language } from "./marking.ts";
import { grammars, highlighter } from "./syntax.ts";

const severities = { bad: "error", warn: "warning", info: "info" } as const;

interface Props {
  /** Fixed for the editor's life. */
  language: Language;
  code: string;
  flags: Flag[];
  /** The id of the words that explain its keys. */
  describedBy: string;
  onChange: (code: string) => void;
  onSubmit: () => void;
}

export function Editor(props: Props) {
  const { code, flags } = props;
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const extensions = extensionsFor(() => latest.current);
    view.current = new EditorView({ doc: code, extensions, parent: parent.current ?? undefined });
    return () => view.current?.destroy();
  }, []);
  // A file was opened, or another tab changed the draft. Either can be undone.
  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc || doc.toString() === code) return;
    view.current?.dispatch({ changes: { from: 0, to: doc.length, insert: code } });
  }, [code]);
  useLayoutEffect(() => {
    const state = view.current?.state;
    if (state) view.current?.dispatch(setDiagnostics(state, diagnostics(state.doc, flags)));
  }, [flags]);
  return <div ref={parent} />;
}

function extensionsFor(props: () => Props): Extension {
  const submit = () => {
    props().onSubmit();
    return true;
  };
  return [
    grammars[props().language],
    syntaxHighlighting(highlighter),
    indentUnit.of("    "),
    indentOnInput(),
    bracketMatching(),
    history(),
    lintGutter(),
    lineNumbers(),
    placeholder("Write your answer here"),
    keymap.of([
      { key: "Mod-Enter", run: submit },
      indentWithTab,
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    EditorView.contentAttributes.of({
      tabindex: "0",
      "aria-label": "Your answer",
      "aria-describedby": props().describedBy,
    }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) props().onChange(state.doc.toString());
    }),
  ];
}

function diagnostics(doc: Text, flags: Flag[]): Diagnostic[] {
  return flags.map(({ line, tone, message }) => {
    const { to, text } = doc.line(Math.min(line, doc.lines));
    const from = to - text.trimStart().length;
    return { from, to, message, severity: severities[tone], markClass: tone };
  });
}
