import { callOpen, credential, SignInPage, useSignedIn } from "../api";
import { getSetupState } from "../api/generated/accounts";
import { Loaded, matchPath, mount, useLoad, usePath } from "../ui";
import { ignoreRepeatedActions } from "../ui/doubleTaps";
import { AwaitingSetup, FirstRunPage } from "./access/FirstRunPage";
import { InvitationPage } from "./access/InvitationPage";
import { platform } from "./parts/addresses";
import { ConsentDialog } from "./parts/consent";
import { SignedIn } from "./SignedIn";
import "./wording/fieldNames";
import "./wording/problems";
import "./console.css";

function App() {
  const path = usePath();
  const signedIn = useSignedIn();
  const state = useLoad(() => callOpen(getSetupState, {}), [signedIn]);
  const setup = matchPath("/setup/:token", path);
  const invitation = matchPath("/invitation/:token", path);
  if (invitation) return <InvitationPage token={invitation.token} />;
  return (
    <Loaded load={state}>
      {(known) => {
        Object.assign(platform, known);
        if (known.needs_setup) return setup ? <FirstRunPage token={setup.token} /> : <AwaitingSetup />;
        return signedIn ? <SignedIn key={credential.value} /> : <SignInPage />;
      }}
    </Loaded>
  );
}

ignoreRepeatedActions();
mount(() => (
  <>
    <App />
    <ConsentDialog />
  </>
));
