// The limits of one body, over all its parts.

export const MAX_SOURCE_CHARACTERS = 20_000_000;

/** Parts that cost a request each. */
export const MAX_FETCHED_PARTS = 50;

/** Quoting and folding cost by the line, however short it is. */
export const MAX_LINES = 500_000;
