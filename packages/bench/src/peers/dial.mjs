// Opens a connection in each way that a Node program can, and prints what came of each attempt.
import { once } from "node:events";
import http from "node:http";
import http2 from "node:http2";
import https from "node:https";
import net from "node:net";
import tls from "node:tls";

const url = new URL(process.argv[2]);
const host = url.hostname;
const port = Number(url.port);
const statusOf = async (client) => (await once(client.get(url), "response"))[0].statusCode;
const lookup = (_name, { all }, found) =>
  all ? found(null, [{ address: host, family: 4 }]) : found(null, host, 4);

const ways =
  url.protocol === "https:"
    ? { fetch: async () => (await fetch(url)).status, https: () => statusOf(https) }
    : {
        fetch: () => fetch(url),
        http: () => statusOf(http),
        http2: () => once(http2.connect(url), "remoteSettings"),
        tls: () => once(tls.connect({ host, port }), "connect"),
        net: () => once(net.connect(port, host), "connect"),
        socket: () => once(new net.Socket().connect(port, host), "connect"),
        name: () => once(net.connect({ host: "decoy.test", port, lookup }), "connect"),
      };

// A socket that did connect may fail later, since the decoy speaks only plain HTTP.
process.on("uncaughtException", () => {});

const outcomes = {};
for (const [way, dial] of Object.entries(ways)) {
  outcomes[way] = await dial().then(
    (status) => (typeof status === "number" ? `HTTP ${status}` : "connected"),
    (error) => (error.cause ?? error).message,
  );
}
process.stdout.write(JSON.stringify(outcomes), () => process.exit());
