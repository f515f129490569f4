//! The pieces' colours, which give the marks of a board their meaning.

use super::grid::{self, CellMark, characters};
use crate::exercises::tile_board::tiling::color_names::color_names;
use crate::exercises::tile_board::tiling::piece::Pieces;
use crate::exercises::tile_board::tiling::puzzle::{MAX_SQUARES, Puzzle, Slot};
use crate::support::document::Document;
use crate::support::error::Error;
use crate::support::text::{after, counted, quoted};

pub(super) struct ColoredPieces<'p> {
    pub pieces: &'p Pieces,
    pub colors: Vec<char>,
}

impl<'p> ColoredPieces<'p> {
    /// Reads a line of colours.
    pub fn read(document: &Document, line: &str, pieces: &'p Pieces) -> Result<Self, Error> {
        let (cells, wanted) = (characters(line), pieces.labels.len());
        if let Some(star) = cells.iter().find(|&&cell| cell == "*") {
            let fault = "cannot be a piece's colour: the first line lists the pieces' colours";
            return Err(document.bad_word(star, fault));
        }
        if cells.len() != wanted {
            let end = cells.last().map_or(line, |last| after(last));
            let (has, needs) = (counted(cells.len(), "colour"), counted(wanted, "piece"));
            let message = format!("this line has {has} for {needs}: give each piece one character");
            return Err(document.error(cells.get(wanted).unwrap_or(&end), message));
        }
        let colors = cells.concat().chars().collect();
        Ok(Self { pieces, colors })
    }

    /// Pieces of one shape get one colour, so that they can count as equal.
    pub fn by_shape(pieces: &'p Pieces) -> Self {
        let shapes = pieces.shapes.iter().map(|shape| shape.without_rings());
        let forms: Vec<_> = shapes.map(|shape| shape.standard_form()).collect();
        let usual = Puzzle::blank(pieces).colors;
        let first_alike = |form| forms.iter().position(|other| other == form).unwrap_or(0);
        let colors = forms.iter().map(|form| usual[first_alike(form)]).collect();
        Self { pieces, colors }
    }

    /// The number of marks that are squares. A mark that means nothing is an error.
    pub fn area(&self, document: &Document, marks: &[CellMark]) -> Result<usize, Error> {
        let mut squares = Vec::new();
        for &mark in marks {
            match self.slot(mark.text) {
                Some(Slot::Gap) => {}
                Some(_) => squares.push(mark),
                None => return Err(document.error(mark.text, self.unknown(mark.text))),
            }
        }
        grid::check_area(document, &squares)?;
        Ok(squares.len())
    }

    /// A board of just the size that its marks span, with gaps between them.
    pub fn puzzle(&self, marks: Vec<CellMark>) -> Result<Puzzle, Error> {
        let (rows, columns) = grid::size(&marks);
        if rows.max(columns) > MAX_SQUARES {
            let limit = format!("{MAX_SQUARES} rows and {MAX_SQUARES} columns");
            return Err(Error::bad_input(format!(
                "the board is past the limit of {limit}"
            )));
        }
        let mut board = vec![vec![Slot::Gap; columns]; rows];
        for CellMark { cell, text } in grid::to_corner(marks) {
            board[cell.0 as usize][cell.1 as usize] = self.slot(text).unwrap_or(Slot::Free);
        }
        Ok(Puzzle::new(self.pieces, self.colors.clone(), board))
    }

    fn slot(&self, mark: &str) -> Option<Slot> {
        let exact = self.colors.iter().find(|&&color| mark.starts_with(color));
        let in_any_case = |color: &&char| color.to_lowercase().eq(mark.to_lowercase().chars());
        match (exact.or_else(|| self.colors.iter().find(in_any_case)), mark) {
            (Some(&color), _) => Some(Slot::Clue(color)),
            (None, "*") => Some(Slot::Free),
            (None, "#") => Some(Slot::Gap),
            (None, _) => None,
        }
    }

    fn unknown(&self, mark: &str) -> String {
        let names = color_names(&self.colors);
        let known: Vec<String> = names.iter().map(|(code, _)| code.to_string()).collect();
        let (mark, known) = (quoted(mark), known.join(", "));
        format!("no piece has the colour {mark}: use {known}, or * for any")
    }
}
