//! `mark --review`: serves the folder of marks, with a form for each student.

use super::reports::{Class, Decision, Row, gallery, pages};
use super::sheet::number;
use super::writing::fingerprint;
use crate::support::text::join;
use crate::support::{error::Error, notes::note, opener};
use axum::extract::{Form, Query, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::json;
use std::net::Ipv4Addr;
use std::sync::Arc;
use tokio::sync::Mutex;

type Shared = State<Arc<Mutex<Class>>>;
type Fields = Vec<(String, String)>;

#[derive(Deserialize)]
struct Which {
    student: usize,
    saved: Option<bool>,
}

/// Serves until the process is stopped.
pub fn serve(class: Class) -> Result<(), Error> {
    let (secret, kept) = (
        format!("/{:032x}", rand::random::<u128>()),
        class.folder.kept.clone(),
    );
    let pages = axum::Router::new()
        .route("/", get(show_gallery))
        .route("/index.html", get(show_gallery))
        .route("/review", get(show_student).post(decide))
        .route("/zeros", post(accept_zeros))
        .fallback_service(tower_http::services::ServeDir::new(&class.folder.path))
        .layer(axum::middleware::map_response(uncached))
        .with_state(Arc::new(Mutex::new(class)));
    let serving = async {
        let listener = tokio::net::TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let address = format!("http://{}{secret}/", listener.local_addr()?);
        note(format_args!("the review is at {address}"));
        note("each decision is saved at once. Ctrl-C here ends the review");
        opener::open_privately(address, kept);
        axum::serve(listener, axum::Router::new().nest_service(&secret, pages)).await
    };
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build();
    let served = runtime.and_then(|runtime| runtime.block_on(serving));
    served.map_err(|error| Error::failure(format!("cannot serve the review: {error}")))
}

/// Back must show the marks as they now are.
async fn uncached(mut response: Response) -> Response {
    (response.headers_mut()).insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        (StatusCode::CONFLICT, format!("error: {self}")).into_response()
    }
}

/// Every request begins with an update, since the teacher may have edited `answers.csv`.
async fn show_gallery(State(class): Shared) -> Result<Html<Vec<u8>>, Error> {
    let mut class = class.lock().await;
    class.update(&[])?;
    Ok(Html(gallery::page(&class, &class.remarks, true)))
}

async fn show_student(
    State(class): Shared,
    Query(which): Query<Which>,
) -> Result<Html<Vec<u8>>, Error> {
    let mut class = class.lock().await;
    class.update(&[])?;
    let (rows, row, scheme) = (&class.rows, which.row(&class)?, &class.runner.scheme);
    let mut others = (which.student + 1..rows.len()).chain(0..which.student);
    let images = class.download.submissions[which.student].read().images();
    let values = json!({
        "row": row.with_evidence(), "index": which.student, "saved": which.saved,
        "next": others.find(|&it| !rows[it].grade.is_final()),
        "open": rows.iter().filter(|it| !it.grade.is_final()).count(),
        "images": Vec::from_iter(images.iter().map(|(path, it)| (path, BASE64_STANDARD.encode(it)))),
        "parts": scheme.parts, "by_hand": scheme.by_hand, "out_of": scheme.out_of(),
        "revision": fingerprint(&row.answer), "has_groups": class.gradebook.as_ref().is_some_and(|it| it.has_unknown_groups),
    });
    Ok(Html(pages::page("review.html", values)))
}

async fn decide(
    State(class): Shared,
    Query(which): Query<Which>,
    Form(fields): Form<Fields>,
) -> Result<Redirect, Error> {
    let mut class = class.lock().await;
    class.update(&[])?;
    let row = which.row(&class)?;
    // A form that was opened before another change would undo that.
    let is_current = fields.contains(&("revision".to_owned(), fingerprint(&row.answer)));
    if is_current {
        let decision = (which.student, cells(fields, row, &class));
        class.update(&[decision])?;
    }
    Ok(Redirect::to(&format!(
        "review?student={}&saved={is_current}",
        which.student
    )))
}

async fn accept_zeros(State(class): Shared, Form(fields): Form<Fields>) -> Result<Redirect, Error> {
    let mut class = class.lock().await;
    class.update(&[])?;
    let is_meant = |row: &Row| {
        row.open_zero()
            .is_some_and(|it| fields.contains(&("status".into(), it.words())))
    };
    let meant = (0..class.rows.len()).filter(|&index| is_meant(&class.rows[index]));
    let zeros: Vec<Decision> = meant
        .map(|it| (it, vec![("mark".into(), "0".into())]))
        .collect();
    class.update(&zeros)?;
    Ok(Redirect::to("index.html"))
}

impl Which {
    fn row<'a>(&self, class: &'a Class) -> Result<&'a Row, Error> {
        (class.rows.get(self.student)).ok_or(Error::bad_input("there is no such student"))
    }
}

/// The cells of `answers.csv` for a form. Most fields have the names of their columns.
fn cells(mut fields: Fields, row: &Row, class: &Class) -> Fields {
    for (_, text) in fields
        .iter_mut()
        .filter(|it| it.0 == "mark" || it.0.starts_with("by hand "))
    {
        *text = text
            .parse()
            .map_or(text.clone(), |it| class.style().number(it));
    }
    let all = |name: &'static str| {
        fields
            .iter()
            .filter(move |it| it.0 == name)
            .map(|it| &*it.1)
    };
    let (taken, given) = (
        &row.evidence["programs"][0],
        fields.iter().filter(|it| !it.1.is_empty()),
    );
    let parts =
        given.filter_map(|(name, mark)| Some(format!("{}={mark}", name.strip_prefix("part ")?)));
    let (mut parts, mut struck) = (join(parts, "; "), join(all("strike"), " "));
    let (mut file, mut mark) = (join(all("file"), ""), join(all("mark"), ""));
    // This is the mark that the teacher has accepted before. It must not outlast a change.
    let was_accepted =
        row.answer.mark == Some(row.grade.by_parts) && number(&mark) == row.answer.mark;
    let is_other_program = !file.is_empty() && taken["name"] != file;
    if is_other_program {
        (parts, struck) = Default::default(); // they were for the one before
    }
    let is_changed = is_other_program || !parts.is_empty() || !struck.is_empty();
    if is_changed && was_accepted {
        mark.clear();
    } else if !is_changed && all("accept").next().is_some() {
        mark = class
            .style()
            .number(taken["mark"].as_f64().unwrap_or_default());
        file = taken["name"].as_str().unwrap_or_default().to_owned();
    }
    let made = [
        ("file", file),
        ("mark", mark),
        ("parts", parts),
        ("strike", struck),
    ];
    [
        made.map(|(name, text)| (name.to_owned(), text)).to_vec(),
        fields,
    ]
    .concat()
}
