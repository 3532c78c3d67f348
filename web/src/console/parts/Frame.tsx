import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { SignOutButton } from "../../api";
import type { Account } from "../../api/generated/accounts";
import { Button, matchPath, Shell, usePath, words } from "../../ui";

const t = words({
  cups: ["Events", "赛事"],
  members: ["Members", "会员"],
  seasons: ["Seasons", "赛季"],
  accounts: ["Accounts", "账号"],
  keys: ["API keys", "API 密钥"],
  federations: ["Federations", "协会"],
  password: ["Password", "密码"],
});

export const OwnAccount = createContext({ account: {} as Account, reload: () => {} });
export const useAccount = () => useContext(OwnAccount).account;

interface FrameProps {
  title: string;
  /** Beside the page's heading. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** Around every page that is not an event's. */
export function Frame({ title, actions, children }: FrameProps) {
  const account = useAccount();
  const path = usePath();
  const tab = (to: string, label: string) => ({
    href: `#${to}`,
    label,
    current: to === "/" ? path === to : !!matchPath(`${to}/*`, path),
  });
  const tabs = [
    ...(account.federation_id ? [tab("/", t("cups"))] : []),
    ...(account.admin ? [tab("/members", t("members")), tab("/seasons", t("seasons"))] : []),
    ...(account.admin ? [tab("/accounts", t("accounts")), tab("/api-keys", t("keys"))] : []),
    ...(account.operator ? [tab("/federations", t("federations"))] : []),
    tab("/password", t("password")),
  ];
  const context = [account.federation_name, account.name].filter(Boolean).join(" · ");
  return (
    <Shell title={title} context={context} actions={<SignOutButton />} tabs={tabs}>
      <Heading title={title}>{actions}</Heading>
      {children}
    </Shell>
  );
}

export function Heading({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="row no-print">
      <h1 class="grow">{title}</h1>
      {children}
    </div>
  );
}

/** Buttons of which one is chosen. */
export function Choices<T>(props: {
  value: T;
  onChange: (value: T) => void;
  options: readonly (readonly [T, string])[];
}) {
  return (
    <div class="row">
      {props.options.map(([value, label]) => (
        <Button key={String(value)} size="small" pressed={value === props.value} onClick={() => props.onChange(value)}>
          {label}
        </Button>
      ))}
    </div>
  );
}
