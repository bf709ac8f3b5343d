export function tags(names: string): ReadonlySet<string> {
  return new Set(names.split(/\s+/));
}

export const VOID = tags("area base br col embed hr img input link meta param source track wbr");

export const HEADINGS = tags("h1 h2 h3 h4 h5 h6");

export const LISTS = tags("ul ol menu dir");

export const TABLE_PARTS = tags("table caption thead tbody tfoot tr td th");

export const BLOCKS = tags(`address article aside blockquote caption center dd details dialog dir
  div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main menu
  nav ol p pre section summary table tbody td tfoot th thead tr ul xmp`);

/** Blocks that stand apart from their neighbours by a blank line. */
export const SPACED_BLOCKS = tags("blockquote dl h1 h2 h3 h4 h5 h6 p pre");

/** Inline elements whose end tag counts even across an unclosed block. */
export const FORMATTING = tags("a b big code em font i nobr s small strike strong tt u");

export const STRUCK = tags("s strike del");

/** Begins the name of a table's part that stands outside any table. */
export const STRAY = "stray-";

/** Elements that belong to the head when they come before the body's content. */
export const METADATA = tags("base link meta script style title");

/** Form controls, which have a font and colours of their own. */
export const CONTROLS = tags("button input select textarea");

/** Elements that hold code or metadata in place of prose. */
export const NOT_PROSE = tags("script style title xml desc metadata rp annotation annotation-xml");

/** Elements that can hold prose which no mail client shows. */
export const NEVER_SHOWN = tags("template iframe noembed noframes datalist defs");
