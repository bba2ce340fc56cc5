//! One server thread under 500 players: `cargo bench -p minofall-net`.
//!
//! Every player sends the same recorded game, as a real client would, from one other thread. The
//! time runs from a player's write to each room-mate's read, so it includes that thread's own
//! delays and both trips through loopback.

use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use minofall_engine::text::Bounded;
use minofall_engine::{BuiltIn, Game, Handicap, Micros, Mode, Setup};
use minofall_formats::net::{Hello, MatchRules, Part, RoomCode, Steps, ToServer, VERSION};
use minofall_formats::{FirstTo, Name};
use minofall_net::Listener;
use minofall_search::Skill;
use minofall_versus::{BotPlayer, Server};
use mio::{Events, Interest, Poll, Token};
use tungstenite::protocol::{Role, WebSocketConfig};
use tungstenite::{Message, WebSocket};

const SEED: u64 = 1;
const LENGTH: Micros = Micros::from_secs(23);

fn main() {
    let (reports, pieces_a_second) = record_a_game();
    // A core each. Left alone, the system often runs two threads that wake each other on one.
    let cores = core_affinity::get_core_ids().unwrap();
    let (servers_core, players_core) = (cores[0], cores[cores.len() - 1]);
    core_affinity::set_for_current(players_core);
    for room_size in [2, 8] {
        let rooms = 500_usize.div_ceil(room_size);
        let codes: Vec<_> = (0..rooms as u64).map(RoomCode::from_chance).collect();
        let rules = BuiltIn::Modern.rules();
        let match_rules =
            MatchRules { rules_name: "modern".to_owned(), rules, first_to: FirstTo::clamped(1) };
        let server = Server::new(&match_rules, &codes, || SEED);
        let listener = Listener::bind_server(([127, 0, 0, 1], 0).into(), server).unwrap();
        let (address, stopper) = (listener.addresses().unwrap()[0], listener.stopper());
        let serving = std::thread::spawn(move || {
            core_affinity::set_for_current(servers_core);
            let cpu = ThreadTime::now();
            let wall = Instant::now();
            listener.run(|_| panic!("a match ended early")).unwrap();
            cpu.elapsed().div_duration_f64(wall.elapsed())
        });

        let codes = codes.iter().flat_map(|code| std::iter::repeat_n(code, room_size));
        let mut players: Vec<_> = codes.map(|code| Player::join(address, code)).collect();
        let mut delays = play(&mut players, room_size, &reports);
        drop(stopper);
        let share = 100.0 * serving.join().unwrap();
        delays.sort();
        let at = |share: f64| delays[(share * (delays.len() - 1) as f64) as usize];
        println!(
            "{} players in rooms of {room_size}, {pieces_a_second:.2} pieces a second: {} relays, \
             median {:.2?}, 99th percentile {:.2?}, worst {:.2?}; {share:.0} % of a core",
            players.len(),
            delays.len(),
            at(0.5),
            at(0.99),
            at(1.0),
        );
    }
}

/// Each message with its time: one for each lock, and one after each 100 ms without.
fn record_a_game() -> (Vec<(Duration, String)>, f64) {
    let plain = Setup::new(BuiltIn::Modern.rules(), Mode::Versus);
    let mut game =
        Game::new(Setup { seed: SEED, countdown: Micros::from_secs(3), ..plain }).unwrap();
    let mut bot_player = BotPlayer::new(Skill::new(9), 0);
    let mut inputs = Vec::new();
    let mut reports = Vec::new();
    let mut told = (Micros::ZERO, 0);
    for now in (0..LENGTH.0).step_by(4_000).map(Micros) {
        while let Some(key) = bot_player.next_key(now) {
            game.apply(key.at, key.what);
            inputs.push(key);
        }
        game.advance_to(now);
        bot_player
            .move_request(&game, None)
            .into_iter()
            .for_each(|request| bot_player.follow(&request.run(), &game));
        if now >= told.0 + Micros::from_millis(100) || game.progress().pieces != told.1 {
            told = (now, game.progress().pieces);
            let play =
                ToServer::Play { round: 0, steps: Steps::new(&std::mem::take(&mut inputs), now) };
            reports.push((Duration::from_micros(now.0), play.to_text()));
        }
    }
    (reports, f64::from(told.1) / game.time_played().as_secs_f64())
}

