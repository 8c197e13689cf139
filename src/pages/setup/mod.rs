//! The panel for choosing rules, options and players before a game.

pub(super) mod options;
pub(super) mod seats;

use bones_rules::{Listing, Phrase};

use crate::exhibit::Exhibit;
use crate::prelude::*;
use crate::route::{Route, Settings};
use crate::sitting::{ByLink, Invitation};
use crate::text;
use crate::ui::{Button, Frame, Icon, Link};

pub fn page(listing: &'static Listing, exhibit: &'static Exhibit, first: Invitation) -> View {
    let about = move |topic: &str| tr!(format!("{}-{topic}", listing.id));
    let invitation = RwSignal::new(first);
    let setup = Memo::new(move |_| invitation.read().setup.clone());
    let pictured = Memo::new(move |_| bones_rules::Setup { options: Default::default(), ..setup.get() });
    let problem = RwSignal::new(None::<Phrase>);
    let start = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        problem.set(invitation.get().open().err());
    };
    let is_kiosk = Settings::current().kiosk;
    let rule_set = move |rules: &'static str| {
        let choose = move |_| choose_rules(listing, invitation, rules);
        view! {
            <label class="choice">
                <input type="radio" name="rules" value=rules prop:checked=move || setup.read().rules == rules on:change=choose />
                <strong>{about(&format!("rules-{rules}"))}</strong>
                <small>{about(&format!("rules-{rules}-note"))}</small>
            </label>
        }
    };
    view! {
        <Frame title=about("name")>
            <div class="setup">
                <div class="setup-label">
                    <div class="plinth">{move || exhibit.opening_picture(&pictured.read())}</div>
                    <h1>{about("name")}</h1>
                    <p class="provenance">{tr!("home-provenance", place = about("place"), period = about("period"))}</p>
                    <p class="tagline">
                        {about("tagline")} " " <Link to=Route::to("rules", listing.id)>{tr!("rules-title", game = about("name"))}</Link>
                    </p>
                </div>
                <form on:submit=start>
                    {seats::fields(listing, invitation)}
                    <fieldset>
                        <legend>{tr!("setup-rules")}</legend>
                        {listing.rules.iter().copied().map(rule_set).collect_view()}
                    </fieldset>
                    {options::fields(listing, invitation)}
                    <div class="share-friend" hidden=move || is_kiosk || !ByLink::suits(&setup.read())>
                        <p>{tr!("reply-offer-new")}</p>
                        <Button action="by-link" label=tr!("reply-start") on_press=move || problem.set(invitation.get().open_by_link(None).err()) />
                    </div>
                    {move || exhibit.board().map(|_| view! {
                        <p><Link to=Route::at("edit", &setup.read()) class="button">{Icon::PENCIL.view()}{tr!("edit-link")}</Link></p>
                    })}
                    <div class="setup-go">
                        <p class="refusal" role="alert">{move || problem.get().map(text::say)}</p>
                        <button class="button primary" data-action="start">{tr!("setup-start")}</button>
                    </div>
                </form>
            </div>
        </Frame>
    }
}

/// Changes the rule set, and drops any option that the new one lacks.
pub(super) fn choose_rules(listing: &Listing, invitation: RwSignal<Invitation>, rules: &str) {
    let setup = &mut invitation.write().setup;
    setup.rules = rules.to_owned();
    setup.options.retain(|name, _| listing.options_in(rules).any(|spec| spec.name == name));
}
