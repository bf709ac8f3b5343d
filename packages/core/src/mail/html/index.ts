export { visibleBodyHtml } from "./visible-body.ts";
export { type VisibleHtml, visibleHtml } from "./visible-html.ts";
