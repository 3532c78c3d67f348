// Builds the named apps, or all of them, each into the Python package that serves it.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const GATEWAY = "../services/gateway/evenhand_gateway/static";
const OUTPUTS = {
  console: `${GATEWAY}/console`,
  table: `${GATEWAY}/table`,
  cardroom: `${GATEWAY}/cardroom`,
  public: "../services/display/evenhand_display/static",
};

const named = process.argv.slice(2);
const apps = named.length ? named : Object.keys(OUTPUTS).filter((app) => existsSync(here(`src/${app}/index.html`)));

for (const app of apps) {
  if (!(app in OUTPUTS)) throw new Error(`There is no app "${app}". The apps are ${Object.keys(OUTPUTS).join(", ")}.`);
  await build({
    configFile: false,
    root: here(`src/${app}`),
    // The public site's permanent links are paths of any depth; the staff pages route by hash.
    base: app === "public" ? "/" : "./",
    publicDir: "static",
    logLevel: "warn",
    // Nothing is inlined, as the pages' content security policy allows files only.
    build: { outDir: here(OUTPUTS[app]), emptyOutDir: true, assetsInlineLimit: 0 },
  });
  console.log(`Built ${app}`);
}
