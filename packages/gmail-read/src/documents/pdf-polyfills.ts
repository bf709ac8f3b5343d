// What PDF.js uses and Node 20 lacks. Only the worker's own globals are changed.
import "core-js/es/array-buffer/transfer-to-fixed-length.js";
import "core-js/es/iterator/index.js";
import "core-js/es/set/intersection.js";
