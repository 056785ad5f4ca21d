//! A bad network between one guest and its host, on loopback.

use std::collections::BTreeMap;
use std::net::{SocketAddr, UdpSocket};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Default)]
pub struct Weather {
    /// Milliseconds each way. Jitter reorders the datagrams.
    pub delay: u64,
    pub jitter: u64,
    pub loss_percent: u32,
    /// Also sends each datagram again, cut short, made too long, with a bit flipped, and back where it came from.
    pub meddles: bool,
}

impl Weather {
    pub const BAD: Self = Self { delay: 60, jitter: 30, loss_percent: 10, meddles: false };
}

pub struct Relay {
    pub address: SocketAddr,
    /// Every datagram that has come from either side.
    pub seen: Arc<Mutex<Vec<Vec<u8>>>>,
    is_cut: Arc<AtomicBool>,
}

impl Relay {
    pub fn new(host: &str, weather: Weather) -> Self {
        let (host, socket): (SocketAddr, _) = (host.parse().unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
        let relay = Self { address: socket.local_addr().unwrap(), seen: Arc::default(), is_cut: Arc::default() };
        let (seen, is_cut) = (relay.seen.clone(), relay.is_cut.clone());
        std::thread::spawn(move || {
            let (mut random, mut guest, mut buffer) =
                (world::Random::new(socket.local_addr().unwrap().port().into()), host, [0; 2048]);
            let mut travelling = BTreeMap::new();
            socket.set_read_timeout(Some(Duration::from_millis(1))).unwrap();
            while !is_cut.load(Ordering::Relaxed) {
                if let Ok((size, from)) = socket.recv_from(&mut buffer) {
                    guest = if from == host { guest } else { from };
                    let (bytes, to) = (buffer[..size].to_vec(), if from == host { guest } else { host });
                    let mut copies = vec![(bytes.clone(), to)];
                    if weather.meddles {
                        let mut flipped = bytes.clone();
                        flipped[random.below(size as _) as usize] ^= 1;
                        copies.extend(
                            [bytes.clone(), bytes[..size / 2].to_vec(), bytes.repeat(40)[..1500].to_vec(), flipped]
                                .map(|copy| (copy, to)),
                        );
                        copies.push((bytes.clone(), from));
                    }
                    for copy in copies {
                        let time = Duration::from_millis(weather.delay)
                            + Duration::from_micros(random.below((weather.jitter * 1000 + 1) as _));
                        if random.below(100) as u32 >= weather.loss_percent {
                            travelling.insert(Instant::now() + time, copy);
                        }
                    }
                    seen.lock().unwrap().push(bytes);
                }
                while let Some(due) = travelling.first_entry().filter(|first| *first.key() <= Instant::now()) {
                    let (bytes, to) = due.remove();
                    socket.send_to(&bytes, to).ok();
                }
            }
        });
        relay
    }

    /// As if a cable were pulled.
    pub fn cut(&self) {
        self.is_cut.store(true, Ordering::Relaxed);
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.cut();
    }
}
