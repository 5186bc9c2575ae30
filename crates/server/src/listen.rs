//! Starting and stopping.

use std::{
    io,
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

use app::{App, DEFAULT_PORT, RuleSets, Site};
use folder::{DataFolder, FolderError, Found};
use tokio::net::TcpListener;

use crate::{
    PublicUrl, address::Address, client, connections, guard::Door, limits::GRACE, routes, runner::Runner,
};

/// How many ports from the default up are tried.
const PORTS_TRIED: u16 = 100;

#[derive(Clone, Debug)]
pub struct Options {
    pub host: IpAddr,
    /// Without one, the first free port from the default up. With 0, any.
    pub port: Option<u16>,
    pub public_url: Option<PublicUrl>,
    pub site: Option<Site>,
    pub most_games: u32,
    pub most_connections: u32,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(
        "this Sandtable was built without its browser table. Install Node.js 20.19 or later, with npm, and build it again"
    )]
    NoClient,
    #[error(transparent)]
    Folder(#[from] FolderError),
    #[error("cannot listen on {address}: {error}")]
    Listen { address: SocketAddr, error: io::Error },
    #[error(transparent)]
    BuiltIn(#[from] files::FileError),
}

/// A server that has its port and its database.
pub struct Server {
    listener: TcpListener,
    most_connections: u32,
    runner: Arc<Runner>,
    door: Arc<Door>,
    folder: DataFolder,
    found: Found,
}

impl Server {
    pub async fn start(
        rule_sets: RuleSets,
        folder: DataFolder,
        options: &Options,
    ) -> Result<Server, StartError> {
        if !client::is_built() {
            return Err(StartError::NoClient);
        }
        let (listener, listening) = bind(options).await?;
        let (store, found) = folder.open_store()?;
        let address = Address { listening, public: options.public_url.clone(), site: options.site.clone() };
        let runner = Runner::new(App::new(rule_sets, store, Box::new(address.clone()), options.most_games)?);
        let door = Arc::new(Door::new(address, folder.owners_key()?));
        let server =
            Server { listener, most_connections: options.most_connections, runner, door, folder, found };
        server.folder.post_address(&server.url(), &server.owners_url())?;
        Ok(server)
    }

    pub fn found(&self) -> Found {
        self.found
    }

    /// Where a browser on this machine finds the table.
    pub fn url(&self) -> String {
        self.door.address.local()
    }

    /// Where others find it, likeliest first.
    pub fn shared_urls(&self) -> Vec<String> {
        self.door.address.shared()
    }

    /// The link that makes a browser on this machine the owner's.
    pub fn owners_url(&self) -> String {
        let public = self.door.address.public.as_ref();
        self.with_owners_key(&public.map_or_else(|| self.url(), |public| public.origin.clone()))
    }

    /// The same for the owner's other devices, if any can reach the server.
    pub fn owners_shared_url(&self) -> Option<String> {
        Some(self.with_owners_key(self.shared_urls().first()?))
    }

    fn with_owners_key(&self, origin: &str) -> String {
        format!("{origin}/?owner={}", self.door.owner.as_str())
    }

    /// Serves until `stop` completes. Then it answers the requests that it has begun, and closes its sockets.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let Server { listener, most_connections, runner, door, folder, .. } = self;
        // The usual allowance of open files is a thousand, or fewer.
        let _ = rlimit::increase_nofile_limit(u64::from(most_connections) + 256);
        let Address { listening, .. } = door.address;
        tracing::info!(address = %listening, version = env!("CARGO_PKG_VERSION"), "listening");
        tokio::select! {
            () = connections::accept(listener, routes::all(runner.clone(), door), most_connections, &runner.closing) => {}
            () = stop => {}
        }
        folder.withdraw_address();
        runner.close();
        // Windows ends a program whose window has been closed before the grace is up.
        #[cfg(windows)]
        let _ = folder::tidy(runner.app.store());
        let unfinished = tokio::time::timeout(GRACE, runner.closing.closed()).await.is_err();
        if let Err(error) = folder::tidy(runner.app.store()) {
            tracing::warn!(%error, "the write-ahead log stays beside the database");
        }
        tracing::info!(unfinished, "stopped");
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
