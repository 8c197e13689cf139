//! The site's `view!` macro.
//!
//! Leptos's own makes a type, and a copy of its renderer, for each element, attribute and closure.
//! This one takes the same syntax and writes each tree of elements as one string of steps, which
//! `src/markup/template.rs` follows. Only the values for the holes are compiled.

mod element;
#[cfg(test)]
mod tests;

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use rstml::node::{KeyedAttribute, Node, NodeAttribute};
use syn::{Error, Expr, Result, Stmt};

type Element = rstml::node::NodeElement<rstml::Infallible>;

/// Makes a `View` from elements, components, quoted text and `{expressions}`.
#[proc_macro]
pub fn view(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    expand(input.into()).unwrap_or_else(Error::into_compile_error).into()
}

fn expand(input: TokenStream) -> Result<TokenStream> {
    siblings(&rstml::parse2(input)?)
}

fn siblings(nodes: &[Node]) -> Result<TokenStream> {
    let views = nodes.iter().map(node).collect::<Result<Vec<_>>>()?;
    Ok(match &views[..] {
        [only] => only.clone(),
        _ => quote!(crate::markup::View::list()#(.and(#views))*),
    })
}

fn node(node: &Node) -> Result<TokenStream> {
    let content = match node {
        Node::Element(found) if is_component(found) => component(found)?,
        Node::Element(found) => return element::template(found),
        Node::Text(text) => text.to_token_stream(),
        Node::Block(block) => block.try_block().map_or_else(|| block.to_token_stream(), unbraced),
        other => {
            return Err(Error::new_spanned(other, "expected an element, quoted text or {an expression}"));
        }
    };
    Ok(quote!(crate::markup::IntoView::into_view(#content)))
}

fn is_component(element: &Element) -> bool {
    element.name().to_string().starts_with(char::is_uppercase)
}

/// A call of a `#[component]`. Its children are drawn first, and do not subscribe whoever draws them.
fn component(element: &Element) -> Result<TokenStream> {
    let name = element.name();
    let mut props = Vec::new();
    for attribute in attributes(element)? {
        let key = &attribute.key;
        let value = value(attribute).unwrap_or_else(|| key.to_token_stream());
        props.push(quote!(.#key(#value)));
    }
    if !element.children.is_empty() {
        let children = siblings(&element.children)?;
        props.push(quote!(.children(::leptos::prelude::untrack(|| #children))));
    }
    Ok(quote! {
        ::leptos::component::component_view(
            #name,
            ::leptos::component::component_props_builder(&#name)#(#props)*.build(),
        )
    })
}

fn attributes(element: &Element) -> Result<Vec<&KeyedAttribute>> {
    let keyed = element.attributes().iter().map(|attribute| match attribute {
        NodeAttribute::Attribute(keyed) => Ok(keyed),
        NodeAttribute::Block(block) => Err(Error::new_spanned(block, "an attribute needs a name")),
    });
    keyed.collect()
}

fn value(attribute: &KeyedAttribute) -> Option<TokenStream> {
    attribute.value().map(|value| match value {
        Expr::Block(braced) => unbraced(&braced.block),
        other => other.to_token_stream(),
    })
}

/// The compiler warns of braces round a lone expression.
fn unbraced(block: &syn::Block) -> TokenStream {
    match &block.stmts[..] {
        [Stmt::Expr(lone, None)] => lone.to_token_stream(),
        [Stmt::Macro(lone)] if lone.semi_token.is_none() => lone.to_token_stream(),
        _ => block.to_token_stream(),
    }
}
