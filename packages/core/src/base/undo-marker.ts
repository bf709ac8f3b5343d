/** The hidden labels by which the writer undoes a change by query. Each is named for its day. */
export const UNDO_MARKER = /^undo-(\d{4}-\d\d-\d\d)-[0-9a-f]{8}$/;
