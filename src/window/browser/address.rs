//! Tells the user the address, and opens it where that can be done.

use crate::support::{notes::note, opener};
use std::env;

pub fn announce(port: u16, secret: &str) {
    let variable = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
    let own = format!("http://127.0.0.1:{port}/{secret}/");
    note(format_args!("the window is at {own}"));
    for (host, base) in outside_bases(port, &variable) {
        let address = format!("{}/{secret}/", base.trim_end_matches('/'));
        let advice = match address.starts_with('/') {
            true => "put this after the host name of your own address:",
            false => "open",
        };
        note(format_args!("on {host}, {advice} {address}"));
    }
    note(
        "the program waits until a browser has opened that. Escape there, or Ctrl-C here, ends it",
    );
    opener::open_privately(own, env::temp_dir());
}

/// Where the port is reached from outside, on each host that the variables tell of.
fn outside_bases(
    port: u16,
    variable: &dyn Fn(&str) -> Option<String>,
) -> Vec<(&'static str, String)> {
    let mut bases = Vec::new();
    let domain = variable("GITHUB_CODESPACES_PORT_FORWARDING_DOMAIN");
    if let Some((name, domain)) = variable("CODESPACE_NAME").zip(domain) {
        bases.push(("Codespaces", format!("https://{name}-{port}.{domain}")));
    }
    if let Some(it) = variable("VSCODE_PROXY_URI") {
        bases.push(("code-server", it.replace("{{port}}", &port.to_string())));
    }
    if let Some(base) = variable("JUPYTERHUB_PUBLIC_URL").or(variable("JUPYTERHUB_SERVICE_PREFIX"))
    {
        let base = base.trim_end_matches('/');
        bases.push(("JupyterHub", format!("{base}/proxy/{port}")));
    }
    bases
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bases(variables: &[(&str, &str)]) -> Vec<String> {
        let variable = |name: &str| {
            let found = variables.iter().find(|(other, _)| *other == name);
            found.map(|(_, value)| value.to_string())
        };
        Vec::from_iter(outside_bases(81, &variable).into_iter().map(|it| it.1))
    }

    #[test]
    fn each_host_gets_the_address_that_works_there() {
        assert_eq!(bases(&[]), [""; 0]);
        let domain = ("GITHUB_CODESPACES_PORT_FORWARDING_DOMAIN", "app.example");
        assert_eq!(
            bases(&[("CODESPACE_NAME", "ann"), domain]),
            ["https://ann-81.app.example"]
        );
        let pattern = ("VSCODE_PROXY_URI", "https://{{port}}.code.example/");
        assert_eq!(bases(&[pattern]), ["https://81.code.example/"]);
        let prefix = ("JUPYTERHUB_SERVICE_PREFIX", "/user/ann/");
        assert_eq!(bases(&[prefix]), ["/user/ann/proxy/81"]);
        let public = ("JUPYTERHUB_PUBLIC_URL", "https://hub.example/user/ann/");
        assert_eq!(
            bases(&[prefix, public]),
            ["https://hub.example/user/ann/proxy/81"]
        );
    }
}
