//! Puts in a folder all that the site needs of the Rust: the module, the JavaScript that loads it, and the PDF's fonts.
//! `scripts/site` runs it. As an example it is built with the tests, and leaves `cargo run` its one program.

use std::{env, error::Error, fs, path::PathBuf};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [module, folder] = &env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>()[..] else {
        return Err("give the compiled module, and a folder".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("sandtable").web(true)?.omit_default_module_path(true);
    bindgen.typescript(true).remove_name_section(true).generate(folder)?;
    for (name, file) in ["plain", "bold", "title"].into_iter().zip(print::fonts::own_files()) {
        fs::write(folder.join(format!("{name}.ttf")), file)?;
    }
    Ok(())
}
