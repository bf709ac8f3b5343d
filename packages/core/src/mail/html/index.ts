export { type VisibleHtml, visibleHtml } from "./visible-html.ts";
