//! `sandtable serve`.

use std::{
    io::{self, IsTerminal, Write},
    net::{IpAddr, Ipv4Addr},
    path::PathBuf,
};

use clap::{Args, ValueEnum, value_parser};
use server::{Options, PublicUrl, RuleSets, Server, limits};
use tracing::Level;
use tracing_subscriber::{filter::Targets, prelude::*};

use crate::failure::Failure;

/// Serve the table, and open it in a browser
#[derive(Args)]
pub struct Serve {
    /// The address to listen on; 0.0.0.0 lets friends on your network join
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
    /// The address at which a proxy or a name makes this server known, such as https://games.example.org
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// The most games to keep
    #[arg(long, value_name = "N", default_value_t = limits::DEFAULT_GAMES, value_parser = value_parser!(u32).range(1..))]
    max_games: u32,
    /// The most connections to hold open
    #[arg(long, value_name = "N", default_value_t = limits::DEFAULT_CONNECTIONS, value_parser = value_parser!(u32).range(1..))]
    max_connections: u32,
    /// How to write the log, on standard error
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    log_format: LogFormat,
    /// How much to log; debug has a line for each request
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    log_level: LogLevel,
}

#[derive(Clone, Copy, ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

#[derive(Clone, Copy, ValueEnum)]
enum LogLevel {
    Error,
    Warn,
    Info,
    Debug,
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
        let options = Options {
            host: self.host,
            port: self.port,
            data,
            public_url: self.public_url,
            most_games: self.max_games,
            most_connections: self.max_connections,
        };
        start_logging(self.log_format, self.log_level);
        let runtime = tokio::runtime::Runtime::new()?;
        let served = runtime.block_on(async {
            // Listened for before anything is printed, so that a script may stop the server as soon as it has read.
            let stop = stop_signal()?;
            let server = Server::start(games.clone(), &options).await.map_err(Failure::other)?;
            writeln!(out, "Sandtable is at {}", server.url())?;
            // A script may read the first line and no more.
            let _ = introduce(&server, &options, out);
            if !self.no_open
                && open::that_detached(server.owner_url().unwrap_or_else(|| server.url())).is_err()
            {
                let _ = writeln!(out, "No browser could be opened. Open that address in one yourself.");
            }
            server.run(stop).await;
            Ok(())
        });
        // A computer player may still be thinking, about a move that it will think about again.
        runtime.shutdown_background();
        served
    }
}

fn introduce(server: &Server, options: &Options, out: &mut dyn Write) -> io::Result<()> {
    if let Some(owner) = server.owner_url() {
        writeln!(out, "Your own link, to keep to yourself: {owner}")?;
        match server.shared_urls().as_slice() {
            [] => writeln!(out, "This machine is on no network yet, so friends cannot reach it.")?,
            urls => writeln!(out, "Friends reach it at {}", urls.join(" or "))?,
        }
    }
    writeln!(out, "Games are kept in {}. Press Ctrl-C to stop.", options.data.display())
}

fn start_logging(format: LogFormat, level: LogLevel) {
    let level = match level {
        LogLevel::Error => Level::ERROR,
        LogLevel::Warn => Level::WARN,
        LogLevel::Info => Level::INFO,
        LogLevel::Debug => Level::DEBUG,
    };
    // A library's own log may quote a request, and so a key.
    let ours = Targets::new().with_targets([("server", level), ("sandtable", level)]);
    let log = tracing_subscriber::fmt().with_writer(io::stderr).with_max_level(level);
    match format {
        LogFormat::Text => log.with_ansi(io::stderr().is_terminal()).finish().with(ours).init(),
        LogFormat::Json => log.json().flatten_event(true).finish().with(ours).init(),
    }
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string);
        tracing::error!(place, error = panic.payload_as_str(), "panic");
    }));
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
