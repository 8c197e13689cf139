//! A tree of elements as a template: its steps, and a call to fill each of its holes.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use rstml::node::{KeyedAttribute, Node};
use syn::spanned::Spanned;
use syn::{Error, LitStr, Result};

use crate::{Element, attributes, is_component, node, value};

/// The site's SVG elements. Any other name is taken for HTML.
const SVG: [&str; 11] =
    ["svg", "g", "use", "path", "line", "rect", "circle", "ellipse", "polyline", "polygon", "text"];

#[derive(Default)]
struct Template {
    steps: Vec<String>,
    fillings: Vec<TokenStream>,
}

pub fn template(root: &Element) -> Result<TokenStream> {
    let mut template = Template::default();
    template.element(root)?;
    let Template { mut steps, fillings } = template;
    if steps.iter().any(|step| step.contains('\n')) {
        return Err(Error::new_spanned(root.name(), "text in a template must be on one line"));
    }
    while steps.pop_if(|step| step == ">").is_some() {}
    let steps = steps.join("\n");
    Ok(quote!(crate::markup::Template::new(#steps)#(#fillings)*.finish()))
}

impl Template {
    fn element(&mut self, element: &Element) -> Result<()> {
        let name = element.name().to_string();
        self.steps.push(format!("{}{name}", if SVG.contains(&&*name) { '[' } else { '<' }));
        let mut attributes = attributes(element)?;
        // Setting the whole list would wipe out a class that had been switched on before it.
        attributes.sort_by_key(|attribute| attribute.key.to_string().starts_with("class:"));
        for attribute in attributes {
            self.attribute(attribute)?;
        }
        for child in &element.children {
            match child {
                Node::Element(inner) if !is_component(inner) => self.element(inner)?,
                Node::Text(text) => self.steps.push(format!("'{}", text.value_string())),
                other => {
                    let view = node(other)?;
                    self.hole("{".into(), quote!(.child(#view)));
                }
            }
        }
        self.steps.push(">".into());
        Ok(())
    }

    fn attribute(&mut self, attribute: &KeyedAttribute) -> Result<()> {
        let key = attribute.key.to_string();
        let Some(value) = value(attribute) else {
            self.steps.push(format!("={key} "));
            return Ok(());
        };
        let listen = |event: &str| {
            let event = format_ident!("{event}", span = attribute.key.span());
            quote!(.on(::leptos::ev::#event, #value))
        };
        match key.split(':').collect::<Vec<_>>()[..] {
            ["node_ref"] => self.hole("#".into(), quote!(.node_ref(#value))),
            ["on", event] => self.hole(format!("@{event}"), listen(event)),
            ["on", event, "capture"] => self.hole(format!("^{event}"), listen(event)),
            ["class", name] => self.hole(format!(".{name}"), quote!(.value(#value))),
            ["style", name] => self.hole(format!("%{name}"), quote!(.value(#value))),
            ["prop", name] => self.hole(format!(":{name}"), quote!(.value(#value))),
            ["style"] => return Err(refusal(attribute, "the site's security policy allows only style:name")),
            [name] => match syn::parse2::<LitStr>(value.clone()) {
                Ok(text) => self.steps.push(format!("={name} {}", text.value())),
                Err(_) => self.hole(format!("?{name}"), quote!(.value(#value))),
            },
            _ => {
                return Err(refusal(
                    attribute,
                    "expected a name, or class:, style:, prop: or on: and a name",
                ));
            }
        }
        Ok(())
    }

    fn hole(&mut self, step: String, filling: TokenStream) {
        self.steps.push(step);
        self.fillings.push(filling);
    }
}

fn refusal(attribute: &KeyedAttribute, cause: &str) -> Error {
    Error::new_spanned(attribute.key.to_token_stream(), cause)
}
