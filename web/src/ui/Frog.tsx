// The player: a folded paper frog.

export function Frog() {
  return (
    <svg class="frog" viewBox="0 0 100 84" aria-hidden="true">
      <g stroke="#1b2140" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
        <path fill="#2fae6c" d="M26 50 5 56l13 18-12 8h34zM74 50l21 6-13 18 12 8H60z" />
        <path fill="#6fe0a0" d="M26 20h48l14 22-20 40H32L12 42z" />
        <path fill="none" stroke-width="3" d="m40 66 2 15M60 66l-2 15" />
        <circle cx="31" cy="18" r="13" fill="#fffefa" />
        <circle cx="69" cy="18" r="13" fill="#fffefa" />
        <path fill="none" d="M30 41q20 16 40 0" />
      </g>
      <circle cx="35" cy="18" r="5.5" fill="#1b2140" />
      <circle cx="73" cy="18" r="5.5" fill="#1b2140" />
    </svg>
  );
}
