import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { CheckField, words } from "../../ui";

const t = words({ label: ["Keep clubmates apart", "同俱乐部选手分桌"] });

interface ClubsApartProps {
  /** What the server offers: nothing if the draw has no clubmates. */
  offered: boolean | undefined;
  children: (choice: { clubs_apart?: boolean }, field: ComponentChildren) => ComponentChildren;
}

/** Gives a draw its checkbox, and the part of the request that says what was chosen. */
export function ClubsApart({ offered, children }: ClubsApartProps) {
  const [chosen, setChosen] = useState<boolean>();
  if (offered === undefined) return <>{children({}, null)}</>;
  const clubs_apart = chosen ?? offered;
  return <>{children({ clubs_apart }, <CheckField label={t("label")} value={clubs_apart} onChange={setChosen} />)}</>;
}
