//! The real server on real sockets, over loopback.

mod abuse;
mod proxies;
mod rig;
mod site;
mod storing;
