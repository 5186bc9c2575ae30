//! `sandtable serve`.

use std::{
    io::{IsTerminal, Write},
    net::{IpAddr, Ipv4Addr},
    path::PathBuf,
};

use clap::Args;
use server::{Options, RuleSets, Server};

use crate::failure::Failure;

/// Serve the table, and open it in a browser
#[derive(Args)]
pub struct Serve {
    /// The address to listen on
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1", value_parser = address)]
    host: IpAddr,
    /// The port, or 0 for any [default: the first free one from 7263]
    #[arg(long)]
    port: Option<u16>,
    /// The folder that holds your games [default: your system's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

fn address(typed: &str) -> Result<IpAddr, &'static str> {
    match typed {
        "localhost" => Ok(Ipv4Addr::LOCALHOST.into()),
        _ => typed.parse().map_err(|_| "give an IP address, such as 127.0.0.1 or 0.0.0.0"),
    }
}

impl Serve {
    pub fn run(self, games: &RuleSets, out: &mut dyn Write) -> Result<(), Failure> {
        let usual = || Some(directories::ProjectDirs::from("", "", "Sandtable")?.data_dir().to_owned());
        let data = self
            .data
            .or_else(usual)
            .ok_or(Failure::other("there is no home folder to keep games in; give --data"))?;
        let options = Options { host: self.host, port: self.port, data };
        tracing_subscriber::fmt()
            .with_writer(std::io::stderr)
            .with_ansi(std::io::stderr().is_terminal())
            .init();
        tokio::runtime::Runtime::new()?.block_on(async {
            let server = Server::start(games.clone(), &options).await.map_err(Failure::other)?;
            writeln!(out, "Sandtable is at {}", server.url())?;
            // A script may read the first line and no more.
            let _ = writeln!(out, "Games are kept in {}. Press Ctrl-C to stop.", options.data.display());
            if !self.no_open && open::that_detached(server.url()).is_err() {
                let _ = writeln!(out, "No browser could be opened. Open that address in one yourself.");
            }
            Ok(server.run(async { drop(tokio::signal::ctrl_c().await) }).await?)
        })
    }
}
