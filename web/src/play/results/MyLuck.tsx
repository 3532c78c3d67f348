import { useRef } from "preact/hooks";
import { getOwnStatistics } from "../../api/generated/statistics";
import { SkillAndLuck } from "../../luck/SkillAndLuck";
import { Button, Loaded, Loading, useLoad, words } from "../../ui";
import { usePlayer } from "../player";
import { common } from "../wording";
import { usePlayedSession } from "./usePlayedSession";

const t = words({
  update: ["Count the latest deals", "计入最新牌局"],
  hidden: ["How you compare with the others is hidden in this session.", "本场不显示你与其他选手的比较。"],
});

/** Opened while `isHeld`, it waits: the figures would give away a run-out. */
export function MyLuck({ isHeld }: { isHeld: boolean }) {
  const isReady = useRef(false);
  isReady.current ||= !isHeld;
  return isReady.current ? <Figures /> : <Loading />;
}

/** Asks when it is opened and when told to, never after a release: all phones would ask at once. */
function Figures() {
  const { connection, page, score, open } = usePlayer();
  const [session, picker] = usePlayedSession();
  const load = useLoad((signal) => connection.call(getOwnStatistics, { session }, signal), [session]);
  return (
    <>
      {picker}
      <Loaded load={load}>
        {({ statistics, through_deal, hidden }) => (
          <>
            {score?.session === session && score.through_deal > through_deal && (
              <Button onClick={load.reload}>{t("update")}</Button>
            )}
            {hidden && <p class="muted">{t("hidden")}</p>}
            <SkillAndLuck
              statistics={statistics}
              name={common("you")}
              isNight={page.kind === "club_night"}
              dealLink={(at, text) => (
                <Button size="small" onClick={() => open({ name: "hands", session: at.session, deal: at.deal })}>
                  {text}
                </Button>
              )}
            />
          </>
        )}
      </Loaded>
    </>
  );
}
