//! How long a request may take to arrive. Without a limit, a half-sent one would hold its socket for good.

use std::time::Duration;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{FromRequest, Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use whodunit::api::ErrorReport;

/// Serves `app`, and closes any connection that has no whole headers after `most_wait`.
///
/// `axum::serve` has no setting for that.
pub async fn serve(mut listener: TcpListener, app: Router, most_wait: Duration) -> ! {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new());
    http.header_read_timeout(most_wait);
    loop {
        // Unlike tokio's own `accept`, this waits out errors such as too many open files.
        let (stream, _) = Listener::accept(&mut listener).await;
        let service = TowerToHyperService::new(app.clone());
        tokio::spawn(http.serve_connection(TokioIo::new(stream), service));
    }
}

/// Reads the whole body before the handler starts, so that the limit leaves out the time spent on the answer.
pub async fn wait_for_body(State(most_wait): State<Duration>, request: Request, next: Next) -> Response {
    let (head, body) = request.into_parts();
    // The head carries the limit on the body's size.
    let reading = Bytes::from_request(Request::from_parts(head.clone(), body), &());
    match tokio::time::timeout(most_wait, reading).await {
        Ok(Ok(bytes)) => next.run(Request::from_parts(head, bytes.into())).await,
        Ok(Err(rejection)) => rejection.into_response(),
        Err(_) => too_slow(most_wait),
    }
}

fn too_slow(most_wait: Duration) -> Response {
    let report = ErrorReport::arrived_too_slowly(most_wait);
    let headers = [(header::CONTENT_TYPE, "application/json"), (header::CONNECTION, "close")];
    let body = serde_json::to_string(&report).unwrap_or_default();
    (StatusCode::REQUEST_TIMEOUT, headers, body).into_response()
}
