import type { ComponentChildren } from "preact";
import { QrCode } from "../../ui";
import { reachable } from "./addresses";

interface ScanCodeProps {
  /** Whose it is. */
  title: string;
  url: string;
  role?: string;
  children?: ComponentChildren;
}

/** A QR code under its owner's name, on a card or on the screen. */
export function ScanCode({ title, url, role, children }: ScanCodeProps) {
  return (
    <div class="join-code" data-role={role}>
      <h3>
        <bdi>{title}</bdi>
      </h3>
      <QrCode text={reachable(url)} label={title} />
      {children}
    </div>
  );
}
