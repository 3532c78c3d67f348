import { matchPath, mount, useObservable, usePath } from "../ui";
import { ignoreRepeatedActions } from "../ui/doubleTaps";
import { Door } from "./arrival/Door";
import { NoLink, OpenLink } from "./arrival/OpenLink";
import { chosenPlayer, passes, passFor } from "./arrival/passes";
import { CaptainPage } from "./captain/CaptainPage";
import { linkOf, memberLinks } from "./member/links";
import { MemberPage } from "./member/MemberPage";
import { OpenMemberLink } from "./member/OpenMemberLink";
import { PlayerPage } from "./PlayerPage";
import { allowSoundAfterTouch } from "./signals";
import { signUpsFor } from "./signUp/kept";
import { SignedUpPage } from "./signUp/SignedUpPage";
import { SignUpForm } from "./signUp/SignUpForm";
import "./problems";
import "../ui/styles/dark.css";
import "./styles/theme.css";
import "./styles/screen.css";
import "./styles/results.css";

function App() {
  const path = usePath();
  useObservable(passes);
  useObservable(chosenPlayer);
  useObservable(memberLinks);
  const member = matchPath("/member/:federation/:code/*", path);
  if (member) {
    return (
      <OpenMemberLink key={path} federationId={member.federation} code={member.code} eventId={path.split("/")[4]} />
    );
  }
  const me = matchPath("/me/:member", path);
  // After a merge the link is kept under the other member's id.
  const own = (me && linkOf(me.member)) ?? (me || path === "/" ? memberLinks.value.at(-1) : undefined);
  if (own) return <MemberPage key={own.code} link={own} />;
  if (me) return <NoLink />;
  const door = matchPath("/:event/join/:code", path);
  if (door) return <Door key={path} eventId={door.event} code={door.code} />;
  const captain = matchPath("/:event/captain/:code", path);
  if (captain) return <CaptainPage key={path} eventId={captain.event} code={captain.code} />;
  const form = matchPath("/:event/sign-up", path);
  if (form) return <SignUpForm key={path} eventId={form.event} />;
  const signedUp = matchPath("/:event/signed-up", path);
  if (signedUp) return <SignedUpPage key={path} eventId={signedUp.event} />;
  const link = matchPath("/:event/:code", path);
  if (link) return <OpenLink key={path} eventId={link.event} code={link.code} />;
  const eventId = matchPath("/:event", path)?.event;
  const [pass, signUp] = [passFor(eventId), signUpsFor(eventId).at(-1)];
  if (signUp && !pass) return <SignedUpPage eventId={signUp.event_id} />;
  return pass ? <PlayerPage key={pass.credential + pass.takenAtMs} pass={pass} /> : <NoLink />;
}

allowSoundAfterTouch();
ignoreRepeatedActions();
mount(App);
