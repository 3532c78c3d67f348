import { useState } from "preact/hooks";
import { Panel, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { Heading } from "../parts/Frame";
import { isOnPhones } from "../parts/kinds";
import { usePlaysToo } from "../parts/playing";
import { hasOpened, type SessionProps, useSession } from "../parts/sessions";
import { sessionTitle, term } from "../wording/terms";
import { Disagreements } from "./Disagreements";
import { AFTER_CLOSING, isOffered, type Kind, PARTS, rulingName, rulingPurpose } from "./kinds";
import { PaperImport } from "./PaperImport";
import { RulingDialog } from "./RulingDialog";

const t = words({
  title: ["Rulings", "裁决"],
  paper: ["Results from paper", "录入纸质成绩"],
});

export function RulingsPage(props: EventProps) {
  const [session, picker] = useSession(props.event, hasOpened);
  return (
    <>
      <Heading title={t("title")}>{picker}</Heading>
      {session ? (
        <Rulings key={session.session} {...props} session={session} />
      ) : (
        <p class="empty">{term("notOpened")}</p>
      )}
    </>
  );
}

function Rulings(props: SessionProps) {
  const [kind, choose] = useState<Kind>();
  const playsToo = usePlaysToo();
  const isClosed = props.session.phase === "closed";
  const possible = isClosed ? AFTER_CLOSING : (Object.keys(PARTS) as Kind[]);
  const kinds = possible.filter((one) => one !== "let_stand" && isOffered(one, props.session, playsToo));
  return (
    <>
      <Disagreements {...props} />
      <Panel title={sessionTitle(props.session)}>
        <div class="thirds">
          {kinds.map((one) => (
            <button key={one} type="button" class="choice" onClick={() => choose(one)}>
              <strong>{rulingName(one)}</strong>
              <small class="line">{rulingPurpose(one)}</small>
            </button>
          ))}
        </div>
      </Panel>
      {!isClosed && !(playsToo && isOnPhones(props.session)) && (
        <Panel title={t("paper")}>
          <PaperImport {...props} />
        </Panel>
      )}
      {kind && <RulingDialog {...props} draft={{ kind }} onClose={() => choose(undefined)} />}
    </>
  );
}
