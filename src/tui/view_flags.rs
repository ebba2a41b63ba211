//! What a session shows, said as flags: for a command to paste, and for a lesson's page.

use super::session::Session;
use crate::listing::Language;
use crate::view::Verbs;

/// The flags that open the stepper with what is now shown beside the search.
pub(super) fn of(session: &Session) -> Vec<String> {
    let panes: Vec<&str> = session.open_panes().into_iter().map(Into::into).collect();
    let (language, is_asking) = (session.transport.notation().language, session.asking().is_some());
    let overlay = session.overlay.filter(|overlay| session.view().overlays().contains(overlay));
    let flags = [
        session.setting.rival().map(|rival| format!("--race {rival}")),
        (!panes.is_empty()).then(|| format!("--panes {}", panes.join(","))),
        overlay.map(|overlay| format!("--numbers {}", <&str>::from(overlay))),
        (language != Language::default() && panes.contains(&"code"))
            .then(|| format!("--language {}", <&str>::from(language))),
        (session.view().verbs() == Verbs::Calls && session.document().is_some())
            .then(|| "--recursive".to_owned()),
        is_asking.then(|| "--predict".to_owned()),
    ];
    flags.into_iter().flatten().collect()
}
