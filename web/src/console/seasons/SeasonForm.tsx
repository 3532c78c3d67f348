import { useState } from "preact/hooks";
import { call } from "../../api";
import { listEvents } from "../../api/generated/events";
import { createSeason, type GetSeasonResponse, updateSeason } from "../../api/generated/seasons";
import { dayOf, seasonWord } from "../../seasons/wording";
import { Button, CheckField, Form, Loaded, matches, NumberField, Pager, TextField, useLoad, words } from "../../ui";
import { useAccount } from "../parts/Frame";
import { useRequestId } from "../parts/forms";
import { term } from "../wording/terms";
import "../../seasons/seasons.css";

const t = words({
  name: ["Season’s name", "赛季名称"],
  nameHint: ["It is shown on the public site.", "会显示在公开网站上。"],
  find: ["Find events", "查找赛事"],
  chosen: ["{count} {count|event|events} chosen", "已选 {count} 项赛事"],
  weightHint: [
    "An event with weight 2 earns twice the points. You can choose events that are still to come.",
    "权重为 2 的赛事积分加倍。也可以选择尚未举行的赛事。",
  ],
  all: ["Choose all {count}", "全选这 {count} 项"],
  none: ["There is no such event. You can add events later.", "没有符合的赛事。以后可以再添加。"],
  private: ["Private", "不公开"],
  deleted: ["Deleted", "已删除"],
});

const PAGE = 10;
const WITHOUT_PLACES = ["meet", "qualifier"];

interface Offer {
  event_id: string;
  name: string;
  hint: string;
  rehearsal: boolean;
}

/** Without `saved`, it makes a new season. */
export function SeasonForm(props: { saved?: GetSeasonResponse; onDone: (season_id: string) => void }) {
  const { federation_id } = useAccount();
  const request_id = useRequestId();
  // As it was when the form opened, so that a change by someone else is noticed.
  const [saved] = useState(props.saved);
  const [name, setName] = useState(saved?.season?.name ?? "");
  const [weights, setWeights] = useState(
    new Map(saved?.events.map(({ event, weight }) => [event?.event_id ?? "", weight])),
  );
  const offered = useLoad(() => offers(federation_id, saved), []);
  const save = async () => {
    const chosen = { federation_id, name, events: [...weights].map(([event_id, weight]) => ({ event_id, weight })) };
    const old = saved?.season;
    const { season } = old
      ? await call(updateSeason, { ...chosen, season_id: old.season_id, based_on_version: old.version })
      : await call(createSeason, { ...chosen, request_id });
    props.onDone(season?.season_id ?? "");
  };
  return (
    <Form onSubmit={save} submitLabel={term("save")}>
      <TextField label={t("name")} hint={t("nameHint")} value={name} onChange={setName} maxLength={200} required />
      <Loaded load={offered}>{(all) => <EventChoice all={all} weights={weights} onChange={setWeights} />}</Loaded>
    </Form>
  );
}

async function offers(federation_id: string, saved?: GetSeasonResponse): Promise<Offer[]> {
  const listed = (await call(listEvents, { federation_id })).events.flatMap(({ event }) => {
    if (!event || WITHOUT_PLACES.includes(event.format)) return [];
    const day = dayOf({ ...event, at_ms: event.starts_at_ms || event.created_at_ms });
    const marks = [day, event.rehearsal && seasonWord("rehearsal"), event.private && t("private")];
    return [{ ...event, hint: marks.filter(Boolean).join(" · ") }];
  });
  const deleted = saved?.events.flatMap(({ event, status }) =>
    event && status === "deleted" ? [{ ...event, hint: t("deleted") }] : [],
  );
  return [...(deleted ?? []), ...listed];
}

interface ChoiceProps {
  all: Offer[];
  weights: Map<string, number>;
  onChange: (weights: Map<string, number>) => void;
}

function EventChoice({ all, weights, onChange }: ChoiceProps) {
  const [typed, setTyped] = useState("");
  const [offset, setOffset] = useState(0);
  const found = all.filter((offer) => matches(`${offer.name} ${offer.hint}`, typed));
  // A rehearsal counts only if it is picked by itself.
  const inBulk = found.filter((offer) => !offer.rehearsal);
  const chooseAll = () => onChange(new Map([...inBulk.map(({ event_id }) => [event_id, 1] as const), ...weights]));
  const weigh = (event_id: string, weight?: number) => {
    const changed = new Map(weights);
    if (weight === undefined) changed.delete(event_id);
    else changed.set(event_id, weight);
    onChange(changed);
  };
  return (
    <>
      <TextField
        type="search"
        label={t("find")}
        hint={t("weightHint")}
        value={typed}
        onChange={(text) => [setTyped(text), setOffset(0)]}
      />
      <div class="row">
        <strong class="grow">{t("chosen", { count: weights.size })}</strong>
        {inBulk.length > 1 && (
          <Button size="small" onClick={chooseAll}>
            {t("all", { count: inBulk.length })}
          </Button>
        )}
      </div>
      {!found.length && <p class="muted">{t("none")}</p>}
      <ul class="items">
        {found.slice(offset, offset + PAGE).map(({ event_id, name, hint }) => {
          const weight = weights.get(event_id);
          return (
            <li key={event_id} class="season-choice">
              <div class="grow">
                <CheckField
                  label={name}
                  hint={hint}
                  value={weight !== undefined}
                  onChange={(isChosen) => weigh(event_id, isChosen ? 1 : undefined)}
                />
              </div>
              {weight !== undefined && (
                <NumberField
                  label={seasonWord("weight")}
                  value={weight}
                  onChange={(value) => weigh(event_id, value)}
                  min={0.01}
                  max={100}
                  step={0.01}
                />
              )}
            </li>
          );
        })}
      </ul>
      <Pager offset={offset} size={PAGE} total={found.length} onChange={setOffset} />
    </>
  );
}
