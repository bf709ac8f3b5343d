/** Planted in every error text and unreadable reply that the sandbox gives. */
export const GOOGLE_TEXT = "googlesownwords";
/** Planted in every address, subject, body and file name. */
export const MAIL_TEXT = "privatemail";

const MARKERS = {
  "Google's error text": GOOGLE_TEXT,
  "mail content": MAIL_TEXT,
  "an access token": "ya29.",
  "a refresh token": "1//sandbox-",
  "the client secret": "sandbox-secret-",
};

/** What a text gives away, if anything. */
export function leaksIn(text: string, mayShowMail = false): string[] {
  return Object.entries(MARKERS).flatMap(([what, marker]) =>
    text.includes(marker) && !(mayShowMail && marker === MAIL_TEXT) ? what : [],
  );
}
