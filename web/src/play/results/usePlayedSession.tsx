import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { SelectField, words } from "../../ui";
import { playedSessions, usePlayer } from "../player";
import { sessionName } from "../wording";

const t = words({ session: ["Session", "场次"] });

/** The latest session that the player has played in, unless they pick another with the field. */
export function usePlayedSession(first?: number): [session: number, picker: ComponentChildren] {
  const sessions = playedSessions(usePlayer().page);
  const [chosen, setChosen] = useState(first);
  const session = chosen ?? sessions.at(-1)?.session ?? 0;
  const picker = sessions.length > 1 && (
    <SelectField
      label={t("session")}
      value={session}
      onChange={setChosen}
      options={sessions.map((each) => [each.session, sessionName(each)])}
    />
  );
  return [session, picker];
}
