// Text in which code stands between backticks.

export function Prose({ text }: { text: string }) {
  return (
    <>
      {text
        .split("`")
        .map((piece, place) => (place % 2 ? <code key={place}>{piece}</code> : piece))}
    </>
  );
}
