// For the tests that hold the browser's rules to the Python ones.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
const PYTHON =
  process.env.EVENHAND_PYTHON ?? join(ROOT, ".venv", process.platform === "win32" ? "Scripts" : "bin", "python");

/** Runs a module of scripts/, and gives what it prints. */
export const runScript = (name: string, ...options: string[]) =>
  execFileSync(PYTHON, ["-m", `scripts.${name}`, ...options], { cwd: ROOT, encoding: "utf8", maxBuffer: Infinity });
