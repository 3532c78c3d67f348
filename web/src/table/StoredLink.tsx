import type { ComponentChildren } from "preact";
import type { Store } from "../link/link";
import type { Storable } from "../link/store";
import { type Runnable, useStoredLink } from "../link/useLink";
import { Button, Loading, Notice, ProblemNotice, words } from "../ui";
import { DeviceShell } from "./DeviceShell";
import type { Pass } from "./pass";

const t = words({
  otherTab: ["This table is open in another tab", "本桌已在另一个标签页中打开"],
  useThis: ["Use this tab instead", "改用此标签页"],
});

interface StoredLinkProps<Copy, Made> {
  pass: Pass;
  empty: Copy;
  make: (copy: Copy, store: Store<Copy>) => Made;
  children: (link: Made) => ComponentChildren;
}

/** Opens what the device has stored for its post, and draws its children with a running link. */
export function StoredLink<Copy extends Storable, Made extends Runnable>(props: StoredLinkProps<Copy, Made>) {
  const { pass, empty, make, children } = props;
  // By the post, not the pass: a device that joins again keeps its entries.
  const { link, error, isElsewhere } = useStoredLink(`${pass.event_id}/${pass.table}/${pass.role}`, empty, make);
  if (link) return <>{children(link)}</>;
  if (!isElsewhere && !error) return <Loading />;
  const reload = () => location.reload();
  return (
    <DeviceShell pass={pass}>
      {isElsewhere && (
        <Notice tone="warning" title={t("otherTab")} actions={<Button onClick={reload}>{t("useThis")}</Button>} />
      )}
      <ProblemNotice error={error} onRetry={reload} />
    </DeviceShell>
  );
}
