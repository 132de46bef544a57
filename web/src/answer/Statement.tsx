// A question's statement, with its line breaks and lists.
import { Prose } from "../ui/Prose.tsx";

export function Statement({ text }: { text: string }) {
  const lines = text.trim().split("\n");
  return (
    <div class="statement">
      {lines.map((line, index) => (
        <p key={index} class={line.startsWith("- ") ? "bullet" : undefined}>
          <Prose text={line.replace(/^- /, "")} />
        </p>
      ))}
    </div>
  );
}
