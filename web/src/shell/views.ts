// Every view, in the order of the menu.
import type { ComponentType } from "preact";
import { AnswerView } from "../answer/AnswerView.tsx";
import { ClassView } from "../class/ClassView.tsx";
import type { IconName } from "../ui/Icon.tsx";

export interface View {
  path: string;
  title: string;
  icon: IconName;
  Component: ComponentType;
}

export const views: View[] = [
  { path: "answer", title: "Answer", icon: "pen", Component: AnswerView },
  { path: "class", title: "Class", icon: "grid", Component: ClassView },
];
