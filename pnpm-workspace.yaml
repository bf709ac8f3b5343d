packages:
  - packages/*

# It works without its install script.
ignoredBuiltDependencies:
  - esbuild

savePrefix: ""
