export { visibleBodyHtml } from "./visible-body.ts";
