//! Where the server is, to a browser on this machine and to a friend's.

use std::{
    net::{IpAddr, SocketAddr},
    str::FromStr,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use app::Site;
use axum::http::Uri;

/// The address at which a proxy or a name makes the server known, such as `https://games.example.org`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    /// As a browser writes it in `Origin`.
    pub(crate) origin: String,
    pub(crate) host: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<PublicUrl, Self::Err> {
        let parts = || {
            let uri: Uri = typed.to_ascii_lowercase().parse().ok()?;
            let (scheme, host) = (uri.scheme_str()?, uri.host()?.to_owned());
            let usual = [("http", 80), ("https", 443)].into_iter().find(|(known, _)| *known == scheme)?.1;
            let port = uri.port_u16().filter(|&port| port != usual).map(|port| format!(":{port}"));
            let origin = format!("{scheme}://{host}{}", port.unwrap_or_default());
            (uri.path() == "/" && uri.query().is_none() && !host.is_empty())
                .then_some(PublicUrl { origin, host })
        };
        parts().ok_or("give an address with no path, such as https://games.example.org")
    }
}

#[derive(Clone, Debug)]
pub struct Address {
    pub listening: SocketAddr,
    pub public: Option<PublicUrl>,
    pub site: Option<Site>,
}

impl Address {
    /// Where a browser on this machine finds the table.
    pub fn local(&self) -> String {
        match self.listening {
            // The same as without `--host`, since a browser keeps its seats by the address.
            SocketAddr::V4(address) if address.ip().is_unspecified() => {
                format!("http://127.0.0.1:{}", address.port())
            }
            address if address.ip().is_unspecified() => format!("http://[::1]:{}", address.port()),
            address => format!("http://{address}"),
        }
    }

    /// Where others find it, likeliest first. The interfaces are read afresh, since a laptop moves.
    pub fn shared(&self) -> Vec<String> {
        match (&self.public, self.listening.ip()) {
            (Some(public), _) => vec![public.origin.clone()],
            (None, ip) if ip.is_loopback() => Vec::new(),
            (None, ip) if !ip.is_unspecified() => vec![self.local()],
            (None, _) => {
                let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
                self.among(interfaces.iter().map(|interface| (interface.name.as_str(), interface.ip())))
            }
        }
    }

    fn among<'a>(&self, interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Vec<String> {
        const VIRTUAL: [&str; 8] = ["docker", "br-", "virbr", "veth", "vmnet", "vbox", "tun", "utun"];
        let is_reachable = |ip: &IpAddr| match ip {
            IpAddr::V4(ip) => !ip.is_loopback() && !ip.is_link_local(),
            IpAddr::V6(ip) => self.listening.is_ipv6() && !ip.is_loopback() && !ip.is_unicast_link_local(),
        };
        let mut found: Vec<_> = interfaces.filter(|(_, ip)| is_reachable(ip)).collect();
        found.sort_by_key(|(name, ip)| {
            let is_virtual = VIRTUAL.iter().any(|start| name.to_lowercase().starts_with(start));
            (is_virtual, !matches!(ip, IpAddr::V4(ip) if ip.is_private()), ip.is_ipv6())
        });
        found
            .into_iter()
            .map(|(_, ip)| format!("http://{}", SocketAddr::new(ip, self.listening.port())))
            .collect()
    }
}

impl app::Host for Address {
    fn now(&self) -> Duration {
        SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
    }

    fn origin(&self) -> Option<(String, bool)> {
        Some(self.shared().into_iter().next().map_or_else(|| (self.local(), false), |origin| (origin, true)))
    }

    fn site(&self) -> Option<&Site> {
        self.site.as_ref()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_before_a_containers_and_nothing_unreachable_is_offered() {
        let address = Address { listening: "0.0.0.0:7263".parse().unwrap(), public: None, site: None };
        let interfaces =
            [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "fd00::5"), ("wlan0", "192.168.1.5")];
        let shared = address.among(interfaces.into_iter().map(|(name, ip)| (name, ip.parse().unwrap())));
        assert_eq!(shared, ["http://192.168.1.5:7263", "http://172.17.0.1:7263"]);
    }

    #[test]
    fn a_public_url_is_written_as_a_browser_writes_its_origin() {
        let origin = |typed: &str| typed.parse::<PublicUrl>().map(|url| url.origin).ok();
        assert_eq!(origin("HTTPS://Games.Example.org:443/").unwrap(), "https://games.example.org");
        assert_eq!(origin("http://club.example:8080").unwrap(), "http://club.example:8080");
        for typed in ["games.example.org", "ftp://example.org", "https://example.org/games", ""] {
            assert_eq!(origin(typed), None, "{typed}");
        }
    }
}
