import type { ComponentChildren } from "preact";
import { Cards, LanguageSwitch } from "../../ui";

/** The frame of every screen that comes before the event itself. */
export function Welcome({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <main class="welcome stack">
      <div class="welcome-language">
        <LanguageSwitch />
      </div>
      <div class="fan" aria-hidden="true">
        <Cards cards="AsAh" size="large" />
      </div>
      <h1>{title}</h1>
      {children}
    </main>
  );
}
