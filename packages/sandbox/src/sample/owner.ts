export const OWNER = {
  name: "Maya Lindqvist",
  address: "maya@harborlight.example",
  aliases: ["studio@harborlight.example"],
};

/** The owner as a From or To header names her. */
export const MAYA = `${OWNER.name} <${OWNER.address}>`;

/** Her signatures in the sample mailbox, as Gmail's settings page saves them. */
export const SIGNATURE = `<div dir="ltr"><b>${OWNER.name}</b><div>Harborlight Studio</div><div><a href="https://harborlight.example/" target="_blank">harborlight.example</a></div></div>`;
export const STUDIO_SIGNATURE =
  '<div dir="ltr">Harborlight Studio<br>Interiors &amp; joinery</div>';
