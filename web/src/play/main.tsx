import { matchPath, mount, useObservable, usePath } from "../ui";
import { Door } from "./arrival/Door";
import { NoLink, OpenLink } from "./arrival/OpenLink";
import { chosenPlayer, passes, passFor } from "./arrival/passes";
import { CaptainPage } from "./captain/CaptainPage";
import { PlayerPage } from "./PlayerPage";
import { allowSoundAfterTouch } from "./signals";
import "./problems";
import "./styles/theme.css";
import "./styles/screen.css";
import "./styles/felt.css";
import "./styles/dock.css";
import "./styles/results.css";

function App() {
  const path = usePath();
  useObservable(passes);
  useObservable(chosenPlayer);
  const door = matchPath("/:event/join/:code", path);
  if (door) return <Door key={path} eventId={door.event} code={door.code} />;
  const captain = matchPath("/:event/captain/:code", path);
  if (captain) return <CaptainPage key={path} eventId={captain.event} code={captain.code} />;
  const link = matchPath("/:event/:code", path);
  if (link) return <OpenLink key={path} eventId={link.event} code={link.code} />;
  const pass = passFor(matchPath("/:event", path)?.event);
  return pass ? <PlayerPage key={pass.credential + pass.takenAtMs} pass={pass} /> : <NoLink />;
}

allowSoundAfterTouch();
mount(App);
