// Preloaded into the servers that tests start. Node 20 has no compile cache, and compiling the same
// files in thousands of processes is a fifth of the suite's time. The smoke tests run without it.
const { existsSync, readFileSync, renameSync, statSync, writeFileSync } = require("node:fs");
const Module = require("node:module");
const { basename, dirname, join } = require("node:path");
const { Script } = require("node:vm");

const FOLDER = process.env.TRIPTYCH_CODE_CACHE;
const BUILT = /gmail-\w+[\\/]dist[\\/][^\\/]+$/;
/** A cached script cannot `import()`. Google's library holds one for uploads, which we never make with it. */
const IMPORTS = /\bimport\((?!.crypto)/;

const compile = Module.prototype._compile;

/** From the cache, or compiled whole, with every function, and put there for the next process. */
function scriptOf(code, filename, path) {
  if (existsSync(path)) return new Script(code, { filename, cachedData: readFileSync(path) });
  const { setFlagsFromString } = require("node:v8");
  setFlagsFromString("--no-lazy");
  const script = new Script(code, { filename });
  setFlagsFromString("--lazy");
  try {
    writeFileSync(`${path}.${process.pid}`, script.createCachedData());
    renameSync(`${path}.${process.pid}`, path);
  } catch {
    // A test has broken the disk, or the run is over.
  }
  return script;
}

Module.prototype._compile = function compileFromCache(source, filename, ...rest) {
  if (!FOLDER || !BUILT.test(filename) || IMPORTS.test(source)) {
    return compile.call(this, source, filename, ...rest);
  }
  const { ino, mtimeMs } = statSync(filename);
  const path = join(FOLDER, `${ino}-${mtimeMs}-${basename(filename)}`);
  const script = scriptOf(Module.wrap(source.replace(/^#!.*/, "")), filename, path);
  const globals = [this.exports, Module.createRequire(filename), this, filename, dirname(filename)];
  return script.runInThisContext().apply(this.exports, globals);
};
