// Preloaded into every test process and every server that one starts, so that a missing proxy
// variable ends in a refused connection and never in a request to Google.
const net = require("node:net");

const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|::1)$/;
const connect = net.Socket.prototype.connect;

net.Socket.prototype.connect = function connectToLoopbackOnly(...args) {
  // net.connect() hands over its arguments already gathered into one array.
  const [first, second] = Array.isArray(args[0]) ? args[0] : args;
  const host = typeof first === "object" ? first.host : second;
  if (typeof host !== "string" || LOOPBACK.test(host)) return connect.apply(this, args);
  const refusal = Object.assign(new Error("Only loopback is reachable in tests"), {
    code: "ENETUNREACH",
  });
  this.connecting = true;
  process.nextTick(() => this.destroy(refusal));
  return this;
};
