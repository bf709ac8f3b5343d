packages:
  - packages/*

# Both work without their install scripts.
ignoredBuiltDependencies:
  - core-js
  - esbuild

savePrefix: ""
