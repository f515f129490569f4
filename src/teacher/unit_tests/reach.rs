//! Lets the teacher's tests reach what they name, in whichever module the student has put it.
//!
//! The code is only split into tokens: a parser could be made to overflow our stack.

use crate::teacher::programs::Program;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

const MAX_LEVELS: usize = 16;
const MACROS: &str = "assert assert_eq assert_ne debug_assert debug_assert_eq debug_assert_ne \
    format matches panic todo unimplemented unreachable vec";
const TOP: &str = "crate";

/// Every name in some code.
pub fn words(code: TokenStream) -> BTreeSet<String> {
    let (mut words, mut tokens) = (BTreeSet::new(), Vec::from_iter(code));
    while let Some(token) = tokens.pop() {
        match token {
            TokenTree::Group(group) => tokens.extend(group.stream()),
            TokenTree::Ident(word) => words.extend([word.to_string()]),
            _ => {}
        }
    }
    words
}

/// The code with `::std::` before `assert_eq!` and its like, so that a student's own macros of
/// those names are not used.
pub fn with_standard_macros(code: &str) -> String {
    let mut streams = vec![code.parse::<TokenStream>().unwrap_or_default()];
    let mut starts = BTreeSet::new();
    while let Some(stream) = streams.pop() {
        let tokens = Vec::from_iter(stream);
        for (index, token) in tokens.iter().enumerate() {
            let is_macro = MACROS.split(' ').any(|it| is_word(token, it))
                && tokens.get(index + 1).is_some_and(|next| is_sign(next, '!'));
            let has_path = index > 1 && tokens[index - 2..index].iter().all(|it| is_sign(it, ':'));
            let is_called = matches!(tokens.get(index + 2), Some(TokenTree::Group(_)));
            if let TokenTree::Group(group) = token {
                streams.push(group.stream());
            } else if is_macro && is_called && !has_path {
                starts.insert(token.span().byte_range().start);
            }
        }
    }
    let mut code = code.to_owned();
    for start in starts.into_iter().rev() {
        code.insert_str(start, " ::std::");
    }
    code
}

/// The program with each `wanted` item made public, and imported into its main file. Also gives
/// the names that several modules have, which are left alone.
pub fn bring_to_top(program: &Program, wanted: &BTreeSet<String>) -> (Program, Vec<String>) {
    let mut search = FunctionSearch {
        wanted,
        homes: BTreeMap::new(),
        at_top: BTreeSet::new(),
        private: Vec::new(),
    };
    let mut program = program.clone();
    let main = (program.main.clone(), TOP.to_owned());
    for (file, module) in [&main].into_iter().chain(&program.modules) {
        let Some(code) = program.texts.get_mut(file) else {
            continue;
        };
        search.look_in(code.parse().unwrap_or_default(), Some(module), 0);
        for place in search.private.drain(..).rev() {
            code.replace_range(place, "pub ");
        }
    }

    let main = program.texts.entry(main.0).or_default();
    main.extend((program.library.iter()).map(|name| format!("\nuse {name}::*;")));
    let mut twice = Vec::new();
    for (name, homes) in search.homes {
        match &homes[..] {
            _ if search.at_top.contains(&name) => {}
            [home] => *main += &format!("\nuse {home}::{name};"),
            _ => twice.push(name),
        }
    }
    (program, twice)
}

struct FunctionSearch<'a> {
    wanted: &'a BTreeSet<String>,
    /// The modules that have each wanted name.
    homes: BTreeMap<String, Vec<String>>,
    /// The names that the main file has or imports already.
    at_top: BTreeSet<String>,
    /// Where `pub` must go in the present file, in order.
    private: Vec<Range<usize>>,
}

