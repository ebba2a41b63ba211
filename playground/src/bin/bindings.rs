//! Writes the JavaScript that calls a WebAssembly file: `bindings FILE FOLDER`.
//!
//! It is built here so that its version is always that of `wasm-bindgen` in `Cargo.lock`.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let [file, folder] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("expected a file and a folder".into());
    };
    let mut bindings = wasm_bindgen_cli_support::Bindgen::new();
    bindings.input_path(file).out_name("engine").typescript(true).web(true)?;
    Ok(bindings.remove_name_section(true).generate(folder)?)
}
