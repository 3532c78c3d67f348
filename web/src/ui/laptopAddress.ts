import { words } from "./language";

const t = words({
  warning: [
    "Your browser may warn once about this laptop’s certificate. Press Advanced or Show Details, and go on to the site.",
    "浏览器可能会就这台电脑的证书警告一次。请点“高级”或“显示详细信息”，然后继续访问。",
  ],
});

/** A bare address, or a name that only the room's network knows. No phone trusts a certificate for either. */
export const isOnLocalNetwork = (url: string) =>
  /^[\d.]+$|^[^.]+$|\.(local|lan|home|home\.arpa|internal|test)$/.test(new URL(url).hostname);

/** What to tell people before they scan a code of that address, if their browsers will warn. */
export const certificateHint = (url: string) =>
  new URL(url).protocol === "https:" && isOnLocalNetwork(url) ? t("warning") : undefined;
