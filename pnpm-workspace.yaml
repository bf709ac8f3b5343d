packages:
  - packages/*

# esbuild ships its binary in a package and works without its install script.
ignoredBuiltDependencies:
  - esbuild

savePrefix: ""
