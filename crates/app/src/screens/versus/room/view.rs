//! What a room shows between matches.

use minofall_formats::Retirement;
use minofall_formats::net::{ChatLine, Member};

use super::RoomScreen;
use crate::screens::versus::standings::Standings;
use crate::view::{PlayerListView, RoomView};
use crate::words::Words;

impl RoomScreen {
    pub(super) fn view(&self, words: &Words) -> RoomView<'_> {
        let line = |line: &ChatLine| (line.name.to_string(), words.remark(&line.remark));
        let heard = self.client.chat().iter().filter(|line| !self.muted.contains(&line.from));
        RoomView {
            list: self.player_list(words),
            invitation: self.invitation.as_ref().filter(|_| !self.is_quick_match()),
            chat: heard.map(line).collect(),
            empty_chat: words.get("no-chat"),
        }
    }

    /// The standings, with what the match meant for this player.
    pub(super) fn standings_view(&self, standings: &Standings, words: &Words) -> PlayerListView {
        let rating = self.client.me().and_then(|me| me.rating);
        let own = self.client.own_seat().zip(self.client.current_match());
        let retirement = own.and_then(|(seat, it)| it.record().entrants[seat.0].retirement);
        let news = [
            (retirement == Some(Retirement::Gone)).then(|| words.get("match-forfeited")),
            rating.map(|rating| match rating.change {
                Some(change) => {
                    let values =
                        [("rating", words.rating(rating)), ("change", format!("{change:+}"))];
                    words.with("rating-changed", values)
                }
                None => words.get("match-unrated"),
            }),
        ];
        let mut view = standings.view(words);
        view.remarks.splice(..0, news.into_iter().flatten());
        view.remarks.truncate(2);
        view
    }

    fn player_list(&self, words: &Words) -> PlayerListView {
        let roster = self.client.roster();
        let (spectators, players): (Vec<&Member>, Vec<_>) =
            roster.members.iter().partition(|member| member.part.is_spectator);
        let waiting = match players.len() {
            _ if !self.client.is_live() => "room-connecting",
            0 | 1 if self.is_quick_match() => "opponent-left",
            _ if self.is_quick_match() => "rematch-unrated",
            0 | 1 => "room-waits-for-players",
            _ => "room-waits-for-ready",
        };
        let list = |key, names: Vec<String>| {
            (!names.is_empty()).then(|| words.with(key, [("names", names.join(", "))]))
        };
        // The first address is in the link, and the last is this machine's own.
        let others = self.hosted_at.iter().rev().skip(1).rev().skip(1);
        let remarks = [
            Some(words.get(waiting)),
            list("room-spectators", spectators.iter().map(|it| it.name.to_string()).collect()),
            list("room-other-addresses", others.map(|it| it.host().to_owned()).collect()),
        ];
        let rules = self.client.match_rules();
        PlayerListView {
            headline: words.get(if self.is_quick_match() { "quick-match" } else { "room" }),
            subtitle: rules
                .map(|it| words.describe_match(&it.rules_name, it.first_to.get()))
                .unwrap_or_default(),
            columns: vec![words.get("column-name"), String::new()],
            rows: players.iter().take(8).map(|member| self.player_row(member, words)).collect(),
            highlight: players.iter().position(|&member| Some(member) == self.client.me()),
            remarks: remarks.into_iter().flatten().collect(),
        }
    }

    fn player_row(&self, member: &Member, words: &Words) -> (Vec<String>, String) {
        let status = words.get(match member {
            Member { is_away: true, .. } => "status-not-here",
            Member { is_ready: true, .. } => "status-ready",
            _ => "status-not-ready",
        });
        let marks = [
            (self.client.roster().owner == Some(member.id), "mark-owner"),
            (member.is_bot, "mark-bot"),
            (self.muted.contains(&member.id), "mark-muted"),
        ];
        let marks =
            marks.into_iter().filter(|(applies, _)| *applies).map(|(_, key)| words.get(key));
        let handicap =
            Some(words.describe_handicap(member.part.handicap)).filter(|it| !it.is_empty());
        let remarks = marks.chain(member.rating.map(|it| words.rating(it))).chain(handicap);
        (vec![member.name.to_string(), status], Vec::from_iter(remarks).join(" · "))
    }
}
