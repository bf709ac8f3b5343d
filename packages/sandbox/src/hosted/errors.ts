/** A failed tool call: a result with `isError`, in an HTTP 200 unless `status` says otherwise. */
export class ToolError extends Error {
  readonly status: number;
  readonly reason?: "UserDeniedAction" | "AdminPolicyBlock";

  constructor(message: string, details: Partial<Pick<ToolError, "status" | "reason">> = {}) {
    super(message);
    this.status = details.status ?? 200;
    this.reason = details.reason;
  }
}

/** JSON-RPC codes, each with the HTTP status that MCP 2026-07-28 gives it. */
const PROTOCOL_ERRORS = {
  parse: { code: -32700, status: 400 },
  invalidRequest: { code: -32600, status: 400 },
  methodNotFound: { code: -32601, status: 404 },
  invalidParams: { code: -32602, status: 400 },
  headerMismatch: { code: -32020, status: 400 },
  missingCapability: { code: -32021, status: 400 },
  unsupportedVersion: { code: -32022, status: 400 },
};

export class ProtocolError extends Error {
  readonly code: number;
  readonly status: number;
  readonly data?: object;

  constructor(kind: keyof typeof PROTOCOL_ERRORS, message: string, data?: object) {
    super(message);
    this.data = data;
    this.code = PROTOCOL_ERRORS[kind].code;
    this.status = PROTOCOL_ERRORS[kind].status;
  }
}
