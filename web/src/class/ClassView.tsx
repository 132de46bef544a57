// The Class view.
import { ViewHeading } from "../ui/ViewHeading.tsx";

export function ClassView() {
  return <ViewHeading title="Class" />;
}
