// The Answer view.
import { ViewHeading } from "../ui/ViewHeading.tsx";

export function AnswerView() {
  return <ViewHeading title="Answer" />;
}
