import { useWakeLock } from "../ui";

export function StayAwake() {
  useWakeLock();
  return null;
}
