// The module that wasm-bindgen generates. Its other exports are the calls in crates/wasm.
declare module "paperone-wasm" {
  export default function init(options: { module_or_path: Response }): Promise<unknown>;
}
