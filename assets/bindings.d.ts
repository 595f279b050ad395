/** Defined by the script that wasm-bindgen generates. */
declare function wasm_bindgen(options: { module_or_path: Promise<Response> }): Promise<unknown>;

/** The same, for `crates/unpacker`. Only the single file has it. */
declare const unpacker: {
  (options: { module_or_path: Uint8Array }): Promise<unknown>;
  unpack(packed: Uint8Array): Uint8Array<ArrayBuffer> | undefined;
};
