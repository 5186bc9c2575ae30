//! `sandtable serve`.

use std::{
    io::{self, IsTerminal, Write},
    net::{IpAddr, Ipv4Addr},
    path::Path,
};

use app::RuleSets;
use clap::{
    Args, ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
    value_parser,
};
use folder::{Claim, DataFolder, Found};
use qrcode::{QrCode, render::unicode::Dense1x2};
use server::{Options, PublicUrl, Server, limits};
use tracing::Level;
use tracing_subscriber::{filter::Targets, prelude::*};

use super::{data::Data, signals::stop_signal, site::Site};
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
    #[command(flatten)]
    data: Data,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    /// The address at which a proxy or a name makes this server known, such as https://games.example.org
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    #[command(flatten)]
    site: Site,
    /// The most games to keep
    #[arg(long, value_name = "N", default_value_t = app::limits::DEFAULT_GAMES, value_parser = value_parser!(u32).range(1..))]
    max_games: u32,
    /// The most connections to hold open
    #[arg(long, value_name = "N", default_value_t = limits::DEFAULT_CONNECTIONS, value_parser = value_parser!(u32).range(1..))]
    max_connections: u32,
    /// How to write the log, on standard error
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    log_format: LogFormat,
    /// How much to log; debug has a line for each request
    #[arg(long, value_name = "LEVEL", default_value = "info", value_parser = levels())]
    log_level: Level,
}

#[derive(Clone, Copy, ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

fn levels() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(["error", "warn", "info", "debug"]).try_map(|name| name.parse::<Level>())
}

fn address(typed: &str) -> Result<IpAddr, &'static str> {
    match typed {
        "localhost" => Ok(Ipv4Addr::LOCALHOST.into()),
        _ => typed.parse().map_err(|_| "give an IP address, such as 127.0.0.1 or 0.0.0.0"),
    }
}

impl Serve {
    pub fn run(self, games: &RuleSets, out: &mut dyn Write) -> Result<(), Failure> {
        let data = self.data.folder()?;
        let options = Options {
            host: self.host,
            port: self.port,
            public_url: self.public_url,
            site: self.site.address,
            most_games: self.max_games,
            most_connections: self.max_connections,
        };
        start_logging(self.log_format, self.log_level);
        let open = |link: &str, out: &mut dyn Write| {
            if !self.no_open && open::that_detached(link).is_err() {
                let _ = writeln!(out, "No browser could be opened. Open your own link in one yourself.");
            }
        };
        let folder = match DataFolder::claim(&data).map_err(Failure::other)? {
            Claim::Ours(folder) => folder,
            Claim::Served { url, owners_url } => {
                writeln!(out, "Sandtable is at {url}\n{OWN_LINK} {owners_url}")?;
                writeln!(
                    out,
                    "It was already running on the games in {}. To give it other options, stop it first.",
                    data.display()
                )?;
                open(&owners_url, out);
                return Ok(());
            }
        };
        let runtime = tokio::runtime::Runtime::new()?;
        let served = runtime.block_on(async {
            // Listened for before anything is printed, so that a script may stop the server as soon as it has read.
            let stop = stop_signal()?;
            let server = Server::start(games.clone(), folder, &options).await.map_err(Failure::other)?;
            writeln!(out, "Sandtable is at {}", server.url())?;
            // A script may read the first line and no more.
            let _ = introduce(&server, &options, &data, out);
            open(&server.owners_url(), out);
            server.run(stop).await;
            Ok(())
        });
        // A computer player may still be thinking, about a move that it will think about again.
        runtime.shutdown_background();
        served
    }
}

const OWN_LINK: &str = "Your own link, to keep to yourself:";

fn introduce(server: &Server, options: &Options, data: &Path, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{OWN_LINK} {}", server.owners_url())?;
    if let Some(link) = server.owners_shared_url() {
        writeln!(out, "On your phone or another computer: {link}\n{}", qr_code(&link))?;
        writeln!(out, "Friends reach it at {}", server.shared_urls().join(" or "))?;
    } else if !options.host.is_loopback() {
        writeln!(out, "This machine is on no network yet, so friends cannot reach it.")?;
    }
    let news = match server.found() {
        Found::Database => None,
        Found::Nothing => Some("There were no games in this folder, so a new database has been begun."),
        Found::Traces => Some("The database is missing from this folder, so a new one has been begun."),
    };
    if let Some(news) = news {
        writeln!(out, "{news} If you expected games here, check --data, or use `sandtable restore`.")?;
    }
    writeln!(out, "Games are kept in {}. Press Ctrl-C to stop.", data.display())
}

/// A camera wants dark on light, whatever the terminal's own colours are.
fn qr_code(link: &str) -> String {
    let drawn = QrCode::new(link).map(|code| code.render::<Dense1x2>().build()).unwrap_or_default();
    let (black_on_white, plain) =
        if io::stdout().is_terminal() { ("\x1b[30;107m", "\x1b[0m") } else { ("", "") };
    drawn.lines().map(|line| format!("{black_on_white}{line}{plain}")).collect::<Vec<_>>().join("\n")
}

fn start_logging(format: LogFormat, level: Level) {
    // A library's own log may quote a request, and so a key.
    let ours =
        Targets::new().with_targets(["app", "folder", "server", "sandtable"].map(|ours| (ours, level)));
    // Once the terminal has been closed, complaining there that it cannot be written to would panic.
    let log =
        tracing_subscriber::fmt().with_writer(io::stderr).with_max_level(level).log_internal_errors(false);
    match format {
        LogFormat::Text => log.with_ansi(io::stderr().is_terminal()).finish().with(ours).init(),
        LogFormat::Json => log.json().flatten_event(true).finish().with(ours).init(),
    }
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string);
        tracing::error!(place, error = panic.payload_as_str(), "panic");
    }));
}
