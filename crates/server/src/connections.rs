//! Taking connections, and letting go of those that are too many or too slow.

use std::{
    io,
    net::{IpAddr, SocketAddr},
    pin::pin,
    sync::{Arc, Weak},
    time::Duration,
};

use app::protocol::{Problem, ProblemKind};
use axum::{Router, extract::ConnectInfo};
use hyper::{
    Request,
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::watch,
    time::sleep,
};
use tokio_io_timeout::TimeoutWriter;

use crate::limits::{CONNECTIONS_AN_ADDRESS, PATIENCE};

/// Serves connections until it is dropped. Each finishes its request and ends when `closing` turns true.
pub async fn accept(listener: TcpListener, routes: Router, most: u32, closing: &watch::Sender<bool>) {
    let mut census = Census { most: most as usize, open: Vec::new() };
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                // Most likely there are no file descriptors left, and some will come back.
                tracing::warn!(%error, "a connection could not be accepted");
                sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        match census.count(peer.ip().to_canonical()) {
            Ok(place) => drop(tokio::spawn(serve(stream, place, peer, routes.clone(), closing.subscribe()))),
            Err(why) => turn_away(stream, why),
        }
    }
}

async fn serve(
    stream: TcpStream,
    place: Place,
    peer: SocketAddr,
    routes: Router,
    mut closing: watch::Receiver<bool>,
) {
    // Previews and frames are small, and should not wait to be sent together.
    let _ = stream.set_nodelay(true);
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(PATIENCE));
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        request.extensions_mut().insert(place.clone());
        routes.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(64 << 10);
    let mut connection = pin!(http.serve_connection(TokioIo::new(Box::pin(stream)), service).with_upgrades());
    tokio::select! {
        _ = connection.as_mut() => return,
        _ = closing.wait_for(|&closing| closing) => connection.as_mut().graceful_shutdown(),
    }
    let _ = connection.await;
}

/// Says why if that can be done at once, and holds nothing open.
fn turn_away(stream: TcpStream, problem: Problem) {
    tracing::debug!(why = problem.error, "a connection was turned away");
    let body = serde_json::to_string(&problem).unwrap_or_default();
    let head = "HTTP/1.1 429 Too Many Requests\r\nContent-Type: application/json\r\nConnection: close";
    let answer = format!("{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len());
    let _ = stream.into_std().and_then(|mut stream| io::Write::write_all(&mut stream, answer.as_bytes()));
}

struct Census {
    most: usize,
    open: Vec<(IpAddr, Weak<()>)>,
}

/// A connection counts until the last copy of its place is dropped. A WebSocket outlives its HTTP, and must keep one.
#[derive(Clone)]
pub struct Place {
    _held: Arc<()>,
}

impl Census {
    fn count(&mut self, address: IpAddr) -> Result<Place, Problem> {
        let full = |most, whence| {
            Err(ProblemKind::Busy.because(format!("this server takes at most {most} connections{whence}")))
        };
        self.open.retain(|(_, place)| place.strong_count() > 0);
        if self.open.len() >= self.most {
            return full(self.most, "");
        }
        let from_there = self.open.iter().filter(|(other, _)| *other == address);
        if !address.is_loopback() && from_there.count() >= CONNECTIONS_AN_ADDRESS {
            return full(CONNECTIONS_AN_ADDRESS, " from one address");
        }
        let held = Arc::default();
        self.open.push((address, Arc::downgrade(&held)));
        Ok(Place { _held: held })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_cannot_take_every_connection_and_gets_its_places_back() {
        let mut census = Census { most: 1000, open: Vec::new() };
        let [greedy, other] = [[192, 0, 2, 1], [192, 0, 2, 2]].map(IpAddr::from);
        let mut places: Vec<_> = (0..1000).map_while(|_| census.count(greedy).ok()).collect();
        assert_eq!(places.len(), CONNECTIONS_AN_ADDRESS);
        assert!(census.count(other).is_ok());
        places.pop();
        assert!(census.count(greedy).is_ok());
        places.clear();
        let _only = census.count(other);
        assert_eq!(census.open.len(), 1);
    }
}
