//! Taking connections, and letting go of those that are too many or too slow.

use std::{
    collections::HashMap,
    io,
    net::{IpAddr, SocketAddr},
    pin::{Pin, pin},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    task::{Context, Poll, ready},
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
    io::{AsyncRead, AsyncWrite, ReadBuf},
    net::{TcpListener, TcpStream},
    sync::watch,
    time::{Sleep, sleep},
};

use crate::limits::{CONNECTIONS_AN_ADDRESS, PATIENCE};

/// Serves connections until it is dropped. Each finishes its request and ends when `closing` turns true.
pub async fn accept(listener: TcpListener, routes: Router, most: u32, closing: &watch::Sender<bool>) {
    let census = Arc::new(Census { most: most as usize, open: Mutex::default() });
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
            Ok(place) => {
                drop(tokio::spawn(serve(Line::new(stream, place), peer, routes.clone(), closing.subscribe())))
            }
            Err(why) => turn_away(stream, why),
        }
    }
}

async fn serve(line: Line, peer: SocketAddr, routes: Router, mut closing: watch::Receiver<bool>) {
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        routes.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(64 << 10);
    let mut connection = pin!(http.serve_connection(TokioIo::new(line), service).with_upgrades());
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
    open: Mutex<HashMap<IpAddr, usize>>,
}

/// One connection's place in the census.
struct Place(Arc<Census>, IpAddr);

impl Census {
    fn count(self: &Arc<Self>, address: IpAddr) -> Result<Place, Problem> {
        let full = |most, whence| {
            Err(ProblemKind::Busy.because(format!("this server takes at most {most} connections{whence}")))
        };
        let mut open = self.open();
        if open.values().sum::<usize>() >= self.most {
            return full(self.most, "");
        }
        let from_there = open.entry(address).or_default();
        if *from_there >= CONNECTIONS_AN_ADDRESS && !address.is_loopback() {
            return full(CONNECTIONS_AN_ADDRESS, " from one address");
        }
        *from_there += 1;
        Ok(Place(self.clone(), address))
    }

    fn open(&self) -> MutexGuard<'_, HashMap<IpAddr, usize>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut open = self.0.open();
        match open.get_mut(&self.1) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(open.remove(&self.1)),
        }
    }
}

/// A connection that keeps its place as long as it lives, as a WebSocket too, and fails once its client
/// has stopped reading.
struct Line {
    stream: TcpStream,
    /// Runs while a write is waiting.
    stalled: Option<Pin<Box<Sleep>>>,
    _place: Place,
}

impl Line {
    fn new(stream: TcpStream, place: Place) -> Line {
        // Previews and frames are small, and should not wait to be sent together.
        let _ = stream.set_nodelay(true);
        Line { stream, stalled: None, _place: place }
    }
}

impl AsyncRead for Line {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        into: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_read(cx, into)
    }
}

impl AsyncWrite for Line {
    fn poll_write(mut self: Pin<&mut Self>, cx: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        if let Poll::Ready(written) = Pin::new(&mut self.stream).poll_write(cx, bytes) {
            self.stalled = None;
            return Poll::Ready(written);
        }
        ready!(self.stalled.get_or_insert_with(|| Box::pin(sleep(PATIENCE))).as_mut().poll(cx));
        Poll::Ready(Err(io::ErrorKind::TimedOut.into()))
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(cx)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_cannot_take_every_connection_and_gets_its_places_back() {
        let census = Arc::new(Census { most: 1000, open: Mutex::default() });
        let [greedy, other] = [[192, 0, 2, 1], [192, 0, 2, 2]].map(IpAddr::from);
        let mut places: Vec<_> = (0..1000).map_while(|_| census.count(greedy).ok()).collect();
        assert_eq!(places.len(), CONNECTIONS_AN_ADDRESS);
        assert!(census.count(other).is_ok());
        places.pop();
        assert!(census.count(greedy).is_ok());
        places.clear();
        assert!(census.open().is_empty());
    }
}
