/** Lines of one body. Quoting and folding cost by the line, however short it is. */
export const MAX_LINES = 500_000;
