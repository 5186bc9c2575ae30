//! Where the links that are passed round lead.

use clap::Args;

#[derive(Args)]
pub struct Site {
    /// The address of a copy of the browser edition, to which shared links and a report's games then lead
    #[arg(long = "site", value_name = "URL", env = "SANDTABLE_SITE", hide_env_values = true)]
    pub address: Option<app::Site>,
}
