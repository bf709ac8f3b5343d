// `npm run pack`: one tarball of each server, in release/.
import { packAll } from "./tarballs.ts";

for (const tarball of packAll().values()) console.log(tarball);
