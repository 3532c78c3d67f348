import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Event } from "../../api/generated/events";
import { NumberField, words } from "../../ui";
import { range } from "../parts/sessions";
import { term } from "../wording/terms";

const t = words({ first: ["From table", "起始桌号"], last: ["To table", "结束桌号"] });

// A browser lays out this many pages in a moment.
const TABLES_AT_FIRST = 60;

/** Starts a new page on paper. */
export function Sheet({ event, title, children }: { event: Event; title: string; children: ComponentChildren }) {
  return (
    <article class="sheet">
      <header>
        <p>{[event.details?.name, event.rehearsal && term("rehearsal")].filter(Boolean).join(" · ")}</p>
        <h2>{title}</h2>
      </header>
      {children}
    </article>
  );
}

/** The tables to print, and the fields that choose them. */
export const useTables = (count: number) => usePrintRange(count, TABLES_AT_FIRST, t("first"), t("last"));

/** Which of the numbers from 1 to `count` to print, and the fields that choose them. */
export function usePrintRange(count: number, atFirst: number, firstLabel: string, lastLabel: string) {
  const [first, setFirst] = useState(1);
  const [chosen, setLast] = useState<number>();
  const last = chosen ?? Math.min(count, atFirst);
  const fields = (
    <div class="figures short-field no-print">
      <NumberField label={firstLabel} value={first} onChange={setFirst} min={1} max={count} />
      <NumberField label={`${lastLabel} (1–${count})`} value={last} onChange={setLast} min={1} max={count} />
    </div>
  );
  return [range(Math.max(1, Math.floor(first)), Math.min(count, last)), fields] as const;
}
