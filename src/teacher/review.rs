//! `mark --review`: serves the folder of marks, with a form for each student.

use super::reports::{Class, Row, gallery, pages};
use super::{sheet::number, writing::fingerprint};
use crate::support::{error::Error, notes::note, opener, text::join};
use axum::extract::{Form, Query, State};
use axum::http::{StatusCode, header::CACHE_CONTROL};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use std::collections::BTreeMap;
use std::sync::Arc;
use tokio::sync::{Mutex, OwnedMutexGuard};

type Shared = State<Arc<Mutex<Class>>>;
type Fields = Form<Vec<(String, String)>>;
type Reply<T> = Result<T, Error>;

#[derive(serde::Deserialize)]
struct Which {
    student: usize,
    saved: Option<bool>,
}

/// Serves until the process is stopped.
pub fn serve(class: Class) -> Result<(), Error> {
    let secret = format!("/{:032x}", rand::random::<u128>());
    let private_folder = class.folder.kept.clone();
    // Back must show the marks as they now are.
    let uncached = async |reply: Response| ([(CACHE_CONTROL, "no-store")], reply);
    let pages = axum::Router::new()
        .route("/", get(show_gallery))
        .route("/index.html", get(show_gallery))
        .route("/review", get(show_student).post(decide))
        .route("/zeros", post(accept_zeros))
        .fallback_service(tower_http::services::ServeDir::new(&class.folder.path))
        .layer(axum::middleware::map_response(uncached))
        .with_state(Arc::new(Mutex::new(class)));
    let serving = async {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
        let address = format!("http://{}{secret}/", listener.local_addr()?);
        note(format_args!("the review is at {address}"));
        note("each decision is saved at once. Ctrl-C here ends the review");
        opener::open_privately(address, private_folder);
        axum::serve(listener, axum::Router::new().nest_service(&secret, pages)).await
    };
    let served = tokio::runtime::Runtime::new().and_then(|runtime| runtime.block_on(serving));
    served.map_err(|error| Error::failure(format!("cannot serve the review: {error}")))
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        (StatusCode::CONFLICT, format!("error: {self}")).into_response()
    }
}

/// The class by its answers as they now stand, since the teacher may have edited the sheet.
async fn current(State(class): Shared) -> Reply<OwnedMutexGuard<Class>> {
    let mut class = class.lock_owned().await;
    class.update(&[], &BTreeMap::new())?;
    Ok(class)
}

fn row_at(class: &Class, index: usize) -> Reply<&Row> {
    (class.rows.get(index)).ok_or(Error::bad_input("there is no such student"))
}

async fn show_gallery(class: Shared) -> Reply<Html<Vec<u8>>> {
    let class = current(class).await?;
    Ok(Html(gallery::page(&class, &class.remarks, true)))
}

async fn show_student(class: Shared, which: Query<Which>) -> Reply<Html<Vec<u8>>> {
    let (class, index) = (current(class).await?, which.student);
    let (row, scheme) = (row_at(&class, index)?, &class.runner.scheme);
    let mut open = Vec::from_iter(0..class.rows.len());
    open.rotate_left(index + 1);
    open.retain(|&other| !class.rows[other].grade.is_final());
    let images = class.download.submissions[index].read().images();
    let images = (images.iter()).map(|(path, bytes)| (path, BASE64_STANDARD.encode(bytes)));
    let values = json!({
        "row": row.with_evidence(), "images": Vec::from_iter(images), "open": open,
        "saved": which.saved, "revision": fingerprint(&row.answer),
        "parts": scheme.parts, "by_hand": scheme.by_hand, "out_of": scheme.out_of(),
        "has_groups": class.gradebook.as_ref().is_some_and(|it| it.has_unknown_groups),
    });
    Ok(Html(pages::page("review.html", values)))
}

async fn decide(class: Shared, which: Query<Which>, form: Fields) -> Reply<Redirect> {
    let (mut class, index) = (current(class).await?, which.student);
    let row = row_at(&class, index)?;
    // A form that was opened before another change would undo that.
    let saves = form.contains(&("revision".to_owned(), fingerprint(&row.answer)));
    if saves {
        let cells = cells(&form, row);
        class.update(&[index], &cells)?;
    }
    let address = format!("review?student={index}&saved={saves}");
    Ok(Redirect::to(&address))
}

async fn accept_zeros(class: Shared, form: Fields) -> Reply<Redirect> {
    let mut class = current(class).await?;
    let is_meant = |status| form.contains(&("status".to_owned(), status));
    let mut zeros = Vec::from_iter(0..class.rows.len());
    zeros.retain(|&index| class.rows[index].open_zero().is_some_and(is_meant));
    class.update(&zeros, &[("mark".into(), "0".into())].into())?;
    Ok(Redirect::to("index.html"))
}

/// The cells of `answers.csv` for a form. Most fields have the names of their columns.
fn cells(form: &[(String, String)], row: &Row) -> BTreeMap<String, String> {
    let mut cells = BTreeMap::from_iter(form.iter().cloned());
    let (mut parts, mut struck) = (Vec::new(), Vec::new());
    let taken = &row.evidence["programs"][0];
    // The parts and the findings in the form are those of the program that was taken before.
    let is_same_program = cells.get("file").is_none_or(|file| taken["name"] == *file);
    for (name, value) in form.iter().filter(|it| is_same_program && !it.1.is_empty()) {
        parts.extend(name.strip_prefix("part ").map(|it| format!("{it}={value}")));
        struck.extend((name == "strike").then_some(value));
    }
    let mut mark = cells.remove("mark").unwrap_or_default();
    if !is_same_program || !parts.is_empty() || !struck.is_empty() {
        // A mark that only accepted the machine's must not outlast a change to that.
        if number(&mark) == row.answer.mark && row.grade.replacement.is_none() {
            mark.clear();
        }
    } else if let Some(program) = cells.remove("accept") {
        mark = taken["mark"].to_string();
        cells.insert("file".to_owned(), program);
    }
    cells.entry("file".to_owned()).or_default();
    cells.insert("mark".to_owned(), mark);
    cells.insert("parts".to_owned(), join(parts, "; "));
    cells.insert("strike".to_owned(), join(struck, " "));
    cells
}
