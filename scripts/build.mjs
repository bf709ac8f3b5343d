import "./install.mjs";
import { run } from "./workspace.mjs";

// A build that comes from the cache is copied over what dist/ holds, so a release or a benchmark asks for --force.
run(`npx --no -- turbo run build${process.argv.includes("--force") ? " --force" : ""}`);
