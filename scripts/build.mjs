import "./install.mjs";
import { run } from "./workspace.mjs";

run("npx --no turbo run build");
