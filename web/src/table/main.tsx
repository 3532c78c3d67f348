import type { FunctionComponent } from "preact";
import { matchPath, mount, useObservable, usePath } from "../ui";
import { DuplicateTable } from "./duplicate/screens/DuplicateTable";
import { JoinPage } from "./JoinPage";
import { MEET_TABLES } from "./meet/ContestTable";
import { chosenPassId, currentPass, type Pass } from "./pass";
import { ignoreDoubleTaps } from "./play/doubleTaps";
import { IgnoredPresses } from "./play/IgnoredPresses";
import { keepFocusOffButtons } from "./play/keys";
import { NotesOwner } from "./play/notes";
import { PracticePage } from "./practice/PracticePage";
import "./problems";

/** The screens of a table, by the event's format. */
const FORMATS: Record<string, FunctionComponent<{ pass: Pass }>> = { duplicate: DuplicateTable, ...MEET_TABLES };

function App() {
  const path = usePath();
  useObservable(chosenPassId);
  if (matchPath("/practice", path)) return <PracticePage />;
  const scanned = matchPath("/join/:code", path)?.code;
  const pass = matchPath("/join/*", path) ? undefined : currentPass();
  const Table = pass && FORMATS[pass.format];
  if (!Table) return <JoinPage key={scanned} scanned={scanned} />;
  return (
    <NotesOwner.Provider value={`${pass.event_id}/${pass.table}`}>
      <Table key={pass.pass_id} pass={pass} />
    </NotesOwner.Provider>
  );
}

// Pinned, so that joining in another tab does not change this one.
chosenPassId.set(currentPass()?.pass_id ?? "");
document.addEventListener("mousedown", keepFocusOffButtons);
ignoreDoubleTaps();
mount(() => (
  <>
    <App />
    <IgnoredPresses />
  </>
));
// Browsers offer this over https only. Without it the page works the same, but cannot be reloaded offline.
navigator.serviceWorker?.register("./offline.js").catch(() => undefined);
