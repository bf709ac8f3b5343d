// Preloaded into a command whose person a test plays through pipes.
process.stdin.isTTY = true;
process.stderr.isTTY = true;
