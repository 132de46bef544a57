// A question's words, with its `code` and lists set apart. Nothing in them is ever markup.

export function Words({ text }: { text: string }) {
  const pieces = text.split(/`([^`]+)`/);
  return (
    <>{pieces.map((piece, index) => (index % 2 ? <code key={index}>{piece}</code> : piece))}</>
  );
}

export function Prose({ text }: { text: string }) {
  const lines = text.trim().split("\n");
  return (
    <div class="prose">
      {lines.map((line, index) => (
        <p key={index} class={line.startsWith("- ") ? "bullet" : undefined}>
          <Words text={line.replace(/^- /, "")} />
        </p>
      ))}
    </div>
  );
}
