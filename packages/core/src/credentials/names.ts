/** The variables that can hold a credential or an OAuth client. */
export const BEARER_VARIABLE = "GMAIL_OAUTH_BEARER";
export const CREDENTIAL_VARIABLE = "GMAIL_MCP_CREDENTIAL";
export const CLIENT_ID_VARIABLE = "GMAIL_OAUTH_CLIENT_ID";
export const CLIENT_SECRET_VARIABLE = "GMAIL_OAUTH_CLIENT_SECRET";

export const TOKEN_HOST = "oauth2.googleapis.com";
export const TOKEN_URL = `https://${TOKEN_HOST}/token`;
