// What one who has signed up can see and do, before they have a player's page and on it.
import { useEffect, useState } from "preact/hooks";
import {
  eraseSignUpContact,
  type GetOwnSignUpResponse,
  getOwnSignUp,
  withdrawOwnSignUp,
} from "../../api/generated/sign_ups";
import { callOpen } from "../../api/http";
import { checkInUrl } from "../../signUp/checkInCode";
import { Badge, Button, CopyField, Dialog, Form, QrCode, useLoad, words } from "../../ui";
import { ownLink } from "../arrival/passes";
import { linkOf, memberUrl } from "../member/links";
import { usePlayer } from "../player";
import { formPath, noteSignUp } from "./kept";
import "./signUp.css";

const t = words({
  paid: ["Paid", "已缴费"],
  checkedIn: ["Checked in", "已签到"],
  code: ["Your check-in code", "你的签到码"],
  codeHow: ["Show this at the desk when you arrive, or give your name.", "到场后向签到处出示此码，或报上姓名。"],
  save: ["Save your link", "保存你的链接"],
  saveWhy: [
    "No email is sent, and only this device remembers you. The link opens your page anywhere, so keep it to yourself.",
    "我们不会发送邮件，只有这台设备记得你。此链接可在任何设备上打开你的页面，请勿告诉他人。",
  ],
  link: ["Your own link", "你的专属链接"],
  withdraw: ["Withdraw", "取消报名"],
  withdrawHint: [
    "Your place goes to the next player on the waiting list. If you sign up again, you go to the back.",
    "你的名额将让给下一位候补。再次报名须重新排队。",
  ],
  withdrawNow: ["Yes, withdraw", "确认取消报名"],
  again: ["Sign up again", "重新报名"],
  erase: ["Erase my email and phone", "删除我的邮箱和电话"],
  eraseHint: [
    "The organisers can then no longer reach you by them. Your sign-up stays as it is.",
    "删除后，主办方将无法再通过它们联系你。你的报名不受影响。",
  ],
  eraseNow: ["Yes, erase them", "确认删除"],
});

const REFRESH_MS = 10_000;

interface Link {
  event_id: string;
  code: string;
  member_id?: string;
}

export const hasGone = (own?: GetOwnSignUpResponse) => ["withdrawn", "cleared"].includes(own?.standing?.status ?? "");

/** `news` is anything whose change means that the standing has changed. */
export function useOwnSignUp({ event_id, code, member_id }: Link, isChanging = true, news = "") {
  const fetchOwn = (signal: AbortSignal) => callOpen(getOwnSignUp, { event_id, code }, { signal });
  const load = useLoad(fetchOwn, [code], isChanging ? REFRESH_MS : 0);
  const own = load.data;
  useEffect(() => {
    if (own) load.reload();
  }, [news]);
  useEffect(() => {
    if (!own?.standing) return;
    const whose = { event_id, code, name: "" };
    const seen = { name: own.standing.name, isGone: hasGone(own) };
    noteSignUp(whose, seen);
    if (member_id) noteSignUp({ ...whose, member_id }, seen);
  }, [own]);
  return load;
}

function CheckInCode({ eventId, playerId }: { eventId: string; playerId: string }) {
  return (
    <div class="stack check-in-code">
      <QrCode text={checkInUrl(location.origin, eventId, playerId)} label={t("code")} />
      <p class="muted">{t("codeHow")}</p>
    </div>
  );
}

interface OwnSignUpProps {
  link: Link;
  own: GetOwnSignUpResponse;
  reload: () => void;
  isExpected: boolean;
}

export function OwnSignUp({ link, own, reload, isExpected }: OwnSignUpProps) {
  const { standing, can_withdraw, has_contact, is_meet } = own;
  const member = link.member_id ? linkOf(link.member_id) : undefined;
  const [asked, ask] = useState<"withdraw" | "erase">();
  const request = { event_id: link.event_id, code: link.code };
  const confirm = async () => {
    await (asked === "erase" ? callOpen(eraseSignUpContact, request) : callOpen(withdrawOwnSignUp, request));
    ask(undefined);
    reload();
  };
  if (!standing) return null;
  const isComing = isExpected && ["awaiting_approval", "waiting", "in", "reserve"].includes(standing.status);
  const checksIn = !is_meet && (isComing || (isExpected && standing.status === "no_show"));
  return (
    <>
      {isExpected && (standing.paid || standing.checked_in_at_ms > 0) && (
        <p class="row sign-up-marks">
          {standing.paid && <Badge tone="good">{t("paid")}</Badge>}
          {standing.checked_in_at_ms > 0 && <Badge tone="good">{t("checkedIn")}</Badge>}
        </p>
      )}
      {/* A meet enters them at once, and runs for weeks. */}
      {(is_meet ? !hasGone(own) : isComing && !standing.entered) && (
        <section class="box stack">
          <h2>{t("save")}</h2>
          <p class="muted">{t("saveWhy")}</p>
          <CopyField label={t("link")} text={member ? memberUrl(member) : ownLink(link)} />
        </section>
      )}
      {checksIn && !standing.checked_in_at_ms && (
        <section class="box stack">
          <h2>{t("code")}</h2>
          <CheckInCode eventId={link.event_id} playerId={standing.player_id} />
        </section>
      )}
      {can_withdraw && <Button onClick={() => ask("withdraw")}>{t("withdraw")}</Button>}
      {isExpected && hasGone(own) && <Button href={`#${formPath(link.event_id)}`}>{t("again")}</Button>}
      {has_contact && (
        <Button kind="quiet" onClick={() => ask("erase")}>
          {t("erase")}
        </Button>
      )}
      {asked && (
        <Dialog title={t(asked)} onClose={() => ask(undefined)}>
          <Form onSubmit={confirm} submitLabel={t(`${asked}Now`)} submitKind="danger">
            <p>{t(`${asked}Hint`)}</p>
          </Form>
        </Dialog>
      )}
    </>
  );
}

function SignedUp({ isExpected }: { isExpected: boolean }) {
  const { connection, page } = usePlayer();
  const { pass } = connection;
  const { data, reload } = useOwnSignUp(pass, isExpected, `${page.status} ${page.event_status}`);
  return data ? <OwnSignUp link={pass} own={data} reload={reload} isExpected={isExpected} /> : null;
}

/** On the player's page. One whom the director entered has a check-in code too, which costs no request. */
export function BeforePlay() {
  const { page, connection } = usePlayer();
  const [isShown, setShown] = useState(false);
  const { event_id, player_id } = connection.pass;
  const isExpected = page.event_status === "preparing";
  if (page.signed_up) return <SignedUp isExpected={isExpected} />;
  if (!isExpected || page.kind === "club_night" || !["playing", "reserve"].includes(page.status)) return null;
  return (
    <>
      <Button onClick={() => setShown(true)}>{t("code")}</Button>
      {isShown && (
        <Dialog title={t("code")} onClose={() => setShown(false)}>
          <CheckInCode eventId={event_id} playerId={player_id} />
        </Dialog>
      )}
    </>
  );
}
