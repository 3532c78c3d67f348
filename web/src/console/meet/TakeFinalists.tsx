import { call } from "../../api";
import { type FinalistsPreview, type MeetContest, stepContest } from "../../api/generated/meets";
import { ActionButton, type ButtonProps, Form, Loaded, Notice, useLoad, words } from "../../ui";
import { callWithConsent } from "../parts/consent";
import { DialogButton } from "../parts/forms";

const t = words({
  incoming: ["Come in", "进入决赛"],
  outgoing: ["Lose their places", "失去名额"],
  wild_cards: ["Keep their wild cards", "保留外卡"],
  passed_over: ["Qualified, but withdrawn or displaced by a wild card", "已晋级，但已退赛或名额由外卡占用"],
  same: ["The players stay as they are.", "决赛选手不变。"],
  cancels: ["The draw is cancelled.", "抽签将被取消。"],
  separator: [", ", "、"],
});

const LISTS = ["incoming", "outgoing", "wild_cards", "passed_over"] as const;

interface Props extends Pick<ButtonProps, "kind"> {
  final: MeetContest;
  label: string;
  onDone: () => void;
}

const requestFor = ({ event }: MeetContest) => ({ event_id: event?.event_id ?? "", step: "take_finalists" as const });

/** A final that has players already first shows what will become of them. */
export function TakeFinalists(props: Props) {
  const { final, label, kind, onDone } = props;
  if (final.event?.players) {
    return <DialogButton {...{ label, kind }}>{(close) => <Preview {...props} close={close} />}</DialogButton>;
  }
  return (
    <ActionButton kind={kind} onClick={() => callWithConsent(stepContest, requestFor(final)).then(onDone)}>
      {label}
    </ActionButton>
  );
}

function Preview({ final, label, onDone, close }: Props & { close: () => void }) {
  const load = useLoad(() => call(stepContest, { ...requestFor(final), preview: true }), []);
  const take = async (shown?: FinalistsPreview) => {
    // A cancelled draw that has been shown here need not be asked about again.
    await (shown?.cancels_draw
      ? call(stepContest, requestFor(final))
      : callWithConsent(stepContest, requestFor(final)));
    close();
    onDone();
  };
  return (
    <Loaded load={load}>
      {({ preview }) => (
        <Form submitLabel={label} onSubmit={() => take(preview)}>
          {!preview?.incoming.length && !preview?.outgoing.length && <p>{t("same")}</p>}
          {LISTS.filter((list) => preview?.[list].length).map((list) => (
            <div key={list} data-list={list}>
              <h3>{t(list)}</h3>
              <p class="prose-cell">{preview?.[list].join(t("separator"))}</p>
            </div>
          ))}
          {preview?.cancels_draw && <Notice tone="warning">{t("cancels")}</Notice>}
        </Form>
      )}
    </Loaded>
  );
}
