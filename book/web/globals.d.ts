/** From mdBook. */
declare const path_to_root: string;
/** From book/src/engine-module.js, once it is loaded: gzipped WebAssembly, in base64. */
declare const ENGINE_MODULE: string;
