// Builds the named apps, or all of them, each into the Python package that serves it.
import { cpSync, existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const GATEWAY = "../services/gateway/evenhand_gateway/static";
const OUTPUTS = {
  console: `${GATEWAY}/console`,
  table: `${GATEWAY}/table`,
  play: `${GATEWAY}/play`,
  cardroom: `${GATEWAY}/cardroom`,
  public: "../services/display/evenhand_display/static",
};
// The page at /docs goes with one app of each port. Swagger UI comes built, so it is only copied.
const DOCS = { console: `${GATEWAY}/docs`, public: `${OUTPUTS.public}/docs` };
const SWAGGER_FILES = [
  "swagger-ui-bundle.js",
  "swagger-ui.css",
  "LICENSE",
  "NOTICE",
  "swagger-ui-bundle.js.LICENSE.txt",
];

function copyDocs(folder) {
  cpSync(here("src/docs"), here(folder), { recursive: true });
  for (const name of SWAGGER_FILES) cpSync(here(`node_modules/swagger-ui-dist/${name}`), here(`${folder}/${name}`));
}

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
    build: {
      outDir: here(OUTPUTS[app]),
      emptyOutDir: true,
      // Nothing is inlined, as the pages' content security policy allows files only.
      assetsInlineLimit: 0,
      // The console stays one script: a part fetched later would be missing after an upgrade in mid-event.
      chunkSizeWarningLimit: app === "console" ? 650 : 500,
    },
  });
  if (app in DOCS) copyDocs(DOCS[app]);
  console.log(`Built ${app}`);
}
