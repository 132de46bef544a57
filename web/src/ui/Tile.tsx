// A number or a sign, drawn as a tile.
import "./tile.css";

export const signs: Partial<Record<string, { glyph: string; name: string }>> = {
  "+": { glyph: "+", name: "Plus" },
  "-": { glyph: "−", name: "Minus" },
  "*": { glyph: "×", name: "Times" },
  "/": { glyph: "÷", name: "Divide" },
  "^": { glyph: "^", name: "Power" },
  "%": { glyph: "%", name: "Remainder" },
  "(": { glyph: "(", name: "Open bracket" },
  ")": { glyph: ")", name: "Close bracket" },
};

/** `look` is any of `now`, `done` and `result`. */
export function Tile({ text, look = "" }: { text: string; look?: string }) {
  return <span class={`tile ${text in signs ? "sign" : ""} ${look}`}>{text}</span>;
}
