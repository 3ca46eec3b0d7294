//! `serve`: the page and the JSON messages on loopback. It keeps no state and reads no file.

mod arrival;
#[cfg(test)]
mod tests;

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
use tokio::net::TcpListener;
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

/// How long a request's headers may take to arrive, and then its body.
const MOST_WAIT: Duration = Duration::from_secs(10);

/// The limits on waiting for a client, which tests shorten.
#[derive(Clone, Copy)]
struct Waits {
    headers: Duration,
    body: Duration,
}

pub fn run(port: u16) -> Result<Status, Failure> {
    let failed =
        |error| Failure::bad(format!("cannot serve on port {port}: {error}; --port chooses another"));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(failed)?;
    let listener = runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, port))).map_err(failed)?;
    let address = listener.local_addr().map_err(failed)?;
    screen::print_plain(&format!("The notepad is at http://{address}/ (Ctrl-C stops it)\n"))?;
    runtime.block_on(serve(listener, Waits { headers: MOST_WAIT, body: MOST_WAIT }))
}

async fn serve(listener: TcpListener, waits: Waits) -> ! {
    // A request meets the last layer first.
    let app = Router::new()
        .route("/api", post(answer))
        .fallback(get(file))
        .layer(middleware::from_fn_with_state(waits.body, arrival::wait_for_body))
        .layer(DefaultBodyLimit::max(MOST_BYTES))
        .layer(middleware::from_fn(only_own_page))
        .with_state(Arc::new(Semaphore::new(MOST_AT_ONCE)));
    arrival::serve(listener, app, waits.headers).await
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
    let name = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    let Some(&(_, bytes)) = PAGE.iter().find(|&&(own_name, _)| own_name == name) else {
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
    // This future is dropped when the page hangs up, and then nobody wants the answer.
    let waiting = Arc::new(());
    let client = Arc::downgrade(&waiting);
    let while_wanted = move |_| match client.strong_count() {
        0 => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    };
    let work = move |permit| {
        let start = Instant::now();
        let budget = Budget::default().memory(MOST_MEMORY).time(MOST_TIME, move || start.elapsed());
        let reply = api::respond(&request, &budget.watch(while_wanted));
        drop(permit);
        reply
    };
    let permit = workers.acquire_owned().await;
    match tokio::task::spawn_blocking(move || work(permit)).await {
        Ok(reply) => ([(header::CONTENT_TYPE, "application/json")], reply).into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}
