// The peers dial Google directly, and one ignores HTTPS_PROXY. This preload sends Google's hosts to
// the sandbox's relay. The harness's own preload, underneath, refuses all else but loopback.
require("../../../harness/src/loopback-only.cjs");
const net = require("node:net");

const GOOGLE = new Set(["gmail.googleapis.com", "oauth2.googleapis.com"]);
const relay = { host: "127.0.0.1", port: Number(process.env.BENCH_RELAY_PORT) };
const connect = net.Socket.prototype.connect;

net.Socket.prototype.connect = function connectToSandbox(...args) {
  const [options, ...rest] = Array.isArray(args[0]) ? args[0] : args;
  return GOOGLE.has(options?.host)
    ? connect.call(this, { ...options, ...relay }, ...rest)
    : connect.apply(this, args);
};
