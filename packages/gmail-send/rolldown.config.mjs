import { serverBundle } from "../../scripts/bundle.mjs";

export default serverBundle("gmail-send");
