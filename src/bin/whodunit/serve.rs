//! `serve`: the page and the JSON messages on loopback. It keeps no state and reads no file.

use std::net::Ipv4Addr;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use tokio::sync::Semaphore;
use whodunit::{Budget, MAX_FILE_BYTES, api};

use crate::failure::{Failure, Status};
use crate::screen;

const PAGE: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/page.rs"));

/// What one request may take, and how many are worked on at once.
const MOST_BYTES: usize = 2 * MAX_FILE_BYTES;
const MOST_MEMORY: usize = 512 << 20;
const MOST_TIME: Duration = Duration::from_secs(10);
const MOST_AT_ONCE: usize = 8;

pub fn run(port: u16) -> Result<Status, Failure> {
    let failed =
        |error| Failure::bad(format!("cannot serve on port {port}: {error}; --port chooses another"));
    let app = Router::new()
        .route("/api", post(answer))
        .fallback(get(file))
        .layer(DefaultBodyLimit::max(MOST_BYTES))
        .layer(middleware::from_fn(only_own_page))
        .with_state(Arc::new(Semaphore::new(MOST_AT_ONCE)));
    tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(failed)?.block_on(async {
        let listener = tokio::net::TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await.map_err(failed)?;
        screen::print_plain(&format!(
            "The notepad is at http://{}/ (Ctrl-C stops it)\n",
            listener.local_addr().map_err(failed)?
        ))?;
        axum::serve(listener, app).await.map(|()| Status::Answered).map_err(failed)
    })
}

/// Any site that the user visits can send requests to loopback, so those from elsewhere are refused.
async fn only_own_page(headers: HeaderMap, request: Request, next: Next) -> Response {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let host = text(header::HOST).unwrap_or_default();
    let is_loopback = matches!(host.split(':').next(), Some("127.0.0.1" | "localhost"));
    if is_loopback && text(header::ORIGIN).is_none_or(|origin| origin.strip_prefix("http://") == Some(host)) {
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, "This server answers only its own page, on loopback.").into_response()
    }
}

async fn file(uri: Uri) -> Response {
    let name =
        Some(uri.path().trim_start_matches('/')).filter(|name| !name.is_empty()).unwrap_or("index.html");
    let Some(&(_, bytes)) = PAGE.iter().find(|file| file.0 == name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "text/plain; charset=utf-8",
    };
    ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "no-cache")], bytes).into_response()
}

async fn answer(State(workers): State<Arc<Semaphore>>, request: String) -> Response {
    let work = move |permit| {
        let deadline = Instant::now() + MOST_TIME;
        let in_time = move |_| {
            if Instant::now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let reply = api::respond(&request, &Budget::default().memory(MOST_MEMORY).watch(in_time));
        drop(permit);
        reply
    };
    let permit = workers.acquire_owned().await;
    match tokio::task::spawn_blocking(move || work(permit)).await {
        Ok(reply) => ([(header::CONTENT_TYPE, "application/json")], reply).into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}
