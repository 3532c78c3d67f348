// One unit is the distance between two points.
const ACROSS = Array.from({ length: 10 }, (_, y) => `M0 ${y}H8`).join("");
// Only the outer files cross the river.
const DOWN = Array.from({ length: 7 }, (_, at) => `M${at + 1} 0V4M${at + 1} 5V9`).join("");
const PALACES = "M3 0L5 2M5 0L3 2M3 7L5 9M5 7L3 9";

const corners = (x: number, y: number) =>
  [-1, 1]
    .filter((right) => 0 <= x + right && x + right <= 8)
    .flatMap((right) =>
      [-1, 1].map((down) => `M${x + right * 0.22} ${y + down * 0.08}h${right * -0.14}v${down * 0.14}`),
    );
// Where the cannons and the soldiers start.
const POSTS = [
  ...[2, 7].flatMap((y) => [1, 7].flatMap((x) => corners(x, y))),
  ...[3, 6].flatMap((y) => [0, 2, 4, 6, 8].flatMap((x) => corners(x, y))),
].join("");

export function Lines() {
  return (
    <svg class="xiangqi-lines" viewBox="-0.5 -0.5 9 10" aria-hidden="true">
      <rect class="xiangqi-river" x="0" y="4" width="8" height="1" />
      <path d={ACROSS + DOWN + PALACES + POSTS} />
      <path class="xiangqi-edge" d="M0 0H8V9H0Z" />
      <text x="2" y="4.5">
        楚　河
      </text>
      <text x="6" y="4.5">
        漢　界
      </text>
    </svg>
  );
}