struct Player {
    socket: WebSocket<mio::net::TcpStream>,
    /// When it heard that its round had begun.
    began: Option<Instant>,
    is_ready: bool,
    sent: Vec<Instant>,
    /// There is a count for each seat.
    heard: [usize; 8],
}

impl Player {
    /// Its attacks are scaled to nothing, so that no garbage spoils the recorded game.
    fn join(address: SocketAddr, code: &RoomCode) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_nodelay(true).unwrap();
        tungstenite::client(format!("ws://{address}/"), &stream).unwrap();
        stream.set_nonblocking(true).unwrap();
        let stream = mio::net::TcpStream::from_std(stream);
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let mut socket = WebSocket::from_raw_socket(stream, Role::Client, Some(config));
        let handicap = Handicap { attack_percent: Bounded::clamped(0), ..Handicap::default() };
        let part = Part { is_spectator: false, handicap };
        let hello = Hello {
            version: VERSION,
            code: code.clone(),
            name: Name::default(),
            part,
            rejoin: None,
        };
        socket.send(Message::text(ToServer::Hello(hello).to_text())).unwrap();
        Self { socket, began: None, is_ready: false, sent: Vec::new(), heard: [0; 8] }
    }
}

fn play(players: &mut [Player], room_size: usize, reports: &[(Duration, String)]) -> Vec<Duration> {
    let mut poll = Poll::new().unwrap();
    let mut events = Events::with_capacity(64);
    for (index, player) in players.iter_mut().enumerate() {
        poll.registry()
            .register(player.socket.get_mut(), Token(index), Interest::READABLE)
            .unwrap();
    }
    let start = Instant::now();
    let mut delays = Vec::new();
    while players.iter().any(|player| player.sent.len() < reports.len()) {
        let now = Instant::now();
        for (index, player) in players.iter_mut().enumerate() {
            // Rooms begin over a second, and their players' messages do not keep step.
            let lag = Duration::from_micros(index as u64 * 37_199 % 100_000);
            if !player.is_ready && now > start + Duration::from_millis(2 * index as u64) {
                player.is_ready = true;
                player.socket.send(Message::text(ToServer::Ready(true).to_text())).unwrap();
            }
            if let Some((began, (due, text))) = player.began.zip(reports.get(player.sent.len()))
                && now >= began + *due + lag
            {
                player.sent.push(Instant::now());
                player.socket.send(Message::text(text)).unwrap();
            }
        }
        poll.poll(&mut events, Some(Duration::from_millis(1))).unwrap();
        for Token(index) in events.iter().map(|event| event.token()) {
            while let Ok(Message::Text(text)) = players[index].socket.read() {
                // Reading only the start keeps this thread's own work out of the way.
                let relayed = [r#"{"clock":["#, r#"{"entry":{"played":["#]
                    .iter()
                    .find_map(|it| text.strip_prefix(it));
                if let Some(seat) = relayed.map(|rest| usize::from(rest.as_bytes()[0] - b'0')) {
                    let sender = index - index % room_size + seat;
                    let count = players[index].heard[seat];
                    delays.extend((sender != index).then(|| players[sender].sent[count].elapsed()));
                    players[index].heard[seat] += 1;
                } else if text.starts_with(r#"{"entry":{"match""#) {
                    players[index].began = Some(Instant::now());
                } else if text.starts_with(r#"{"ping""#) {
                    players[index].socket.send(Message::text(ToServer::Pong.to_text())).unwrap();
                }
            }
        }
    }
    delays
}
