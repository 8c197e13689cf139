use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use leptos::prelude::Owner;

use super::*;

#[test]
fn a_memo_wakes_another_only_when_its_value_differs() {
    Owner::new().with(|| {
        let (number, runs) = (RwSignal::new(1), Arc::new(AtomicUsize::new(0)));
        let is_odd = Memo::new(move |_| number.get() % 2 == 1);
        let counted = Memo::new(move |_| (is_odd.get(), runs.fetch_add(1, Ordering::Relaxed)));
        assert_eq!(counted.get(), (true, 0));
        number.set(3);
        assert_eq!(counted.get(), (true, 0));
        *number.write() += 1;
        assert_eq!(counted.get(), (false, 1));
    });
}

#[test]
fn a_value_that_was_read_stays_as_it_was_while_the_signal_changes() {
    Owner::new().with(|| {
        let list = RwSignal::new(vec![1]);
        let before = list.read();
        list.update(|list| list.push(2));
        assert_eq!((before.to_vec(), list.get()), (vec![1], vec![1, 2]));
    });
}

#[test]
fn an_untracked_change_or_reading_wakes_nothing() {
    Owner::new().with(|| {
        let (told, untold) = (RwSignal::new(1), RwSignal::new(10));
        let derived = Signal::derive(move || untold.get());
        let sum = Memo::new(move |_| told.get() + derived.get_untracked());
        assert_eq!(sum.get(), 11);
        *told.write_untracked() = 2;
        untold.set(20);
        assert_eq!(sum.get(), 11);
        told.set(3);
        assert_eq!(sum.get(), 23);
    });
}

#[test]
fn a_handle_whose_owner_has_gone_can_be_set_and_tried() {
    let owner = Owner::new();
    let (number, double) = owner.with(|| (RwSignal::new(1), Callback::new(|number: u8| 2 * number)));
    assert_eq!(double.try_run(2), Some(4));
    owner.cleanup();
    number.set(2);
    number.update(|number| *number += 1);
    assert_eq!((number.try_get_untracked(), double.try_run(2)), (None, None));
}
