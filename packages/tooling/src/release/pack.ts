// `npm run pack`: every package of a release, in release/.
import { packRelease } from "./release.ts";
import { repository } from "./repository.ts";

const { servers, plugin } = packRelease();
for (const packed of servers.values()) console.log(Object.values(packed).join("\n"));
console.log(plugin);
if (!repository()) {
  console.error("Outside GitHub Actions, each server.json names example.com as its home.");
}