impl FunctionSearch<'_> {
    /// Looks through the items of a module, or of an `impl` if there is no `module`.
    fn look_in(&mut self, code: TokenStream, module: Option<&str>, level: usize) {
        let tokens = Vec::from_iter(code);
        let ends_item =
            |token: &TokenTree| is_sign(token, ';') || inside(token, Delimiter::Brace).is_some();
        let items = tokens.split_inclusive(ends_item);
        for item in items.filter_map(ReachableItem::read) {
            let name = item.words[item.words.len() - 1].clone();
            let body = inside(&item.tokens[item.tokens.len() - 1], Delimiter::Brace);
            let body = body.filter(|_| level < MAX_LEVELS).unwrap_or_default();
            match (&*item.words[0], module) {
                ("use", Some(TOP)) => self
                    .at_top
                    .extend(words(item.tokens.iter().cloned().collect())),
                ("impl", _) if !item.tokens.iter().any(|token| is_word(token, "for")) => {
                    self.look_in(body, None, level + 1)
                }
                ("mod", Some(module)) => {
                    self.private.push(item.visibility);
                    self.look_in(body, Some(&format!("{module}::{name}")), level + 1);
                }
                ("fn" | "const" | "static" | "struct" | "enum" | "type" | "trait", _)
                    if self.wanted.contains(&name) =>
                {
                    self.private.push(item.visibility);
                    match module {
                        Some(TOP) => self.at_top.extend([name]),
                        Some(module) => self.homes.entry(name).or_default().push(module.to_owned()),
                        None => {}
                    }
                }
                _ => {}
            }
        }
    }
}

/// A function, a module or the like.
struct ReachableItem<'a> {
    /// Where its `pub` is, or would be.
    visibility: Range<usize>,
    /// The words that it begins with, such as "const", "fn" and "double".
    words: Vec<String>,
    tokens: &'a [TokenTree],
}

impl<'a> ReachableItem<'a> {
    /// `None` for what is there only under a `#[cfg]`, such as the student's own tests.
    fn read(mut tokens: &'a [TokenTree]) -> Option<Self> {
        while let [first, rest @ ..] = tokens
            && !matches!(first, TokenTree::Ident(_))
        {
            let attribute =
                inside(first, Delimiter::Bracket).and_then(|inside| inside.into_iter().next());
            if attribute.is_some_and(|word| is_word(&word, "cfg")) {
                return None;
            }
            tokens = rest;
        }
        let start = tokens.first()?.span().byte_range().start;
        let is_visibility = |token: &&TokenTree| {
            is_word(token, "pub") || inside(token, Delimiter::Parenthesis).is_some()
        };
        let tokens = &tokens[tokens.iter().take_while(is_visibility).count()..];
        let words = tokens
            .iter()
            .take_while(|token| matches!(token, TokenTree::Ident(_)));
        let words: Vec<String> = words.map(TokenTree::to_string).collect();
        let visibility = start..tokens.first()?.span().byte_range().start;
        (!words.is_empty()).then_some(Self {
            visibility,
            words,
            tokens,
        })
    }
}

fn inside(token: &TokenTree, brackets: Delimiter) -> Option<TokenStream> {
    match token {
        TokenTree::Group(group) if group.delimiter() == brackets => Some(group.stream()),
        _ => None,
    }
}

fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(own) if own == word)
}

fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(own) if own.as_char() == sign)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn brought(main: &str) -> (String, Vec<String>) {
        let wanted = ["double", "area", "Ball"].map(String::from).into();
        let (program, twice) = bring_to_top(&Program::of(main), &wanted);
        (program.texts[&program.main].clone(), twice)
    }

    #[test]
    fn only_what_is_wanted_is_opened() {
        let main = "/// é\nmod a { #[inline] pub(super) const fn double() {} fn other() {}
            struct Ball; impl Ball { fn area() {} } impl Shape for Ball { fn area() {} } }
            #[cfg(test)] mod tests { fn double() {} }";
        let opened = "/// é\npub mod a { #[inline] pub const fn double() {} fn other() {}
            pub struct Ball; impl Ball { pub fn area() {} } impl Shape for Ball { fn area() {} } }
            #[cfg(test)] mod tests { fn double() {} }\nuse crate::a::Ball;\nuse crate::a::double;";
        assert_eq!(brought(main), (opened.to_owned(), Vec::new()));
    }

    #[test]
    fn a_name_in_two_modules_is_left_to_the_main_file() {
        let modules = "pub mod a { pub fn double() {} } pub mod b { pub fn double() {} }";
        assert_eq!(
            brought(modules),
            (modules.to_owned(), vec!["double".to_owned()])
        );
        let chosen = format!("{modules} use b::{{double}};");
        assert_eq!(brought(&chosen), (chosen, Vec::new()));
    }

    #[test]
    fn the_teachers_macros_are_the_standard_ones() {
        let code = r#"/* é */ fn f(){assert!(vec![1]==a, "assert!(b)"); std::panic!(); vec != (a); own!()}"#;
        let expected = r#"/* é */ fn f(){ ::std::assert!( ::std::vec![1]==a, "assert!(b)"); std::panic!(); vec != (a); own!()}"#;
        assert_eq!(with_standard_macros(code), expected);
    }
}
