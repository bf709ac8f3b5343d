export const OWNER = {
  name: "Maya Lindqvist",
  address: "maya@harborlight.example",
  aliases: ["studio@harborlight.example"],
};

/** The owner as a From or To header names her. */
export const MAYA = `${OWNER.name} <${OWNER.address}>`;
