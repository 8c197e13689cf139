use super::*;

fn steps(input: TokenStream) -> Vec<String> {
    let code = expand(input).unwrap().to_string();
    code.split('"').nth(1).unwrap().split("\\n").map(str::to_owned).collect()
}

fn refusal(input: TokenStream) -> String {
    expand(input).unwrap_err().to_string()
}

#[test]
fn fixed_parts_become_steps_and_the_rest_holes() {
    let tree = quote!(<p id="a b" hidden title=name><svg><use href=id /></svg> "and" {more}</p>);
    let expected = ["<p", "=id a b", "=hidden ", "?title", "[svg", "[use", "?href", ">", ">", "'and", "{"];
    assert_eq!(steps(tree), expected);
}

#[test]
fn each_prefix_has_its_step_and_a_switched_class_follows_the_list() {
    let tree = quote!(<input class:on=a class=b style:--size=c prop:value=d on:input=e on:click:capture=f />);
    assert_eq!(steps(tree), ["<input", "?class", "%--size", ":value", "@input", "^click", ".on"]);
}

#[test]
fn a_component_is_a_hole() {
    assert_eq!(steps(quote!(<div><Link to><b /></Link></div>)), ["<div", "{"]);
}

#[test]
fn what_the_site_cannot_draw_is_refused_with_the_cause() {
    assert!(refusal(quote!(<p style="color: red" />)).contains("security policy"));
    assert!(refusal(quote!(<p bind:value=name />)).contains("expected a name"));
    assert!(refusal(quote!(<p>bare words</p>)).contains("quoted text"));
    assert!(refusal(quote!(<p>"two\nlines"</p>)).contains("one line"));
}
