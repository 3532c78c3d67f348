import { isLoopback, QrCode, useLoad, words } from "../../ui";
import { eventLink } from "../links";

const t = words({ scan: ["Results on your phone", "扫码查看成绩"] });

const RETRY_MS = 60_000;

/** The address at which this screen was opened, unless that is the server's own name for itself. */
async function siteAddress(signal: AbortSignal): Promise<string> {
  if (!isLoopback(location.origin)) return location.origin;
  const { public_url } = await (await fetch("/api/v1/site", { signal })).json();
  return public_url.replace(/\/$/, "");
}

/** A code for the event's page. There is none where no phone could follow it. */
export function PhoneLink({ event }: { event: string }) {
  const site = useLoad(siteAddress, [], RETRY_MS).data;
  if (!site || isLoopback(site)) return null;
  return (
    <>
      <QrCode text={site + eventLink(event)} label={t("scan")} />
      <p>
        {t("scan")} <small class="hall-address">{site.replace(/^\w+:\/\//, "")}</small>
      </p>
    </>
  );
}
