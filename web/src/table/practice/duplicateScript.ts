import type { Setup } from "../betting/setup";
import { readHand, SEATS, type WrittenHand } from "./script";

const HANDS: (WrittenHand & { winners: number[] })[] = [
  {
    calls: "fold call fold fold call check deal check check 400 fold fold",
    board: "Kd 7s 2c",
    shown: {},
    winners: [5],
  },
  {
    calls: "600 >3 fold call deal check 800 call deal check check deal 2000 call show muck",
    board: "Qh 9c 4d 4s Js",
    shown: { 4: "Qs Jd" },
    winners: [4],
  },
  {
    calls: "500 1600 >5 fold call deal check 2200 all_in call show show deal deal",
    board: "Th 8h 3c Ad 5h",
    shown: { 6: "Jh 9h", 1: "Ks Kc" },
    winners: [6],
  },
  {
    calls: ">4 500 call 2000 time_called call deal 1500 4500 call deal check check deal check check show show",
    board: "Ac Td 6s 2h 7c",
    shown: { 5: "Ah Kd", 6: "As Ks" },
    winners: [5, 6],
  },
];

export const DUPLICATE_SCRIPT = HANDS.map((written, index) => {
  const setup: Setup = {
    stacks: Object.fromEntries(Array.from({ length: SEATS }, (_, place) => [place + 1, 20_000])),
    button: index + 1,
    smallBlindSeat: index + 2,
    bigBlindSeat: index + 3,
    smallBlind: 100,
    bigBlind: 200,
    smallestChip: 100,
    betting: "no_limit",
  };
  return { ...readHand(setup, written), winners: written.winners };
});
