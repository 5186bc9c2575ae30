//! The option that says where games are kept.

use std::path::PathBuf;

use clap::Args;

use crate::failure::Failure;

#[derive(Args)]
pub struct Data {
    /// The folder that holds your games [default: your system's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

impl Data {
    pub fn folder(&self) -> Result<PathBuf, Failure> {
        let usual = || Some(directories::ProjectDirs::from("", "", "Sandtable")?.data_dir().to_owned());
        let homeless = || Failure::other("there is no home folder to keep games in; give --data");
        self.data.clone().or_else(usual).ok_or_else(homeless)
    }
}
