//! The choice of where to listen, which is tested without listening there, and the secret.

use std::{
    collections::HashSet,
    fs,
    net::{Ipv4Addr, TcpListener},
};

use tempfile::TempDir;

use crate::{
    places::Places,
    share::{
        Address, Network, Remembered,
        address::{Secret, bind_from},
    },
};

fn ranked(found: &[(&str, &str)]) -> Vec<Network> {
    let network = |&(name, host): &(&str, &str)| Network {
        name: name.into(),
        host: host.parse().unwrap(),
        is_tunnel: name == "ppp0",
    };
    Network::ranked(found.iter().map(network).collect())
}

fn places_in(home: &TempDir) -> Places {
    Places {
        sessions: home.path().join("games"),
        own_tables: home.path().join("data"),
        home: home.path().into(),
    }
}

#[test]
fn the_default_is_a_real_local_network_and_failing_that_this_machine() {
    let (wifi, docker) = (("wlan0", "192.168.1.20"), ("docker0", "172.17.0.1"));
    let (virtual_box, cable) = (("Ethernet 2", "192.168.56.1"), ("en5", "169.254.3.4"));
    for (found, chosen) in [
        (&[][..], "127.0.0.1"),
        (&[("lo", "127.0.0.1"), docker, wifi], wifi.1),
        (&[("ppp0", "10.8.0.2"), ("eth0", "10.0.0.7")], "10.0.0.7"),
        (&[("vEthernet (WSL)", "172.20.0.1"), wifi], wifi.1),
        (&[cable, virtual_box, wifi], wifi.1),
        (&[docker, cable], cable.1),
        (&[docker, ("utun3", "10.9.0.5")], "127.0.0.1"),
        (&[("eth0", "203.0.113.9")], "127.0.0.1"),
    ] {
        assert_eq!(ranked(found)[0].host.to_string(), chosen, "{found:?}");
    }
    assert_eq!(ranked(&[])[0].to_string(), "this machine alone");
}

#[test]
fn a_chosen_network_is_used_while_the_machine_is_on_it() {
    let remembered = Remembered {
        secret: Secret::fresh().unwrap(),
        host: Some(Ipv4Addr::new(192, 168, 2, 1)),
    };
    let (wifi, hotspot) = (("en0", "10.0.0.7"), ("bridge100", "192.168.2.1"));
    assert_eq!(
        remembered.network(&ranked(&[wifi, hotspot])).name,
        hotspot.0
    );
    assert_eq!(remembered.network(&ranked(&[wifi])).name, wifi.0);
}

#[test]
fn an_address_for_every_network_names_the_likeliest() {
    let secret = Secret::fresh().unwrap();
    for (socket, shown) in [("0.0.0.0:80", "10.0.0.7:80"), ("[::1]:7420", "[::1]:7420")] {
        let best = || Ipv4Addr::new(10, 0, 0, 7);
        let address = Address::of(socket.parse().unwrap(), secret.clone(), best);
        assert_eq!(address.to_string(), format!("http://{shown}/{secret}/"));
    }
}

#[test]
fn a_port_in_use_gives_way_to_another() {
    let holder = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = holder.local_addr().unwrap().port();
    let other = bind_from(Ipv4Addr::LOCALHOST, taken).unwrap();
    assert_ne!(other.local_addr().unwrap().port(), taken);
}

#[test]
fn a_secret_has_at_least_96_bits() {
    let secrets: Vec<_> = (0..2_000)
        .map(|_| Secret::fresh().unwrap().to_string())
        .collect();
    let bits_at = |place| {
        let letters: HashSet<_> = secrets.iter().map(|one| one.as_bytes()[place]).collect();
        letters.len().ilog2()
    };
    assert_eq!((0..secrets[0].len()).map(bits_at).sum::<u32>(), 100);
    assert_eq!(secrets.iter().collect::<HashSet<_>>().len(), secrets.len());
}

#[test]
fn the_secret_is_kept_from_other_users_and_a_spoilt_or_weak_one_is_replaced() {
    let home = TempDir::new().unwrap();
    let places = places_in(&home);
    let first = Remembered::load(&places).unwrap();
    first.save(&places).unwrap();
    assert_eq!(Remembered::load(&places).unwrap(), first);
    let path = places.sessions.join("sharing.json");
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&fs::metadata(&path).unwrap()) & 0o077,
        0
    );
    for spoilt in ["", "{", r#"{"secret": ""}"#, r#"{"secret": "abc"}"#] {
        fs::write(&path, spoilt).unwrap();
        let secret = Remembered::load(&places).unwrap().secret;
        assert!(secret != first.secret && secret.to_string().len() == 20);
    }
}

#[test]
fn a_new_address_that_cannot_be_kept_is_refused() {
    let home = TempDir::new().unwrap();
    let places = places_in(&home);
    fs::write(&places.sessions, "in the way").unwrap();
    let mut remembered = Remembered::load(&places).unwrap();
    let before = remembered.clone();
    let refusal = remembered.renew(&places).unwrap_err().to_string();
    assert_eq!(refusal, "cannot keep the address in ~/games/sharing.json");
    assert_eq!(remembered, before);
}
