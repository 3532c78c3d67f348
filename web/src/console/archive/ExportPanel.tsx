import { call, download } from "../../api";
import { deleteEvent, exportEvent } from "../../api/generated/archive";
import { ActionButton, CheckField, Form, Notice, navigate, Panel, TextField, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { useAccount } from "../parts/Frame";
import { DialogButton, useFields } from "../parts/forms";
import { BetweenSessions } from "../parts/playing";
import "./problems";

const t = words({
  title: ["The whole event", "整项赛事"],
  about: [
    "One zip with the results, every hand, the deals, the rulings and the audit trail. Anyone can check it with “evenhand verify”, and another Evenhand can import it.",
    "一个压缩包，内含成绩、每一手牌、牌局、裁决和审计记录。任何人都可以用“evenhand verify”核验，也可以导入另一套 Evenhand。",
  ],
  inPlay: [
    "Session {session} has not closed. An export holds only its released results, and cannot be imported.",
    "第 {session} 场尚未结束。导出文件只含该场已公开的成绩，且不能导入。",
  ],
  unplayed: [
    "An export holds no unplayed deals. To play this event on another server with the same decks, take a recovery kit there.",
    "导出文件不含未打的牌。如需在另一台服务器上用同样的牌继续本赛事，请带上恢复包。",
  ],
  export: ["Export the event", "导出赛事"],
  delete: ["Delete the event", "删除赛事"],
  warning: [
    "This removes the event, its unplayed deals and its public pages from this server for good. Check first that you have its export.",
    "这会从本服务器永久删除该赛事及其未打的牌局和公开页面。请先确认已保存导出文件。",
  ],
  lost: [
    "Only a recovery kit holds the unplayed deals. Without one, every deck stacked for them is spoilt.",
    "只有恢复包含有未打的牌。没有恢复包，已排好的牌将全部作废。",
  ],
  name: ["Type the event’s name", "请输入赛事名称"],
  reason: ["Reason", "理由"],
  recorded: ["It stays in the federation’s list of deletions.", "理由会记入协会的删除记录。"],
  unsaved: ["Delete it even if no export or kit holds all of it", "即使没有完整的导出文件或恢复包也删除"],
  confirm: ["Delete for good", "永久删除"],
});

const SETTLED = ["planned", "drawn", "closed"];

const hasUnplayedDeals = ({ sessions }: EventProps["event"]) => sessions.some(({ phase }) => phase !== "closed");

export function ExportPanel(props: EventProps) {
  const { event_id, federation_id, details, sessions, meet_id } = props.event;
  const inPlay = sessions.find(({ phase }) => !SETTLED.includes(phase));
  const mayDelete = useAccount().admin && !meet_id;
  return (
    <Panel title={t("title")}>
      <p>{t("about")}</p>
      {inPlay && <Notice>{t("inPlay", { session: inPlay.session })}</Notice>}
      {hasUnplayedDeals(props.event) && <Notice>{t("unplayed")}</Notice>}
      <div class="row">
        <BetweenSessions event={props.event}>
          <ActionButton onClick={() => download(exportEvent, { event_id })}>{t("export")}</ActionButton>
        </BetweenSessions>
        {mayDelete && (
          <DialogButton label={t("delete")}>
            {() => (
              <DeleteForm
                federationId={federation_id}
                eventId={event_id}
                name={details?.name ?? ""}
                isPlayedOut={!hasUnplayedDeals(props.event)}
              />
            )}
          </DialogButton>
        )}
      </div>
    </Panel>
  );
}

interface DeleteProps {
  federationId: string;
  eventId: string;
  name: string;
  isPlayedOut?: boolean;
  onDone?: () => void;
}

export function DeleteForm({ federationId, eventId, name, isPlayedOut, onDone }: DeleteProps) {
  const [{ typed, reason, without_export }, field] = useFields({ typed: "", reason: "", without_export: false });
  const submit = async () => {
    await call(deleteEvent, { federation_id: federationId, event: eventId, reason, without_export });
    navigate("/");
    onDone?.();
  };
  const isNamed = typed.trim().normalize() === name;
  return (
    <Form onSubmit={submit} submitLabel={t("confirm")} submitKind="danger" disabled={!isNamed}>
      <Notice tone="warning">
        {t("warning")} {!isPlayedOut && t("lost")}
      </Notice>
      <TextField label={t("name")} hint={name} required {...field("typed")} />
      <TextField label={t("reason")} hint={t("recorded")} maxLength={500} required {...field("reason")} />
      <CheckField label={t("unsaved")} {...field("without_export")} />
    </Form>
  );
}
