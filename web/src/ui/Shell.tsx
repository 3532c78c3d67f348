import { type ComponentChildren, type FunctionComponent, render } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { Button } from "./Button";
import { classes } from "./format";
import { language, words } from "./language";
import { Notice } from "./notices";
import { useObservable } from "./observable";

const t = words({
  pages: ["Pages", "页面"],
  broken: ["This page has stopped working", "页面出现故障"],
  reload: ["Reload", "重新加载"],
});

/** Draws an app into `<div id="app">`, and again whenever the language changes. */
export function mount(App: FunctionComponent): void {
  function Root() {
    const chosen = useObservable(language);
    const [error] = useErrorBoundary((caught) => reportError(caught));
    useLayoutEffect(() => {
      document.documentElement.lang = chosen === "zh" ? "zh-Hans" : "en";
    }, [chosen]);
    if (!error) return <App />;
    const reload = <Button onClick={() => location.reload()}>{t("reload")}</Button>;
    return <Notice tone="danger" title={t("broken")} actions={reload} />;
  }
  render(<Root />, document.getElementById("app") ?? document.body);
}

export function LanguageSwitch() {
  const isChinese = language.value === "zh";
  return (
    <Button kind="quiet" size="small" onClick={() => language.set(isChinese ? "en" : "zh")}>
      <span lang={isChinese ? "en" : "zh-Hans"}>{isChinese ? "English" : "中文"}</span>
    </Button>
  );
}

interface ShellProps {
  /** The browser tab's title. Draw the page's own `<h1>` among the children. */
  title: string;
  /** Where the logo leads. */
  home?: string;
  /** Beside the logo, such as the event's name. */
  context?: ComponentChildren;
  /** At the right of the bar, before the language switch. */
  actions?: ComponentChildren;
  tabs?: readonly { href: string; label: string; current?: boolean; badge?: ComponentChildren }[];
  width?: "narrow" | "normal" | "full";
  children: ComponentChildren;
}

export function Shell({ title, home = "#/", context, actions, tabs, width = "normal", children }: ShellProps) {
  useEffect(() => {
    document.title = `${title} · Evenhand`;
  }, [title]);
  return (
    <div class="shell">
      <header class="bar">
        <a class="brand" href={home} aria-label="Evenhand">
          <svg viewBox="0 0 32 32" aria-hidden="true">
            <rect x="4" y="1" width="24" height="30" rx="5" fill="#fff" />
            <path d="M10 12.5h12M10 19.5h12" stroke="#0b5d46" stroke-width="3.5" stroke-linecap="round" />
          </svg>
          <span>Evenhand</span>
        </a>
        <div class="bar-context">{context}</div>
        {actions}
        <LanguageSwitch />
      </header>
      {tabs && (
        <nav class="tabs" aria-label={t("pages")}>
          {tabs.map((tab) => (
            <a key={tab.href} href={tab.href} aria-current={tab.current ? "page" : undefined}>
              {tab.label}
              {tab.badge}
            </a>
          ))}
        </nav>
      )}
      <main class={`page page-${width}`}>{children}</main>
    </div>
  );
}

interface PanelProps {
  title?: string;
  actions?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

export function Panel({ title, actions, children, ...props }: PanelProps) {
  return (
    <section class={classes("panel stack", props.class)}>
      {(title || actions) && (
        <div class="row">
          {title && <h2 class="grow">{title}</h2>}
          {actions}
        </div>
      )}
      {children}
    </section>
  );
}
