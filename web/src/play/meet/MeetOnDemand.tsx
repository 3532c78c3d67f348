import { Button, Loading, Notice, useLoad, words } from "../../ui";
import { Welcome } from "../arrival/Welcome";
import type { Player } from "../player";

const t = words({
  missing: ["The games could not be loaded. Check the network, then reload.", "未能加载游戏。请检查网络后重新加载。"],
  reload: ["Reload", "重新加载"],
});

/** The five games are fetched in one piece, for a meet alone. After an upgrade only a reload can find them. */
export function MeetOnDemand(props: Pick<Player, "connection" | "page">) {
  const { data, error } = useLoad(() => import("./MeetPage"), []);
  if (data) return <data.MeetPage {...props} />;
  const reload = (
    <Button kind="primary" onClick={() => location.reload()}>
      {t("reload")}
    </Button>
  );
  return (
    <Welcome title={props.page.event_name}>
      {error ? (
        <Notice tone="danger" actions={reload}>
          {t("missing")}
        </Notice>
      ) : (
        <Loading />
      )}
    </Welcome>
  );
}
