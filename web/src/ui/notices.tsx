import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { Button, type ButtonProps } from "./Button";
import { type Load, useAction } from "./hooks";
import { words } from "./language";
import { problemText } from "./problems";

const t = words({ loading: ["Loading…", "正在加载…"], retry: ["Try again", "重试"] });

export type Tone = "neutral" | "info" | "good" | "warning" | "danger";

export function Badge({ tone = "neutral", children }: { tone?: Tone; children: ComponentChildren }) {
  return <span class={`badge tone-${tone}`}>{children}</span>;
}

interface NoticeProps {
  tone?: Tone;
  title?: string;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function Notice({ tone = "info", title, actions, children }: NoticeProps) {
  return (
    <div class={`notice tone-${tone}`} role={tone === "danger" ? "alert" : "status"}>
      <div class="grow">
        {title && <strong class="notice-title">{title}</strong>}
        {children}
      </div>
      {actions && <div class="row">{actions}</div>}
    </div>
  );
}

/** Draws nothing when there is no error. */
export function ProblemNotice({ error, onRetry }: { error: unknown; onRetry?: () => void }) {
  if (!error) return null;
  return (
    <Notice tone="danger" actions={onRetry && <Button onClick={onRetry}>{t("retry")}</Button>}>
      {problemText(error)}
    </Notice>
  );
}

export function Loading() {
  return (
    <p class="empty" role="status">
      {t("loading")}
    </p>
  );
}

const ProblemAbove = createContext("");

/** Draws a `useLoad`: its data once there is any, and its error above, unless an enclosing one says the same. */
export function Loaded<T>({ load, children }: { load: Load<T>; children: (data: T) => ComponentChildren }) {
  const above = useContext(ProblemAbove);
  const problem = load.error ? problemText(load.error) : above;
  return (
    <ProblemAbove.Provider value={problem}>
      {problem !== above && <ProblemNotice error={load.error} onRetry={load.reload} />}
      {load.data !== undefined ? children(load.data) : !load.error && <Loading />}
    </ProblemAbove.Provider>
  );
}

/** A button that is busy while its work runs, and shows a refusal beside itself. */
export function ActionButton({ onClick, ...props }: Omit<ButtonProps, "onClick"> & { onClick: () => unknown }) {
  const action = useAction(onClick);
  return (
    <>
      <Button {...props} busy={action.busy} onClick={action.run} />
      <ProblemNotice error={action.error} />
    </>
  );
}
