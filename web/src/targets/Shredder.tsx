// What waits at the front of the belt.

export function Shredder({ hungry }: { hungry: boolean }) {
  return (
    <svg class={hungry ? "shredder hungry" : "shredder"} viewBox="0 0 100 100" aria-hidden="true">
      <g stroke="#1b2140" stroke-width="4" stroke-linejoin="round" stroke-linecap="round">
        <path fill="#5c1020" d="M20 36h74v48H20z" />
        <g class="jaw">
          <path fill="#fffefa" d="m42 80 8-15 8 15 8-15 8 15 8-15 8 15z" />
          <path fill="#ff7a70" d="M2 50h30v28h62v8q0 12-12 12H14Q2 98 2 86z" />
        </g>
        <g class="brow">
          <path fill="#fffefa" d="m34 44 8 16 8-16 8 16 8-16 8 16 8-16 8 16 7-16z" />
          <path fill="#ff7a70" d="M2 66V20Q2 2 20 2h58q20 0 20 20v24H34L24 66z" />
          <circle cx="48" cy="24" r="11" fill="#fffefa" />
          <circle cx="77" cy="24" r="11" fill="#fffefa" />
          <path stroke-width="9" d="M52 25h.1M81 25h.1" />
          {hungry && <path stroke-width="5" d="m36 10 22 8M90 10l-22 8" />}
        </g>
      </g>
    </svg>
  );
}
