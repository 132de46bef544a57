// The first screen.
import { engineCall, useEngine } from "../engine/calls.ts";
import { RowStrip } from "../ui/RowStrip.tsx";

const working = engineCall<{ line: string; float: boolean }, { result: string }>("rpn_working");

export function Home() {
  const { reply, error } = useEngine(working, { line: "3*8-1", float: false });
  return (
    <>
      <h1>3*8-1 = {reply?.result ?? error}</h1>
      <RowStrip row="...X..X." pos={2} />
    </>
  );
}
