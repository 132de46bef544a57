// The Answer view: a question, an editor, and the marks for what is written in it.
import { useEngine } from "../engine/calls.ts";
import { replaceParams, route } from "../shell/route.ts";
import { ErrorNotice } from "../ui/Notice.tsx";
import { ViewHeading } from "../ui/ViewHeading.tsx";
import { Desk } from "./Desk.tsx";
import { readPaper } from "./marking.ts";
import { QuestionPicker } from "./QuestionPicker.tsx";
import { place, sourceOf } from "./store.ts";

export function AnswerView() {
  const question = sourceOf(route.value.params.get("question") ?? place.value.question);
  const { reply: paper, error, pending } = useEngine(readPaper, question);
  const choose = (name: string) => {
    place.value = { ...place.value, question: name };
    replaceParams({ question: name });
  };
  return (
    <>
      <ViewHeading title="Answer" about="Write a program, and see it marked point by point.">
        <QuestionPicker name={question.name} onChange={choose} />
      </ViewHeading>
      {!pending && <ErrorNotice message={error} />}
      {!pending && paper && <Desk {...{ question, paper }} />}
    </>
  );
}
