// A burst of paper scraps from the middle of the nearest positioned element.
import "./confetti.css";

const COLOURS = ["yellow", "pink", "green", "blue", "orange", "violet"];
const SCRAPS = 18;

export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: SCRAPS }, (_, scrap) => (
        <i
          key={scrap}
          style={{
            background: `var(--${COLOURS[scrap % COLOURS.length] ?? ""})`,
            rotate: `${scrap / SCRAPS}turn`,
            "--reach": `${3 + (scrap % 4)}rem`,
          }}
        />
      ))}
    </div>
  );
}
