//! Starting and stopping.

use std::{
    io,
    net::{IpAddr, SocketAddr},
    path::PathBuf,
    sync::Arc,
};

use axum::serve::ListenerExt;
use tokio::net::TcpListener;

use crate::{RuleSets, client, club::Club, routes, store::Store};

pub const DEFAULT_PORT: u16 = 7263;

/// How many ports from the default up are tried.
const PORTS_TRIED: u16 = 100;

#[derive(Clone, Debug)]
pub struct Options {
    pub host: IpAddr,
    /// Without one, the first free port from the default up. With 0, any.
    pub port: Option<u16>,
    /// The folder that holds the database.
    pub data: PathBuf,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(
        "this Sandtable was built without its browser table. Install Node.js 20.19 or later, with npm, and build it again"
    )]
    NoClient,
    #[error("{}: {why}", path.display())]
    Data { path: PathBuf, why: String },
    #[error("cannot listen on {address}: {error}")]
    Listen { address: SocketAddr, error: io::Error },
    #[error(transparent)]
    BuiltIn(#[from] files::FileError),
}

/// A server that has its port and its database.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    club: Arc<Club>,
}

impl Server {
    pub async fn start(rule_sets: RuleSets, options: &Options) -> Result<Server, StartError> {
        if !client::is_built() {
            return Err(StartError::NoClient);
        }
        let path = options.data.join("sandtable.db");
        let store = std::fs::create_dir_all(&options.data)
            .map_err(|error| format!("its folder cannot be made: {error}"))
            .and_then(|()| Store::open(&path).map_err(|error| error.to_string()))
            .map_err(|why| StartError::Data { path, why })?;
        let catalogue = rule_sets.catalogue()?;
        let (listener, address) = bind(options).await?;
        Ok(Server { listener, address, club: Arc::new(Club::new(rule_sets, catalogue, store)) })
    }

    /// Where a browser on this machine finds the table.
    pub fn url(&self) -> String {
        match self.address {
            address if address.ip().is_unspecified() => format!("http://localhost:{}", address.port()),
            address => format!("http://{address}"),
        }
    }

    /// Serves until `stop` completes.
    pub async fn run(self, stop: impl Future<Output = ()> + Send + 'static) -> io::Result<()> {
        // Previews and frames are small, and should not wait to be sent together.
        let listener = self.listener.tap_io(|connection| drop(connection.set_nodelay(true)));
        axum::serve(listener, routes::all(self.club)).with_graceful_shutdown(stop).await
    }
}

async fn bind(options: &Options) -> Result<(TcpListener, SocketAddr), StartError> {
    let mut address = SocketAddr::new(options.host, options.port.unwrap_or(DEFAULT_PORT));
    loop {
        let may_move_on = options.port.is_none() && address.port() < DEFAULT_PORT + PORTS_TRIED;
        match TcpListener::bind(address).await.and_then(|listener| Ok((listener.local_addr()?, listener))) {
            Ok((address, listener)) => return Ok((listener, address)),
            Err(error) if error.kind() == io::ErrorKind::AddrInUse && may_move_on => {
                address.set_port(address.port() + 1)
            }
            Err(error) => return Err(StartError::Listen { address, error }),
        }
    }
}
