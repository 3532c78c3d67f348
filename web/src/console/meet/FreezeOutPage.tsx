import { call } from "../../api";
import { makeJoinCodes } from "../../api/generated/passes";
import { ChipRace, RaceResult, raceTitle } from "../../meet/ChipRace";
import { ClockControls } from "../../meet/ClockControls";
import { ClockFace, clockTitle } from "../../meet/ClockFace";
import { dueRace } from "../../meet/clock";
import type { Live } from "../../meet/contestLink";
import { Stacks, stacksTitle } from "../../meet/Stacks";
import { Button, Panel, useLoad, useNow, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { DialogButton } from "../parts/forms";
import { ChipCountForm } from "./ChipCountForm";
import { ContestFrame } from "./ContestFrame";
import { HallButton } from "./MeetFilesPage";

const t = words({
  record: ["Record on this device", "在本设备上记录"],
  inPlay: ["Hand {hand} is in play.", "第 {hand} 手进行中。"],
  between: ["Hand {hand} is next.", "下一手是第 {hand} 手。"],
  raceAt: [
    "The chips below {chip} are raced off at level {level}.",
    "第 {level} 级开始前，换掉面值小于 {chip} 的筹码。",
  ],
  count: ["Enter a chip count", "录入清点结果"],
});

export function FreezeOutPage(props: EventProps) {
  return <ContestFrame {...props}>{(live) => <FreezeOut {...props} {...live} />}</ContestFrame>;
}

function FreezeOut({ event, view, link }: EventProps & Live) {
  const codes = useLoad(() => call(makeJoinCodes, { event_id: event.event_id }), []).data?.codes;
  const code = codes?.find((one) => one.role === "recorder")?.code;
  const { hand, hand_number = 1 } = view.freeze_out ?? {};
  const isLive = view.setup?.phase === "live";
  const isOn = isLive && !view.decided;
  const tools = isLive && (
    <div class="row">
      {isOn && code && (
        <Button href={`/table/#/join/${code}`} newTab>
          {t("record")}
        </Button>
      )}
      <DialogButton label={t("count")} disabled={!!hand}>
        {(close) => <ChipCountForm {...{ view, link, close }} />}
      </DialogButton>
    </div>
  );
  return (
    <div class="meet-columns">
      <div class="stack">
        {!view.decided && (
          <Panel title={clockTitle()} actions={<HallButton event={event} />}>
            <ClockFace view={view} now={() => link.now()} />
            {isOn && <ClockControls view={view} link={link} />}
          </Panel>
        )}
        <Races view={view} link={link} />
      </div>
      <Panel title={stacksTitle()}>
        {isOn && <p>{t(hand ? "inPlay" : "between", { hand: hand_number })}</p>}
        {tools}
        <Stacks view={view} />
      </Panel>
    </div>
  );
}

function Races({ view, link }: Live) {
  useNow();
  const { next_race: next, races = [] } = view.freeze_out ?? {};
  const plan = view.setup?.phase === "live" && dueRace(view, link.now());
  if (!next && !races.length) return null;
  return (
    <Panel title={raceTitle()}>
      {plan ? (
        <ChipRace {...{ view, link, plan }} />
      ) : (
        next && <p>{t("raceAt", { chip: next.new_chip, level: next.level })}</p>
      )}
      {races.map((race) => (
        <RaceResult key={race.new_chip} view={view} race={race} />
      ))}
    </Panel>
  );
}
