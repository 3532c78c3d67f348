import { call } from "../api";
import { type Account, getOwnAccount } from "../api/generated/accounts";
import { Loaded, matchPath, useLoad, usePath } from "../ui";
import { PasswordPage } from "./access/PasswordPage";
import { EventPages } from "./event/EventPages";
import { PAGES } from "./extensions";
import { AccountsPage } from "./hosting/AccountsPage";
import { CupsPage } from "./hosting/CupsPage";
import { FederationsPage } from "./hosting/FederationsPage";
import { NewEventPage } from "./hosting/NewEventPage";
import { ApiKeysPage } from "./keys/ApiKeysPage";
import { MemberPage } from "./members/MemberPage";
import { MembersPage } from "./members/MembersPage";
import { OwnAccount } from "./parts/Frame";
import { SeasonPage } from "./seasons/SeasonPage";
import { SeasonsPage } from "./seasons/SeasonsPage";

export function SignedIn() {
  const own = useLoad(async () => (await call(getOwnAccount, {})).account, []);
  return (
    <Loaded load={own}>
      {(account) =>
        account && (
          <OwnAccount.Provider value={{ account, reload: own.reload }}>
            <Page account={account} />
          </OwnAccount.Provider>
        )
      }
    </Loaded>
  );
}

function Page({ account }: { account: Account }) {
  const path = usePath();
  const inEvent = matchPath("/events/:id/*", path);
  if (inEvent) return <EventPages key={inEvent.id} eventId={inEvent.id} />;
  const Further = PAGES.find(([pattern]) => matchPath(pattern, path))?.[1];
  if (Further) return <Further />;
  if (path === "/password") return <PasswordPage />;
  if (account.operator && (path === "/federations" || !account.federation_id)) return <FederationsPage />;
  if (account.admin && path === "/accounts") return <AccountsPage />;
  if (account.admin && path === "/api-keys") return <ApiKeysPage />;
  if (account.admin && matchPath("/members", path)) return <MembersPage />;
  if (account.admin && matchPath("/members/:id", path)) return <MemberPage />;
  if (account.admin && matchPath("/seasons", path)) return <SeasonsPage />;
  if (account.admin && matchPath("/seasons/:id", path)) return <SeasonPage key={path} />;
  if (account.admin && matchPath("/new", path)) return <NewEventPage />;
  return <CupsPage />;
}
